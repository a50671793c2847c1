#include "core/text.h"

#include "core/unicode.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pinion {
namespace {

char LowerAscii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

size_t EditDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b.size(); j++) {
            const size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

size_t SpaceLength(std::string_view text) {
    if (text.empty()) return 0;
    if (static_cast<unsigned char>(text[0]) >= 0xC2) return UnusualSpaceLength(text);
    return IsSpace(text[0]) ? 1 : 0;
}

size_t SpaceLengthAtEnd(std::string_view text) {
    constexpr size_t kLongestSpace = 3;
    for (size_t length = 1; length <= std::min(kLongestSpace, text.size()); length++) {
        if (SpaceLength(text.substr(text.size() - length)) == length) return length;
        if ((text.back() & 0x80) == 0) break;
    }
    return 0;
}

// Why two names that look the same are not.
std::string UnseenDifference(std::string_view written, std::string_view known) {
    if (written == known) return {};
    std::array composed = {std::string(written), std::string(known)};
    for (std::string& text : composed) ComposeAccents(text);
    if (composed[0] == composed[1]) return " Their accents are encoded differently; copy one over the other";
    if (FoldText(written) == FoldText(known)) return " Letter case counts here";
    const std::string lookalike = DescribeLookalike(written);
    return lookalike.empty() || lookalike == DescribeLookalike(known) ? "" : " Yours has " + lookalike;
}

} // namespace

bool EqualsIgnoreCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char p, char q) { return LowerAscii(p) == LowerAscii(q); });
}

std::string ToLower(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), LowerAscii);
    return lower;
}

bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view Trim(std::string_view text) {
    while (const size_t length = SpaceLength(text)) text.remove_prefix(length);
    while (const size_t length = SpaceLengthAtEnd(text)) text.remove_suffix(length);
    return text;
}

std::string_view TakeWord(std::string_view& list) {
    const auto gapLength = [](std::string_view text) { return text.starts_with(',') ? 1 : SpaceLength(text); };
    while (const size_t gap = gapLength(list)) list.remove_prefix(gap);
    size_t length = 0;
    while (length < list.size() && gapLength(list.substr(length)) == 0) length++;
    const std::string_view word = list.substr(0, length);
    list.remove_prefix(length);
    return word;
}

bool HasWord(std::string_view list, std::string_view word) {
    for (std::string_view next = TakeWord(list); !next.empty(); next = TakeWord(list)) {
        if (next == word) return true;
    }
    return false;
}

std::string_view NearestName(std::string_view name, const std::vector<std::string_view>& known) {
    constexpr size_t kLongestCompared = 128;
    const std::string wanted = ToLower(name.substr(0, kLongestCompared));
    std::string_view nearest;
    size_t best = SIZE_MAX;
    for (const std::string_view candidate : known) {
        const std::string lower = ToLower(candidate.substr(0, kLongestCompared));
        // "Speed" more likely means "MaxSpeed" than another five-letter name.
        const bool isPart = wanted.size() > 2 && lower.find(wanted) != std::string::npos;
        const size_t cost = EditDistance(wanted, lower) * (isPart ? 1 : 3);
        if (cost < best) {
            best = cost;
            nearest = candidate;
        }
    }
    return nearest;
}

bool IsSlipFor(std::string_view written, std::string_view known) {
    constexpr size_t kShortestGuessed = 4;
    if (written.size() < kShortestGuessed) return EqualsIgnoreCase(written, known);
    const std::string a = ToLower(written);
    const std::string b = ToLower(known);
    const auto same =
        static_cast<size_t>((std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin()) +
                            (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin()));
    const size_t longer = std::max(a.size(), b.size());
    const bool lenient = longer >= 2 * kShortestGuessed || std::ranges::is_permutation(a, b);
    return std::min({same, a.size(), b.size()}) + (lenient ? 2 : 1) >= longer;
}

std::string DidYouMean(std::string_view name, const std::vector<std::string_view>& known) {
    const std::string_view nearest = NearestName(name, known);
    if (nearest.empty()) return {};
    return "; did you mean '" + std::string(nearest) + "'?" + UnseenDifference(name, nearest);
}

} // namespace pinion
