#include "script/source/tokens.h"

#include "core/text.h"
#include "core/unicode.h"
#include "script/source/depth_limits.h"

#include <algorithm>
#include <array>

namespace pinion::script {
namespace {

bool IsDigitByte(char c) { return c >= '0' && c <= '9'; }

bool IsWordByte(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || IsDigitByte(c) ||
           static_cast<unsigned char>(c) >= 0x80;
}

// A symbol's is its own, so that the commonest tokens are never taken for a word.
uint8_t SketchOf(std::string_view text) {
    const auto first = static_cast<uint8_t>(text.front());
    if (text.size() == 1) return first;
    return static_cast<uint8_t>((first * size_t{31} + static_cast<uint8_t>(text.back()) * size_t{7} + text.size()) |
                                0x80U);
}

} // namespace

std::vector<size_t> FindLineStarts(std::string_view text) {
    std::vector<size_t> starts{0};
    for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        starts.push_back(at + 1);
    return starts;
}

SourcePosition PositionInText(Name file, std::string_view text, const std::vector<size_t>& lineStarts, size_t offset) {
    offset = std::min(offset, text.size());
    const auto line = std::upper_bound(lineStarts.begin(), lineStarts.end(), offset);
    const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
    const auto column = std::count_if(text.begin() + line[-1], text.begin() + offset, startsCharacter);
    return {file, static_cast<int>(line - lineStarts.begin()), static_cast<int>(column) + 1};
}

Tokens::Tokens(Name file, std::string_view text) : file_(file), text_(text), lineStarts_(FindLineStarts(text)) {
    // Dense code has a token for each two or three bytes.
    tokens_.reserve(std::min(text.size() / 2 + 1, size_t{1} << 20U));
    for (size_t at = SkipBlank(0); at < text.size();) {
        const Token token = Read(at);
        tokens_.push_back(token);
        sketches_.push_back(SketchOf(token.text));
        at = SkipBlank(at + token.text.size());
    }
    count_ = tokens_.size();
    tokens_.push_back({{}, 0, static_cast<uint32_t>(text.size()), TokenKind::End});
    PairBrackets();
    RefuseDeepCode(*this);
}

size_t Tokens::SkipBlank(size_t offset) const {
    while (offset < text_.size()) {
        const char next = text_[offset];
        if (next == ' ' || next == '\n' || (next < ' ' && IsSpace(next))) {
            offset++;
            continue;
        }
        if (next != '/') break;
        const std::string_view rest = text_.substr(offset);
        if (rest.starts_with("//")) {
            offset += std::min(rest.find('\n'), rest.size());
        } else if (rest.starts_with("/*")) {
            const size_t end = rest.find("*/", 2);
            if (end == std::string_view::npos) FailAt(PositionAt(offset), "this comment is never closed");
            offset += end + 2;
        } else {
            break;
        }
    }
    return offset;
}

size_t Tokens::StringEnd(size_t offset) const {
    if (text_.substr(offset).starts_with(R"(""")")) {
        const size_t end = text_.find(R"(""")", offset + 3);
        if (end != std::string_view::npos) return end + 3;
    } else {
        for (size_t at = offset + 1; at < text_.size() && text_[at] != '\n'; at += text_[at] == '\\' ? 2 : 1) {
            if (text_[at] == text_[offset]) return at + 1;
        }
    }
    const std::string lookalike = DescribeLookalike(text_.substr(offset, text_.find('\n', offset) - offset));
    FailAt(PositionAt(offset), "this string is never closed{}", lookalike.empty() ? "" : ": it has " + lookalike);
}

Token Tokens::Read(size_t offset) const {
    const char* const start = text_.data() + offset;
    const size_t left = text_.size() - offset;
    const auto token = [&](TokenKind kind, size_t length) {
        return Token{{start, length}, 0, static_cast<uint32_t>(offset), kind};
    };
    if (start[0] == '"' || start[0] == '\'') return token(TokenKind::Literal, StringEnd(offset) - offset);
    if (start[0] == '#')
        FailAt(PositionAt(offset), "there are no # directives: every .as file of the project is included");
    const bool doubled = left > 1 && start[1] == start[0];
    if (!IsWordByte(start[0])) return token(TokenKind::Symbol, start[0] == ':' && doubled ? 2 : 1);
    const bool number = IsDigitByte(start[0]);
    size_t length = 0;
    bool isAscii = true;
    for (; length < left && (IsWordByte(start[length]) || (number && start[length] == '.')); length++)
        isAscii = isAscii && static_cast<unsigned char>(start[length]) < 0x80;
    if (const size_t found = isAscii ? length : FindLookalike({start, length}); found < length)
        FailAt(PositionAt(offset + found), "this is {}", DescribeLookalike(text_.substr(offset + found)));
    if (start[0] == '_' && doubled)
        FailAt(PositionAt(offset), "names that start with two underscores are the engine's");
    return token(number ? TokenKind::Literal : TokenKind::Word, length);
}

void Tokens::PairBrackets() {
    std::vector<size_t> open;
    for (size_t i = 0; i < Count(); i++) {
        const auto symbol = static_cast<char>(sketches_[i]);
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.push_back(i);
            if (open.size() > kMaxBracketDepth)
                FailAt(PositionOf(i), "brackets nest more than {} deep", kMaxBracketDepth);
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            if (open.empty()) FailAt(PositionOf(i), "this '{}' closes nothing", symbol);
            if (tokens_[open.back()].text[0] != (symbol == ')' ? '(' : symbol == ']' ? '[' : '{')) {
                if (tokens_[open.back()].text[0] == '{') FailAt(PositionOf(i), "this '{}' closes nothing", symbol);
                break;
            }
            tokens_[i].partner = open.back();
            tokens_[open.back()].partner = i;
            open.pop_back();
        }
    }
    if (!open.empty()) FailAt(PositionOf(open.back()), "this '{}' is never closed", tokens_[open.back()].text);
}

bool Tokens::IsAny(size_t index, std::string_view choices) const {
    const std::string_view text = (*this)[index].text;
    if (text.empty()) return false;
    const char* const end = choices.data() + choices.size();
    for (const char* choice = choices.data(); choice < end; choice++) {
        const char* const start = choice;
        while (choice < end && *choice != ' ') choice++;
        if (*start == text[0] && std::string_view(start, static_cast<size_t>(choice - start)) == text) return true;
    }
    return false;
}

std::vector<size_t> Tokens::Occurrences(std::string_view choices, size_t begin, size_t end) const {
    std::array<bool, UINT8_MAX + 1> mayBe{};
    for (std::string_view rest = choices; !rest.empty();) {
        const size_t length = std::min(rest.find(' '), rest.size());
        mayBe[SketchOf(rest.substr(0, length))] = true;
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    std::vector<size_t> found;
    const uint8_t* const sketches = sketches_.data();
    for (size_t at = begin, last = std::min(end, count_); at < last; at++) {
        if (mayBe[sketches[at]] && IsAny(at, choices)) found.push_back(at);
    }
    return found;
}

size_t Tokens::SkipType(size_t index) const { return SkipTypeWithin(index, 0); }

size_t Tokens::SkipTypeWithin(size_t index, int depth) const {
    size_t at = index;
    if (Is(at, "const")) at++;
    if (Is(at, "::")) at++;
    if (!IsWord(at) || depth > kMaxTemplateDepth) return index;
    for (at++; Is(at, "::") && IsWord(at + 1);) at += 2;
    if (Is(at, "<")) {
        do {
            const size_t end = SkipTypeWithin(++at, depth + 1);
            if (end == at && !Is(at, ">")) return index;
            at = end;
        } while (Is(at, ","));
        if (!Is(at++, ">")) return index;
    }
    while (Is(at, "@") || (Is(at, "const") && Is(at - 1, "@")) || (Is(at, "[") && Is(at + 1, "]"))) at = Skip(at);
    return at;
}

size_t Tokens::FindAny(size_t index, std::string_view symbols) const {
    while (index < Count() && !IsAny(index, symbols) && !Is(index, ")") && !Is(index, "]") && !Is(index, "}")) {
        // The comma of `map<K, V>` parts nothing.
        index = std::max(Skip(index), Is(index, "map") && Is(index + 1, "<") ? SkipType(index) : 0);
    }
    return index;
}

bool Tokens::StartsStatement(size_t index) const {
    if (Is(index - 1, ")")) {
        const size_t keyword = (*this)[index - 1].partner - 1;
        return IsAny(keyword, "if while for") || IsForeach(keyword);
    }
    if (!Is(index - 1, ":")) return IsAny(index - 1, "; { } else do");
    // A colon may also belong to a `?` or to a named argument.
    size_t at = index - 2;
    while (at < index && !IsAny(at, "case default ? ; , ( {")) at = Is(at, ")") ? (*this)[at].partner - 1 : at - 1;
    return IsAny(at, "case default");
}

size_t Tokens::SkipStatement(size_t index) const {
    while (true) {
        while (IsAny(index, "for while switch") || IsForeach(index)) index = Skip(index + 1);
        if (Is(index, "try")) return Skip(Skip(index + 1) + 1);
        if (Is(index, "do")) return FindAny(SkipStatement(index + 1), ";") + 1;
        if (!Is(index, "if")) return Is(index, "{") ? Skip(index) : FindAny(index, ";") + 1;
        index = SkipStatement(Skip(index + 1));
        if (!Is(index, "else")) return index;
        index++;
    }
}

std::vector<size_t> Tokens::DeclaredLocals(size_t index) const {
    if (IsForeach(index - 2)) return ForeachVariables(index - 2);
    std::vector<size_t> names;
    const bool startsStatement = IsAny(index - 1, "; { }") || (Is(index - 1, "(") && Is(index - 2, "for"));
    if (!startsStatement || IsAny(index, "return else case do not")) return names;
    const size_t first = SkipType(index);
    if (first == index || !IsWord(first) || !IsAny(first + 1, "; , = (") || IsAny(first, "is and or xor")) return names;
    for (size_t name = first; name == first || Is(name - 1, ","); name = FindAny(name, "; ,") + 1) {
        // After a comma may also come the second argument of a template in an initialiser.
        if (IsWord(name) && IsAny(name + 1, "; , = (")) names.push_back(name);
    }
    return names;
}

std::vector<size_t> Tokens::ForeachVariables(size_t index) const {
    std::vector<size_t> names;
    if (!Is(index, "foreach") || !Is(index + 1, "(") || IsAny(index - 1, ". ::")) return names;
    for (size_t type = index + 2;; type = names.back() + 2) {
        const size_t name = SkipType(type);
        if (name == type || !IsWord(name) || !IsAny(name + 1, ", :")) return {};
        names.push_back(name);
        if (Is(name + 1, ":")) return names;
    }
}

std::string Tokens::Join(size_t begin, size_t end, bool qualified) const {
    std::string text;
    for (size_t i = begin; i < end; i++) {
        if (i > begin && FollowsGap(i)) text += ' ';
        if (qualified && qualifiers_.contains(i)) text += qualifiers_.at(i).View();
        text += tokens_[i].text;
    }
    return text;
}

SourcePosition Tokens::PositionAt(size_t offset) const { return PositionInText(file_, text_, lineStarts_, offset); }

} // namespace pinion::script
