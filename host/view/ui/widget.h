#pragma once

#include "view/ui/themed.h"

namespace pinion {

enum class ScreenAnchor { None, TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight, Fill };
enum class HorizontalAlign { Auto, Left, Center, Right };
enum class VerticalAlign { Auto, Top, Center, Bottom };
const EnumInfo& DescribeEnum(ScreenAnchor);
const EnumInfo& DescribeEnum(HorizontalAlign);
const EnumInfo& DescribeEnum(VerticalAlign);

/// From 0 (left, top) to 1 (right, bottom). `automatic` stands for Auto.
Vec2 AlignmentOf(HorizontalAlign horizontal, VerticalAlign vertical, Vec2 automatic);
Vec2 AlignmentOf(ScreenAnchor anchor);

inline constexpr float kDefaultFontSize = 16;
inline constexpr Color kDefaultOutlineColor{0, 0, 0, 1};
inline constexpr Color kDefaultControlColor{0.2F, 0.22F, 0.29F, 1};
inline constexpr Color kDefaultFocusColor{0.27F, 0.42F, 0.72F, 1};
inline constexpr Color kDefaultListColor{0.11F, 0.12F, 0.16F, 1};

/// For the widgets that no theme has a say in. view/ui/theme.h has the others.
inline void ApplyTheme(World& /*world*/, Themed& /*widget*/) {}

/// What labels, images, bars, panels and controls share. Their sizes are in pixels.
struct Widget : Themed {
    /// The hooks of a widget of type T.
    template <class T> void Added(World& world, const ComponentTemplate* from) {
        NoteSource(world, from);
        NoteOwnFields(nullptr, from);
        ApplyTheme(world, *static_cast<T*>(this));
    }
    template <class T> void Patched(World& world, const ComponentTemplate& before, const ComponentTemplate& after) {
        NoteOwnFields(&before, &after);
        ApplyTheme(world, *static_cast<T*>(this));
    }
    void NoteSource(World& world, const ComponentTemplate* from);

    ScreenAnchor Anchor = ScreenAnchor::None;
    Vec2 Offset;
    Vec2 Size;
    Color Tint;
    int Order = 0;
    bool Visible = true;
    bool bindingsChecked = false;
    /// Where it is written, for errors.
    SourcePosition source;
};

struct TextWidget : Widget {
    void SetText(std::string_view text);
    /// A script's text may be a player's, so it is never translated, or read for bindings or tags.
    void MarkPlain() { plain = true; }
    /// Whether braces in Text are bindings.
    bool Binds() const { return !Literal && !plain; }
    bool ReadsMarkup() const { return Markup && !plain; }
    /// Sets Text as a file does, and reports the bindings and tags that are malformed.
    void BindText(World& world, std::string_view text);
    /// Translated, with its bindings filled in and without its tags. Good until the next call for any widget.
    std::string_view ShownText(World& world) const;
    void CheckText(World& world, SourcePosition position, Diagnostics& diagnostics) const;

    std::string Text;
    Name Plural;
    Name Context;
    Name Font;
    Name BoldFont;
    float FontSize = kDefaultFontSize;
    pinion::Color Color;
    float Outline = 0;
    pinion::Color OutlineColor = kDefaultOutlineColor;
    bool Literal = false;
    bool Markup = false;
    bool Translate = true;
    bool plain = false;
};

/// A widget that the player works.
struct Control : TextWidget {
    /// Whether it has its menu's focus or, outside any menu, the pointer.
    bool Focused(World& world) const;

    bool Disabled = false;
    pinion::Color Background = kDefaultControlColor;
    pinion::Color FocusBackground = kDefaultFocusColor;
    Name Texture;
    float Border = 0;
};

} // namespace pinion
