#include "bindings/format_pattern.h"

#include "core/diagnostics.h"
#include "core/encoding.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace pinion::script {
namespace {

constexpr size_t kWidestPlaceholder = 1000;

char TakeOneOf(std::string_view& text, std::string_view marks) {
    if (text.empty() || marks.find(text[0]) == std::string_view::npos) return 0;
    return std::exchange(text, text.substr(1))[0];
}

std::optional<size_t> TakeCount(std::string_view& text) {
    std::optional<size_t> count;
    while (const char digit = TakeOneOf(text, "0123456789"))
        count = std::min(count.value_or(0) * 10 + static_cast<size_t>(digit - '0'), kWidestPlaceholder + 1);
    return count;
}

// `000` and `0.00` mean what they do in a binding of the HUD.
bool ReadZeros(std::string_view options, Placeholder& placeholder) {
    const size_t point = options.find('.');
    if (!options.starts_with('0') || !options.ends_with('0') || point != options.rfind('.') ||
        options.find_first_not_of("0.") != std::string_view::npos)
        return false;
    placeholder.zeros = true;
    placeholder.width = options.size();
    placeholder.precision = point == std::string_view::npos ? 0 : static_cast<int>(options.size() - point - 1);
    return true;
}

bool ReadOptions(std::string_view options, Placeholder& placeholder) {
    if (options.empty() || ReadZeros(options, placeholder)) return true;
    std::string_view afterFill = options;
    TakeCodePoint(afterFill);
    const std::string_view fill = options.substr(0, options.size() - afterFill.size());
    placeholder.align = TakeOneOf(afterFill, "<>^");
    if (placeholder.align != 0) {
        placeholder.fill = fill;
        options = afterFill;
    } else {
        placeholder.align = TakeOneOf(options, "<>^");
    }
    placeholder.plus = TakeOneOf(options, "+") != 0;
    placeholder.zeros = TakeOneOf(options, "0") != 0;
    placeholder.width = TakeCount(options).value_or(0);
    placeholder.thousands = TakeOneOf(options, ",") != 0;
    if (TakeOneOf(options, ".") != 0) {
        const std::optional<size_t> precision = TakeCount(options);
        if (!precision) return false;
        placeholder.precision = static_cast<int>(*precision);
    }
    placeholder.type = TakeOneOf(options, "dxXbfe");
    return options.empty();
}

void RequireFit(std::string_view written, const Placeholder& placeholder, Shown value) {
    const size_t number = placeholder.index + 1;
    const bool wholeOnly = placeholder.type != 0 && placeholder.type != 'f' && placeholder.type != 'e';
    if (std::max<int64_t>(static_cast<int64_t>(placeholder.width), placeholder.precision) > int64_t{kWidestPlaceholder})
        Fail("format: '{}' passes the limit of {} for a width or a precision", written, kWidestPlaceholder);
    if (wholeOnly && placeholder.precision >= 0) Fail("format: '{}' is a whole number, so it has no decimals", written);
    if (placeholder.thousands && placeholder.type != 0 && placeholder.type != 'd' && placeholder.type != 'f')
        Fail("format: '{}' cannot have commas, which are for plain decimal numbers", written);
    if (wholeOnly && value != Shown::Whole)
        Fail("format: '{}' needs a whole number, which value {} is not{}", written, number,
             value == Shown::Real ? "; '{:.0f}' rounds it" : "");
    if ((placeholder.NeedsNumber() && value >= Shown::Text) || (placeholder.precision >= 0 && value == Shown::Other))
        Fail("format: '{}' needs a number, which value {} is not", written, number);
}

std::string CountOfValues(size_t count) { return fmt::format("{} value{}", count, count == 1 ? "" : "s"); }

} // namespace

void ReadPattern(std::string_view pattern, std::span<const Shown> values, FunctionRef<void(std::string_view)> text,
                 FunctionRef<void(const Placeholder&)> placeholder) {
    size_t next = 0;
    size_t needed = 0;
    bool numbered = false;
    while (!pattern.empty()) {
        const size_t brace = std::min(pattern.find_first_of("{}"), pattern.size());
        const bool doubled = brace + 1 < pattern.size() && pattern[brace + 1] == pattern[brace];
        text(pattern.substr(0, brace + (doubled ? 1 : 0)));
        pattern.remove_prefix(brace + (doubled ? 2 : 0));
        if (doubled || pattern.empty()) continue;

        const size_t close = pattern.find('}');
        if (close == 0 || close == std::string_view::npos)
            Fail("format: a '{0}' has no partner; write '{0}{0}' to show one", pattern[0]);
        const std::string_view written = pattern.substr(0, close + 1);
        std::string_view inside = pattern.substr(1, close - 1);
        pattern.remove_prefix(written.size());
        const std::optional<size_t> index = TakeCount(inside);
        Placeholder read{.index = index ? *index : next++};
        if (!inside.empty() && TakeOneOf(inside, ":") == 0)
            Fail("format: '{}' cannot name a value; write '{{}}', and pass the value after the text", written);
        if (!ReadOptions(inside, read))
            Fail("format: '{}' is not a placeholder such as '{{}}', '{{:03}}', '{{:>8}}' or '{{:.2f}}'", written);
        numbered = numbered || index.has_value();
        if (numbered && next > 0) Fail("format: number all the placeholders, or none");
        needed = std::max(needed, read.index + 1);
        if (read.index >= values.size()) continue;
        RequireFit(written, read, values[read.index]);
        placeholder(read);
    }
    // A translation may have no use for a value, as "a coin" has none for its number.
    if (needed > values.size())
        Fail("format: the text takes {}, but is given {}", CountOfValues(needed), values.size());
}

} // namespace pinion::script
