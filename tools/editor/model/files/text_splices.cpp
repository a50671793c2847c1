#include "editor/model/files/text_splices.h"

#include <algorithm>

namespace pinion::editor {

void TextSplices::Replace(TextRange range, std::string_view text) {
    const std::string_view whole = document_.Text();
    const size_t end = whole.find_first_of("\r\n");
    const bool returns = end != std::string_view::npos && whole.substr(end).starts_with("\r\n");
    std::string& fitted = splices_.emplace_back(range, "").second;
    for (const char c : text) {
        if (c == '\n' && returns) fitted += '\r';
        fitted += c;
    }
}

void TextSplices::SetContent(const XmlElement& element, std::string_view text) {
    if (!element.SelfClosing()) return Replace(element.content, text);
    Replace({element.range.end - 2, element.range.end}, fmt::format(">{}</{}>", text, element.name));
}

void TextSplices::Prepend(const XmlElement& element, std::string_view text) {
    if (element.SelfClosing()) return SetContent(element, text);
    Replace({element.content.begin, element.content.begin}, text);
}

void TextSplices::Swap(const XmlElement& a, const XmlElement& b) {
    splices_.emplace_back(a.range, document_.Text(b.range));
    splices_.emplace_back(b.range, document_.Text(a.range));
}

std::string TextSplices::IndentOf(const XmlElement& element) const {
    const std::string_view before = document_.Text({0, element.range.begin});
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

XmlDocument TextSplices::Apply() {
    std::ranges::stable_sort(splices_, {}, [](const auto& splice) { return splice.first.begin; });
    std::string text;
    uint32_t copied = 0;
    for (const auto& [range, replacement] : splices_) {
        text.append(document_.Text({copied, range.begin})).append(replacement);
        copied = range.end;
    }
    text.append(document_.Text().substr(copied));
    return {DecodedText{std::move(text), document_.SavedAs()}, document_.File()};
}

} // namespace pinion::editor
