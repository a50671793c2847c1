#include "core/text.h"

#include <algorithm>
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
    while (!text.empty() && IsSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view TakeWord(std::string_view& list) {
    const auto parts = [](char c) { return IsSpace(c) || c == ','; };
    while (!list.empty() && parts(list.front())) list.remove_prefix(1);
    size_t length = 0;
    while (length < list.size() && !parts(list[length])) length++;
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

std::string DidYouMean(std::string_view name, const std::vector<std::string_view>& known) {
    const std::string_view nearest = NearestName(name, known);
    return nearest.empty() ? std::string() : "; did you mean '" + std::string(nearest) + "'?";
}

} // namespace pinion
