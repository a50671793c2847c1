#pragma once

#include "core/diagnostics.h"

namespace pinion {

/// Turns offsets in UTF-8 text into lines and columns, in linear time so long as the offsets rise.
/// Columns count characters, and any kind of line end counts.
class LineCounter {
public:
    LineCounter(std::string_view text, Name file) : text_(text), position_{file, 1, 1} {}

    SourcePosition At(size_t offset) {
        if (offset < offset_) *this = LineCounter(text_, position_.file);
        for (; offset_ < offset && offset_ < text_.size(); offset_++) {
            const char c = text_[offset_];
            if (c == '\n' || (c == '\r' && !text_.substr(offset_).starts_with("\r\n"))) {
                position_.line++;
                position_.column = 1;
            } else if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) {
                position_.column++;
            }
        }
        return position_;
    }

private:
    std::string_view text_;
    SourcePosition position_;
    size_t offset_ = 0;
};

} // namespace pinion
