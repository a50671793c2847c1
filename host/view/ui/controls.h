#pragma once

#include "view/ui/widget.h"

namespace pinion {

struct Button : Control {
    static void Describe(Describer<Button>& d);
    static constexpr Signal<> Pressed{{"Pressed"}};

    void Press(World& world) const;
};

struct Toggle : Control {
    static void Describe(Describer<Toggle>& d);
    static constexpr Signal<bool> Changed{{"Changed"}};

    void Press(World& world);

    bool On = false;
};

struct Slider : Control {
    static void Describe(Describer<Slider>& d);
    static constexpr Signal<float> Changed{{"Changed"}};

    /// From 0 to 1.
    float Fraction() const { return Max > Min ? std::clamp((Value - Min) / (Max - Min), 0.F, 1.F) : 0; }
    /// Where the knob runs, in a box of this size.
    Bounds Track(Vec2 size) const;
    /// These two are the player's doing, so they keep to the steps and the range, and signal a change.
    void MoveTo(World& world, float value);
    void Nudge(World& world, float direction);
    void CheckRange(World& world, SourcePosition position, Diagnostics& diagnostics) const;

    float Value = 0;
    float Min = 0;
    float Max = 1;
    float Step = 0.1F;
};

} // namespace pinion
