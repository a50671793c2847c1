#include "core/encoding.h"

#include "core/diagnostics.h"
#include "core/line_counter.h"
#include "core/text.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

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
    // Some libraries put a stand-in for a character that the encoding lacks, and count those.
    const bool whole = input.empty() || iconv(converter, &in, &inLeft, &out, &outLeft) == 0;
    iconv_close(converter);
    output.resize(output.size() - outLeft);
    return whole;
}

// A gettext file starts with comments, and then an entry with no id that names the charset.
std::string CharsetOfCatalog(std::string_view bytes) {
    constexpr size_t kLongestHeader = 8192;
    constexpr std::string_view kKey = "charset=";
    for (bytes = Trim(bytes); bytes.starts_with('#');)
        bytes = Trim(bytes.substr(std::min(bytes.find_first_of("\r\n"), bytes.size())));
    if (!bytes.starts_with("msgid \"\"")) return "UTF-8";
    const std::string head = ToLower(bytes.substr(0, std::min(bytes.find("msgid", 1), kLongestHeader)));
    const size_t key = head.find(kKey);
    if (key == std::string::npos) return "UTF-8";
    std::string name = head.substr(key + kKey.size(), head.find_first_of("\\\"; ", key) - key - kKey.size());
    // A template has the word itself there.
    return name.empty() || name.starts_with("utf") || name == "charset" || name == "ascii" ? "UTF-8" : name;
}

std::string DeclaredEncoding(std::string_view bytes) {
    const std::string head = ToLower(Trim(bytes.substr(0, std::min<size_t>(bytes.find('>'), 256))));
    if (!head.starts_with("<?xml")) return CharsetOfCatalog(bytes);
    const size_t open = head.find_first_of("\"'", head.find("encoding"));
    if (open == std::string::npos) return "UTF-8";
    std::string name = head.substr(open + 1, head.find_first_of("\"'/", open + 1) - open - 1);
    // The declaration was just read a byte to a letter, so a claim to be wider is stale.
    return name.empty() || name.starts_with("utf") || name == "unicode" ? "UTF-8" : name;
}

// Only what the file itself states counts: a byte-order mark, which is taken off, or a declaration.
Encoding TakeStatedEncoding(std::string_view& bytes) {
    struct Form {
        const char* name;
        std::string_view mark;
        /// How `<?` begins in it, as in appendix F of the XML standard.
        std::string_view declaration;
    };
    // The mark of UTF-32LE starts with that of UTF-16LE, so it comes first.
    constexpr std::array<Form, 4> kWideForms = {{{"UTF-32LE", "\xFF\xFE\0\0"sv, "<\0\0\0?\0\0\0"sv},
                                                 {"UTF-32BE", "\0\0\xFE\xFF"sv, "\0\0\0<\0\0\0?"sv},
                                                 {"UTF-16LE", "\xFF\xFE", "<\0?\0"sv},
                                                 {"UTF-16BE", "\xFE\xFF", "\0<\0?"sv}}};
    const auto takeMark = [&](std::string_view mark) {
        const bool found = bytes.starts_with(mark);
        if (found) bytes.remove_prefix(mark.size());
        return found;
    };
    if (takeMark(kUtf8Mark)) return {"UTF-8", true};
    for (const Form& form : kWideForms) {
        if (takeMark(form.mark)) return {form.name, true};
        if (bytes.starts_with(form.declaration)) return {form.name};
    }
    return {DeclaredEncoding(bytes)};
}

size_t ValidUtf8Length(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
        rest.remove_prefix(static_cast<size_t>(std::find_if_not(rest.begin(), rest.end(), isAscii) - rest.begin()));
        const size_t before = rest.size();
        if (before > 0 && TakeCodePoint(rest) == kReplacement && before - rest.size() == 1) return text.size() - before;
    }
    return text.size();
}

SourcePosition PositionAfter(std::string_view text, Name file) { return LineCounter(text, file).At(text.size()); }

} // namespace

DecodedText DecodeText(std::string_view bytes, Name file) {
    DecodedText decoded{{}, TakeStatedEncoding(bytes)};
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
    const bool stated = decoded.encoding.byteOrderMark || decoded.encoding.name != "UTF-8";
    // In a picture, or in UTF-16 with no mark, other bytes may go wrong first. The NUL says more about the cause.
    const size_t nul = decoded.text.find('\0');
    if (nul != std::string::npos || (!whole && !stated && bytes.find('\0') != std::string_view::npos)) {
        FailAt(PositionAfter(std::string_view(decoded.text).substr(0, nul), file),
               "a text file cannot hold a NUL byte{}",
               stated ? ""
                      : "; this is either not text, or UTF-16 or UTF-32 with no byte-order mark, which must be saved "
                        "again as UTF-8");
    }
    if (!whole) {
        FailAt(PositionAfter(decoded.text, file), "this is not valid {} text{}; save the file in the UTF-8 encoding",
               decoded.encoding.name, stated ? ", which the start of the file says it is" : "");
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
    for (size_t end = 0; (end = text.find('\r')) != std::string_view::npos;) {
        lines.append(text.substr(0, end));
        text.remove_prefix(end + 1);
        if (!text.starts_with('\n')) lines += '\n';
    }
    lines.append(text);
    return lines;
}

char32_t TakeCodePoint(std::string_view& text) {
    utf8proc_int32_t point = static_cast<unsigned char>(text[0]);
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t size = point < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &point);
    text.remove_prefix(size > 0 ? static_cast<size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(point) : kReplacement;
}

void AppendCodePoint(std::string& text, char32_t character) {
    const auto point = static_cast<utf8proc_int32_t>(character);
    if (!utf8proc_codepoint_valid(point)) return;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = static_cast<size_t>(utf8proc_encode_char(point, bytes.data()));
    text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

} // namespace pinion
