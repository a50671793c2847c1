#pragma once

#include "core/math.h"
#include "core/name.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace pinion {

/// Name the built-in fonts, whatever the project's own is.
inline constexpr std::string_view kBuiltInFont = "<built-in>";
inline constexpr std::string_view kMonospaceFont = "<monospace>";
/// The width of each character of the second, as a part of its size.
inline constexpr float kMonospaceAdvance = 0.603F;
/// From one line to the next, as a part of the size, unless the font is taller.
inline constexpr float kLineHeight = 1.25F;
/// Stands in a text for a picture.
inline constexpr char32_t kPictureCharacter = 0xFFFC;

/// How one stretch of a text looks. It starts where the one before it ends.
struct TextSpan {
    /// In bytes of the text.
    uint32_t end = 0;
    bool bold = false;
    bool italic = false;
    bool colored = false;
    Color color;
    /// How far its characters move, as a part of the text's size.
    float wave = 0;
    float shake = 0;
    /// For a span that is one kPictureCharacter.
    Name picture;
    int frame = 0;
    Vec2 frameSize;
    /// Zero for a square of the text's size.
    Vec2 pictureSize;
};

/// Text and its spans. With no spans it is all plain.
struct StyledText {
    std::string_view utf8;
    std::span<const TextSpan> spans = {};
};

/// What decides the lines of a text, besides its fonts. Measures are in pixels.
struct TextFormat {
    float size = 16;
    /// The text is aligned in this box, which starts at the origin and may be empty.
    Vec2 box;
    /// 0 is left or top, 0.5 the middle, and 1 right or bottom.
    Vec2 align;
    /// Lines break at the width of the box.
    bool wrap = false;
    /// A paragraph that runs from right to left takes an `align.x` of 0 for the right.
    bool alignsToStart = false;
    /// Otherwise each paragraph's first letter decides.
    bool rightToLeft = false;
    /// As a part of the size; 0 leaves it to the fonts.
    float lineHeight = 0;
    /// Such as `ja` or `sr_Latn`. It chooses among a font's forms, and among the rules for breaking lines.
    Name language;
};

} // namespace pinion
