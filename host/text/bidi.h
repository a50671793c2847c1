#pragma once

#include "core/function_ref.h"

#include <cstddef>
#include <span>

namespace pinion {

/// Which way each character of one paragraph runs, by Unicode's bidirectional algorithm.
class BidiParagraph {
public:
    /// The characters must outlive it. Unless `rightToLeft`, their first letter decides the paragraph's direction.
    BidiParagraph(std::span<const char32_t> characters, bool rightToLeft);
    ~BidiParagraph();
    BidiParagraph(const BidiParagraph&) = delete;
    BidiParagraph& operator=(const BidiParagraph&) = delete;

    bool RightToLeft() const { return rightToLeft_; }
    /// Odd for a character that runs from right to left.
    unsigned LevelAt(size_t index) const { return levels_ != nullptr ? levels_[index] : 0; }
    /// Calls `visit(first, end, rightToLeft)` for each run of a line, from the left.
    void ForEachRun(size_t first, size_t end, FunctionRef<void(size_t, size_t, bool)> visit) const;

private:
    /// Null when all of it runs from left to right.
    const void* paragraph_ = nullptr;
    const unsigned char* levels_ = nullptr;
    bool rightToLeft_ = false;
};

} // namespace pinion
