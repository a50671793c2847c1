#include "content/xml_markup.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace pinion {
namespace {

struct MarkupDelimiters {
    std::string_view open;
    std::string_view close;
    XmlMarkup::Type type;
};

constexpr std::array<MarkupDelimiters, 4> kMarkupDelimiters = {{{"<!--", "-->", XmlMarkup::Type::Comment},
                                                                {"<![CDATA[", "]]>", XmlMarkup::Type::CData},
                                                                {"<?", "?>", XmlMarkup::Type::Instruction},
                                                                {"<!", ">", XmlMarkup::Type::Doctype}}};

XmlMarkup ScanTag(std::string_view text, size_t begin) {
    const bool isEnd = text.substr(begin).starts_with("</");
    XmlMarkup tag{isEnd ? XmlMarkup::Type::EndTag : XmlMarkup::Type::StartTag, begin, text.size()};
    const size_t name = begin + (isEnd ? 2 : 1);
    size_t at = name;
    while (at < text.size() && !IsSpace(text[at]) && text[at] != '/' && text[at] != '>' && text[at] != '<') at++;
    tag.name = text.substr(name, at - name);
    for (; at < text.size() && text[at] != '>' && text[at] != '<'; at++) {
        if (text[at] != '"' && text[at] != '\'') continue;
        at = std::min(text.find(text[at], at + 1), text.size());
        tag.values++;
    }
    tag.closed = at < text.size() && text[at] == '>';
    if (!tag.closed) return tag;
    tag.end = at + 1;
    if (!isEnd && text[at - 1] == '/') tag.type = XmlMarkup::Type::EmptyTag;
    return tag;
}

} // namespace

XmlMarkup NextXmlMarkup(std::string_view text, size_t offset) {
    const size_t begin = text.find('<', offset);
    if (begin == std::string_view::npos) return {XmlMarkup::Type::None, text.size(), text.size()};
    for (const auto& [open, close, type] : kMarkupDelimiters) {
        if (!text.substr(begin).starts_with(open)) continue;
        const size_t end = text.find(close, begin + open.size());
        if (end == std::string_view::npos) return {type, begin, text.size(), {}, 0, false};
        return {type, begin, end + close.size()};
    }
    return ScanTag(text, begin);
}

} // namespace pinion
