#include "content/xml_writer.h"

#include "core/diagnostics.h"
#include "core/encoding.h"

#include <algorithm>

namespace pinion {

std::string EscapeXml(std::string_view text, char quote) {
    std::string escaped;
    escaped.reserve(text.size());
    const auto isPlain = [](char c) {
        return c >= ' ' && c <= '~' && c != '&' && c != '<' && c != '>' && c != '"' && c != '\'';
    };
    while (!text.empty()) {
        const auto plain = static_cast<size_t>(std::find_if_not(text.begin(), text.end(), isPlain) - text.begin());
        escaped.append(text.substr(0, plain));
        text.remove_prefix(plain);
        if (text.empty()) break;
        const char* start = text.data();
        const char32_t point = TakeCodePoint(text);
        if (point == 0) Fail("XML cannot hold a NUL character");
        if (point >= 0x80 && text.data() == start + 1) Fail("XML cannot hold bytes that are not UTF-8 text");
        if (point == '&' || point == '<' || point == '>') {
            escaped += point == '&' ? "&amp;" : point == '<' ? "&lt;" : "&gt;";
        } else if (*start == quote) {
            escaped += quote == '"' ? "&quot;" : "&apos;";
        } else if (point < ' ') {
            escaped += fmt::format("&#{};", static_cast<int>(point));
        } else {
            escaped.append(start, text.data());
        }
    }
    return escaped;
}

bool FitsInXml(std::string_view text) {
    while (!text.empty()) {
        const char* start = text.data();
        const char32_t point = TakeCodePoint(text);
        const bool isControl = point < ' ' && point != '\t' && point != '\n' && point != '\r';
        if (isControl || (point >= 0x80 && text.data() == start + 1)) return false;
    }
    return true;
}

void CheckXmlName(std::string_view name) {
    const auto starts = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':' ||
               static_cast<unsigned char>(c) >= 0x80;
    };
    const auto continues = [&](char c) { return starts(c) || (c >= '0' && c <= '9') || c == '.' || c == '-'; };
    if (name.empty() || !starts(name[0]) || !std::ranges::all_of(name, continues)) {
        Fail("'{}' cannot be the name of an XML element or attribute", name);
    }
}

XmlWriter& XmlWriter::Open(std::string_view name) {
    CheckXmlName(name);
    if (place_ == Place::AfterText) Fail("<{}> cannot follow text", name);
    if (place_ == Place::InStartTag) output_ += ">\n";
    output_.append(open_.size() * 2, ' ').append("<").append(name);
    open_.emplace_back(name);
    place_ = Place::InStartTag;
    return *this;
}

XmlWriter& XmlWriter::Attribute(std::string_view name, std::string_view value) {
    CheckXmlName(name);
    if (place_ != Place::InStartTag) Fail("the attribute '{}' comes too late", name);
    output_ += fmt::format(" {}=\"{}\"", name, EscapeXml(value));
    return *this;
}

XmlWriter& XmlWriter::Text(std::string_view text) {
    if (place_ != Place::InStartTag) Fail("text must be all that its element holds");
    output_ += '>' + EscapeXml(text);
    place_ = Place::AfterText;
    return *this;
}

XmlWriter& XmlWriter::Close() {
    if (open_.empty()) Fail("no XML element is open");
    if (place_ == Place::BetweenElements) output_.append((open_.size() - 1) * 2, ' ');
    output_ += place_ == Place::InStartTag ? "/>\n" : "</" + open_.back() + ">\n";
    open_.pop_back();
    place_ = Place::BetweenElements;
    return *this;
}

} // namespace pinion
