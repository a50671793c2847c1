#pragma once

#include "text/text_style.h"
#include "view/ui/widget.h"
#include "world/typing.h"

#include <optional>

namespace pinion {

struct TextLayout;

struct TextField : Control {
    static void Describe(Describer<TextField>& d);
    static constexpr Signal<> Changed{{"Changed"}};
    static constexpr Signal<> Submitted{{"Submitted"}};
    static constexpr int kLongest = 4096;

    void SetText(std::string_view text);
    bool Editing(World& world) const;
    void StartEditing(World& world) const;
    void StopEditing(World& world) const;
    void SelectAll();
    std::string_view SelectedText() const;

    /// Takes the player's typing off the front of `typed`, up to a key that is not for the field, which it gives.
    /// `shift` tells whether that was held with it.
    std::optional<EditKey> Type(World& world, std::string_view& typed, bool& shift);
    /// Puts the caret nearest to this place in its box. Unless it `extends`, nothing is then selected.
    void PointAt(World& world, float x, Vec2 size, bool extends);
    /// Scrolls so that the caret is in view.
    void FollowCaret(World& world, Vec2 size);

    /// The part of a box of this size in which its text is seen.
    Bounds View(Vec2 size) const;
    /// Where the text's own origin is in that box, and the layout from there.
    Vec2 TextOrigin(Vec2 size) const { return View(size).min - Vec2{scroll, 0}; }
    TextFormat Format(World& world, Vec2 size) const;
    const TextLayout& Layout(World& world, Vec2 size) const;
    /// In bytes of Text.
    size_t Caret() const { return std::min(static_cast<size_t>(caret), Text.size()); }
    size_t SelectionStart() const { return std::min(Caret(), static_cast<size_t>(anchor)); }
    size_t SelectionEnd() const { return std::max(Caret(), std::min(static_cast<size_t>(anchor), Text.size())); }

    Name Placeholder;
    int MaxLength = 256;
    /// The two ends of the selection. Past the end of Text means at its end.
    int caret = INT32_MAX;
    int anchor = INT32_MAX;
    float scroll = 0;
    /// Real seconds since the caret last moved.
    float blink = 0;

private:
    void MoveCaret(size_t place, bool extends);
    bool Replace(size_t from, size_t to, std::string_view text);
    bool Press(World& world, EditKey key, bool shift, bool control);
};

/// The field that the keyboard goes to, or null.
TextField* FieldBeingEdited(World& world);

} // namespace pinion
