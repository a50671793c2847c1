#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pinion {

/// Which of a language's forms goes with a number. By default, that of English.
class PluralRule {
public:
    static constexpr size_t kMostForms = 16;
    static constexpr size_t kLongestExpression = 1000;

    PluralRule() = default;
    /// Reads gettext's `nplurals=2; plural=(n != 1);`. Throws an Error that says what is wrong.
    explicit PluralRule(std::string_view pluralForms);

    size_t FormCount() const { return formCount_; }
    size_t FormFor(uint64_t n) const;

private:
    size_t formCount_ = 2;
    std::string expression_ = "n!=1";
};

} // namespace pinion
