#include "core/encoding.h"

#include "core/diagnostics.h"
#include "core/line_counter.h"
#include "core/text.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace pinion {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr char32_t kReplacement = 0xFFFD;

// Gives false at the first bytes that cannot be converted; `output` then holds what came before them.
bool Transcode(std::string_view input, const std::string& from, const std::string& to, std::string& output) {
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<intptr_t>(converter) == -1)
        Fail("the encoding '{}' is not known", from == "UTF-8" ? to : from);
    output.resize(input.size() * 4);
    char* in = const_cast<char*>(input.data());
    char* out = output.data();
    size_t inLeft = input.size();
    size_t outLeft = output.size();
    const bool whole = input.empty() || iconv(converter, &in, &inLeft, &out, &outLeft) != static_cast<size_t>(-1);
    iconv_close(converter);
    output.resize(output.size() - outLeft);
    return whole;
}

std::string DeclaredEncoding(std::string_view bytes) {
    const std::string head = ToLower(Trim(bytes.substr(0, std::min<size_t>(bytes.find('>'), 256))));
    if (!head.starts_with("<?xml")) return "UTF-8";
    const size_t open = head.find_first_of("\"'", head.find("encoding"));
    if (open == std::string::npos) return "UTF-8";
    std::string name = head.substr(open + 1, head.find_first_of("\"'/", open + 1) - open - 1);
    // The declaration was just read a byte to a letter, so a claim to be wider is stale.
    return name.empty() || name.starts_with("utf") || name == "unicode" ? "UTF-8" : name;
}

Encoding DetectEncoding(std::string_view& bytes) {
    constexpr std::array<std::pair<std::string_view, const char*>, 5> kMarks = {{{kUtf8Mark, "UTF-8"},
                                                                                 {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                                 {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                                 {"\xFF\xFE", "UTF-16LE"},
                                                                                 {"\xFE\xFF", "UTF-16BE"}}};
    for (const auto& [mark, name] : kMarks) {
        if (!bytes.starts_with(mark)) continue;
        bytes.remove_prefix(mark.size());
        return {name, true};
    }
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes.substr(1, 3) == "\0\0\0"sv) return {"UTF-32LE"};
    if (bytes.size() >= 4 && bytes.starts_with("\0\0\0"sv) && bytes[3] != 0) return {"UTF-32BE"};
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) return {"UTF-16LE"};
    if (bytes.size() >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) return {"UTF-16BE"};
    return {DeclaredEncoding(bytes)};
}

size_t ValidUtf8Length(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const size_t before = rest.size();
        if (TakeCodePoint(rest) == kReplacement && before - rest.size() == 1) return text.size() - before;
    }
    return text.size();
}

SourcePosition PositionAfter(std::string_view text, Name file) { return LineCounter(text, file).At(text.size()); }

} // namespace

DecodedText DecodeText(std::string_view bytes, Name file) {
    DecodedText decoded{{}, DetectEncoding(bytes)};
    bool whole = false;
    if (decoded.encoding.name == "UTF-8") {
        decoded.text = bytes.substr(0, ValidUtf8Length(bytes));
        whole = decoded.text.size() == bytes.size();
    } else {
        try {
            whole = Transcode(bytes, decoded.encoding.name, "UTF-8", decoded.text);
        } catch (const Error& error) {
            throw Error(error.what(), {file, 1, 1});
        }
    }
    if (const size_t nul = decoded.text.find('\0'); nul != std::string::npos) {
        FailAt(PositionAfter(std::string_view(decoded.text).substr(0, nul), file),
               "a text file cannot hold a NUL byte");
    }
    if (!whole) {
        FailAt(PositionAfter(decoded.text, file), "this is not valid {} text; save the file in the UTF-8 encoding",
               decoded.encoding.name);
    }
    return decoded;
}

std::string EncodeText(std::string_view text, const Encoding& encoding) {
    std::string marked = std::string(encoding.byteOrderMark ? kUtf8Mark : "").append(text);
    if (encoding.name == "UTF-8") return marked;
    std::string bytes;
    if (!Transcode(marked, "UTF-8", encoding.name, bytes)) Fail("this text cannot be written as {}", encoding.name);
    return bytes;
}

std::string NormalizeLineEnds(std::string_view text) {
    std::string lines;
    lines.reserve(text.size());
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] != '\r') {
            lines += text[i];
        } else if (i + 1 == text.size() || text[i + 1] != '\n') {
            lines += '\n';
        }
    }
    return lines;
}

char32_t TakeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const size_t extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < extra) return kReplacement;
    char32_t point = lead & (0x3FU >> extra);
    for (size_t i = 0; i < extra; i++) {
        const auto next = static_cast<unsigned char>(text[i]);
        if ((next & 0xC0U) != 0x80) return kReplacement;
        point = point << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 4> kSmallest = {0, 0x80, 0x800, 0x10000};
    if (point < kSmallest[extra] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) return kReplacement;
    text.remove_prefix(extra);
    return point;
}

} // namespace pinion
