#include "content/xml_entities.h"

#include <array>
#include <charconv>

namespace pinion {
namespace {

// 0 when it stands for no character.
char32_t EntityCharacter(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, char>, 5> kNamed = {
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [known, character] : kNamed) {
        if (name == known) return static_cast<char32_t>(character);
    }
    if (!name.starts_with('#')) return 0;
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
    uint32_t point = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), point, hex ? 16 : 10);
    const bool valid = point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
    return error == std::errc() && end == name.data() + name.size() && valid ? point : 0;
}

void AppendCodePoint(char32_t point, std::string& text) {
    constexpr std::array<char32_t, 4> kLeads = {0, 0xC0, 0xE0, 0xF0};
    const unsigned extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    text += static_cast<char>(kLeads[extra] | point >> (6 * extra));
    for (unsigned i = extra; i-- > 0;) text += static_cast<char>(0x80U | (point >> (6 * i) & 0x3FU));
}

} // namespace

void AppendXmlText(std::string_view raw, std::string& text, FunctionRef<SourcePosition(size_t)> locate) {
    constexpr size_t kLongestEntity = 32;
    size_t plain = 0;
    for (size_t i = 0; i < raw.size(); i++) {
        if (raw[i] != '&' && raw[i] != '\r') continue;
        text.append(raw.substr(plain, i - plain));
        if (raw[i] == '&') {
            const std::string_view after = raw.substr(i + 1, kLongestEntity);
            const size_t length = after.find_first_of("; &");
            if (length == std::string_view::npos || after[length] != ';') FailAt(locate(i), "write '&' as '&amp;'");
            const char32_t point = EntityCharacter(after.substr(0, length));
            if (point == 0) {
                FailAt(locate(i), "the entity '&{};' is not known; write the character itself",
                       after.substr(0, length));
            }
            AppendCodePoint(point, text);
            i += length + 1;
        } else if (!raw.substr(i).starts_with("\r\n")) {
            text += '\n';
        }
        plain = i + 1;
    }
    text.append(raw.substr(plain));
}

} // namespace pinion
