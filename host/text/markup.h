#pragma once

#include "core/function_ref.h"
#include "text/text_style.h"

#include <array>
#include <string>
#include <vector>

namespace pinion {

/// Turns `[b]`, `[color=#f80]` and the other tags into spans. A tag that is wrong shows as it is written.
class MarkupReader {
public:
    /// Gives what to show for `[action=Jump]`, or for `[action=-Move]` with a side of -1. It throws an Error for an
    /// action that is not known.
    using Prompt = FunctionRef<std::string_view(std::string_view action, int side)>;
    static constexpr size_t kMostOpenTags = 16;

    /// Whatever else is appended to `text` between calls takes the style of that moment, and is never read for tags.
    MarkupReader(std::string& text, std::vector<TextSpan>& spans, Prompt prompt)
        : text_(text), spans_(spans), prompt_(prompt) {}

    void Read(std::string_view markup);
    void Finish();
    /// What was first found wrong, or nothing.
    const std::string& Problem() const { return problem_; }

private:
    struct OpenTag {
        std::string_view name;
        TextSpan before;
    };

    void ReadTag(std::string_view tag);
    void Close(std::string_view name);
    void AddPicture(std::string_view arguments);
    void EndSpan();

    std::string& text_;
    std::vector<TextSpan>& spans_;
    Prompt prompt_;
    TextSpan style_;
    std::array<OpenTag, kMostOpenTags> open_{};
    size_t openCount_ = 0;
    std::string problem_;
};

/// The pictures that a text's `[img]` tags name.
std::vector<std::string> PicturesIn(std::string_view markup);

} // namespace pinion
