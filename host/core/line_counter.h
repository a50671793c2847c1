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
        if (offset > offset_ + kLongStretch) SkipWholeLines(offset);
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
    static constexpr size_t kLongStretch = 32;

    // It stops at a line that has a lone carriage return.
    void SkipWholeLines(size_t offset) {
        const std::string_view before = text_.substr(0, offset);
        const bool hasReturns = before.find('\r', offset_) != std::string_view::npos;
        for (size_t end = 0; (end = before.find('\n', offset_)) != std::string_view::npos; offset_ = end + 1) {
            if (hasReturns && end > offset_ && before.substr(0, end - 1).find('\r', offset_) != std::string_view::npos)
                return;
            position_.line++;
            position_.column = 1;
        }
    }

    std::string_view text_;
    SourcePosition position_;
    size_t offset_ = 0;
};

} // namespace pinion
