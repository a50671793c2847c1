#pragma once

#include "view/ui/widget.h"

namespace pinion {

struct Label : TextWidget {
    static void Describe(Describer<Label>& d);
    static constexpr Signal<> RevealFinished{{"RevealFinished"}};

    /// New text is revealed from its start.
    void SetText(std::string_view text);
    void BindText(World& world, std::string_view text);
    bool Revealing() const { return RevealSpeed > 0 && !revealDone; }
    int VisibleCharacters() const { return Revealing() ? static_cast<int>(revealed) : INT32_MAX; }
    /// Never more than it has.
    int Revealed(World& world) const;
    void FinishReveal(World& world);
    void RestartReveal();

    HorizontalAlign Align = HorizontalAlign::Auto;
    pinion::VerticalAlign VerticalAlign = pinion::VerticalAlign::Auto;
    float LineHeight = 0;
    float RevealSpeed = 0;
    float revealed = 0;
    bool Wrap = true;
    bool revealDone = false;
};

} // namespace pinion
