#include "content/tiled/name_pattern.h"

#include "core/diagnostics.h"
#include "core/parse.h"

#include <algorithm>
#include <span>

namespace pinion {
namespace {

constexpr size_t kLongestNamePattern = 1000;
constexpr int kDeepestNameGroup = 16;
constexpr int kMostMatchingSteps = 200'000;
constexpr int kDeepestMatching = 600;

// Of a set that has one byte.
size_t OnlyByteOf(const std::bitset<256>& bytes) {
    if (bytes.count() != 1) Fail("a range must run from one character to another");
    size_t byte = 0;
    while (!bytes[byte]) byte++;
    return byte;
}

} // namespace

struct NamePattern::Attempt {
    /// Matches what follows, from a place in the name.
    using Rest = FunctionRef<bool(size_t)>;

    bool Sequence(std::span<const Part> parts, size_t at, Rest rest) {
        if (parts.empty()) return rest(at);
        return Repeat(parts[0], 0, at, [&](size_t next) { return Sequence(parts.subspan(1), next, rest); });
    }

    bool Repeat(const Part& part, size_t count, size_t at, Rest rest) {
        if (++steps > kMostMatchingSteps || ++depth > kDeepestMatching) Fail("it takes too long to match '{}'", name);
        const bool enough = count >= part.least;
        const auto again = [&](size_t next) {
            return enough && next == at ? rest(at) : Repeat(part, count + 1, next, rest);
        };
        const bool matched = (enough && part.lazy && rest(at)) || (count < part.most && Once(part, at, again)) ||
                             (enough && !part.lazy && rest(at));
        depth--;
        return matched;
    }

    bool Once(const Part& part, size_t at, Rest rest) {
        if (part.kind == Part::Kind::Bytes)
            return at < name.size() && part.bytes[static_cast<unsigned char>(name[at])] && rest(at + 1);
        if (part.kind != Part::Kind::Group) return at == (part.kind == Part::Kind::End ? name.size() : 0) && rest(at);
        const auto capture = [&](size_t end) {
            const std::string_view before = groups[part.group];
            groups[part.group] = name.substr(at, end - at);
            if (rest(end)) return true;
            groups[part.group] = before;
            return false;
        };
        return std::ranges::any_of(part.choices,
                                   [&](const std::vector<Part>& choice) { return Sequence(choice, at, capture); });
    }

    std::string_view name;
    std::vector<std::string_view> groups;
    int steps = 0;
    int depth = 0;
};

NamePattern::NamePattern(std::string_view text) : rest_(text) {
    if (text.size() > kLongestNamePattern) Fail("it is longer than the limit of {}", kLongestNamePattern);
    ignoresCase_ = Take("(?i)");
    whole_ = ReadGroup(0, 0);
    if (!rest_.empty()) Fail("a ')' closes nothing");
    rest_ = {};
}

std::optional<std::vector<std::string_view>> NamePattern::Search(std::string_view name) const {
    Attempt attempt{name, std::vector<std::string_view>(groups_ + 1)};
    for (size_t at = 0; at <= name.size(); at++) {
        if (attempt.Once(whole_, at, [](size_t) { return true; }))
            return std::vector(attempt.groups.begin() + 1, attempt.groups.end());
    }
    return {};
}

bool NamePattern::Take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
}

unsigned char NamePattern::TakeByte() {
    if (rest_.empty()) Fail("it ends too soon");
    const auto byte = static_cast<unsigned char>(rest_[0]);
    rest_.remove_prefix(1);
    return byte;
}

NamePattern::Part NamePattern::ReadGroup(size_t group, int depth) {
    if (depth > kDeepestNameGroup) Fail("its groups nest past the limit of {}", kDeepestNameGroup);
    Part part;
    part.kind = Part::Kind::Group;
    part.group = group;
    do {
        std::vector<Part>& parts = part.choices.emplace_back();
        while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') ReadRepeat(parts.emplace_back(ReadPart(depth)));
    } while (Take("|"));
    return part;
}

NamePattern::Part NamePattern::ReadPart(int depth) {
    Part part;
    if (Take("(")) {
        const bool captures = !Take("?:");
        const bool looks = rest_.starts_with("?<=") || rest_.starts_with("?<!");
        if (captures && !looks && (Take("?<") || Take("?P<"))) {
            while (TakeByte() != '>') continue;
        }
        part = ReadGroup(captures ? ++groups_ : 0, depth + 1);
        if (!Take(")")) Fail("a '(' is never closed");
    } else if (Take("^") || Take("\\A")) {
        part.kind = Part::Kind::Start;
    } else if (Take("$") || Take("\\z") || Take("\\Z")) {
        part.kind = Part::Kind::End;
    } else if (Take(".")) {
        part.bytes.set();
    } else if (rest_.find_first_of("?*+") == 0) {
        Fail("'{}' is not supported here", rest_.substr(0, 2));
    } else {
        part.bytes = Take("[") ? ReadClass() : ReadCharacter();
    }
    return part;
}

void NamePattern::ReadRepeat(Part& part) {
    const size_t close = rest_.find_first_not_of("0123456789,", 1);
    if (rest_.find_first_of("?*+") == 0) {
        const unsigned char mark = TakeByte();
        part.least = mark == '+' ? 1 : 0;
        part.most = mark == '?' ? 1 : SIZE_MAX;
    } else if (rest_.starts_with('{') && close > 1 && close < rest_.size() && rest_[close] == '}') {
        const std::string_view counts = rest_.substr(1, close - 1);
        const auto count = [](std::string_view text, size_t none) {
            return text.empty() ? none : static_cast<size_t>(ParseInteger(text, 0, 255));
        };
        part.least = count(counts.substr(0, counts.find(',')), 0);
        part.most = count(counts.substr(counts.find(',') + 1), SIZE_MAX);
        rest_.remove_prefix(close + 1);
    } else {
        return;
    }
    part.lazy = Take("?");
}

std::bitset<256> NamePattern::ReadClass() {
    const bool negated = Take("^");
    std::bitset<256> bytes;
    do {
        if (rest_.starts_with("[:")) Fail("'[:' is not supported here");
        const bool escaped = rest_.starts_with('\\');
        const std::string_view start = rest_;
        const std::bitset<256> first = ReadCharacter();
        // After a class such as \d, and before the end, a '-' is itself.
        if ((escaped && first.count() > 1) || rest_.starts_with("-]") || !Take("-")) {
            bytes |= first;
            continue;
        }
        const size_t low = static_cast<unsigned char>(start[escaped ? 1 : 0]);
        const size_t high = rest_.starts_with('\\') ? OnlyByteOf(ReadCharacter()) : TakeByte();
        if (high < low) Fail("the range '{}' runs backwards", start.substr(0, start.size() - rest_.size()));
        for (size_t byte = low; byte <= high; byte++) {
            bytes.set(byte);
            if (ignoresCase_ && (byte | 32U) >= 'a' && (byte | 32U) <= 'z') bytes.set(byte ^ 32U);
        }
    } while (!Take("]"));
    return negated ? ~bytes : bytes;
}

std::bitset<256> NamePattern::ReadCharacter() {
    const bool escaped = Take("\\");
    const unsigned char byte = TakeByte();
    const auto isLetter = [](size_t c) { return (c | 32U) >= 'a' && (c | 32U) <= 'z'; };
    const auto isDigit = [](size_t c) { return c >= '0' && c <= '9'; };
    std::bitset<256> bytes;
    if (!escaped || !(isLetter(byte) || isDigit(byte))) {
        if (ignoresCase_ && isLetter(byte)) bytes.set(byte ^ 32U);
        return bytes.set(byte);
    }
    const unsigned kind = byte | 32U;
    if (kind != 'd' && kind != 'w' && kind != 's') Fail("'\\{}' is not supported here", static_cast<char>(byte));
    for (size_t c = 0; c < bytes.size(); c++)
        bytes[c] = kind == 's' ? c == ' ' || c == '\t' : isDigit(c) || (kind == 'w' && (isLetter(c) || c == '_'));
    return kind == byte ? bytes : ~bytes;
}

} // namespace pinion
