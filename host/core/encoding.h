#pragma once

#include "core/name.h"

#include <string>
#include <string_view>

namespace pinion {

/// How a file was saved, so that it can be saved that way again.
struct Encoding {
    /// As iconv knows it.
    std::string name = "UTF-8";
    bool byteOrderMark = false;
};

struct DecodedText {
    /// UTF-8, with the file's own line ends.
    std::string text;
    Encoding encoding;
};

/// Reads UTF-8, unless a byte-order mark, an XML declaration or a gettext header states another encoding. It never
/// guesses. Bytes that are not valid text, NUL included, give an Error at their line in `file`.
DecodedText DecodeText(std::string_view bytes, Name file);
std::string EncodeText(std::string_view text, const Encoding& encoding);
std::string NormalizeLineEnds(std::string_view text);

/// Takes one character off the front of non-empty UTF-8 text. An invalid byte gives U+FFFD.
char32_t TakeCodePoint(std::string_view& text);
/// Appends nothing for a number that is no character.
void AppendCodePoint(std::string& text, char32_t character);

} // namespace pinion
