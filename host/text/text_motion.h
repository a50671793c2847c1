#pragma once

#include "text/text_style.h"

// What changes in a text with time, and leaves its layout as it is.
namespace pinion {

/// How far a character that waves or shakes is from its place, as a part of the text's size.
Vec2 MotionOf(const TextSpan& span, uint32_t character, float seconds);
/// The length of the first characters of a text. An accent goes with its letter.
size_t BytesOfCharacters(std::string_view text, int count);

} // namespace pinion
