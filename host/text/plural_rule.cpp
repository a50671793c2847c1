#include "text/plural_rule.h"

#include "core/diagnostics.h"
#include "core/parse.h"
#include "core/text.h"

#include <algorithm>
#include <array>

namespace pinion {
namespace {

// Works out an expression of C as it reads it, which is quick enough for one so short.
class PluralEvaluation {
public:
    PluralEvaluation(std::string_view expression, uint64_t n) : rest_(expression), n_(n) {}

    uint64_t Run() {
        const uint64_t value = Choice();
        if (!rest_.empty()) Refuse();
        return value;
    }

private:
    enum class Operation {
        Or,
        And,
        Equal,
        Unequal,
        AtMost,
        AtLeast,
        Less,
        More,
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo
    };
    struct Operator {
        std::string_view symbol;
        int precedence;
    };
    // In the order of Operation.
    // clang-format off
    static constexpr std::array<Operator, 13> kOperators = {{
        {"||", 0}, {"&&", 1}, {"==", 2}, {"!=", 2}, {"<=", 3}, {">=", 3}, {"<", 3}, {">", 3}, {"+", 4}, {"-", 4},
        {"*", 5}, {"/", 5}, {"%", 5}}};
    // clang-format on

    [[noreturn]] void Refuse() const {
        if (rest_.empty()) Fail("the plural expression ends too soon");
        Fail("the plural expression makes no sense at '{}'", rest_.substr(0, 20));
    }
    bool Take(std::string_view symbol) {
        if (!rest_.starts_with(symbol)) return false;
        rest_.remove_prefix(symbol.size());
        return true;
    }

    uint64_t Choice() {
        const uint64_t condition = Binary(0);
        if (!Take("?")) return condition;
        const uint64_t first = Choice();
        if (!Take(":")) Refuse();
        const uint64_t second = Choice();
        return condition != 0 ? first : second;
    }

    uint64_t Binary(int lowest) {
        for (uint64_t value = Operand();;) {
            const auto next = std::ranges::find_if(
                kOperators, [this](const Operator& each) { return rest_.starts_with(each.symbol); });
            if (next == kOperators.end() || next->precedence < lowest) return value;
            Take(next->symbol);
            value = Apply(static_cast<Operation>(next - kOperators.begin()), value, Binary(next->precedence + 1));
        }
    }

    static uint64_t Apply(Operation operation, uint64_t a, uint64_t b) {
        const auto truth = [](bool holds) { return uint64_t{holds ? 1U : 0U}; };
        switch (operation) {
        case Operation::Or: return truth(a != 0 || b != 0);
        case Operation::And: return truth(a != 0 && b != 0);
        case Operation::Equal: return truth(a == b);
        case Operation::Unequal: return truth(a != b);
        case Operation::AtMost: return truth(a <= b);
        case Operation::AtLeast: return truth(a >= b);
        case Operation::Less: return truth(a < b);
        case Operation::More: return truth(a > b);
        case Operation::Add: return a + b;
        case Operation::Subtract: return a - b;
        case Operation::Multiply: return a * b;
        case Operation::Divide: return b != 0 ? a / b : 0;
        default: return b != 0 ? a % b : 0;
        }
    }

    uint64_t Operand() {
        if (Take("n")) return n_;
        if (Take("!")) return Operand() == 0 ? 1 : 0;
        if (Take("(")) {
            const uint64_t value = Choice();
            if (!Take(")")) Refuse();
            return value;
        }
        const size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
        if (digits == 0) Refuse();
        uint64_t value = 0;
        for (const char digit : rest_.substr(0, digits)) value = value * 10 + static_cast<uint64_t>(digit - '0');
        rest_.remove_prefix(digits);
        return value;
    }

    std::string_view rest_;
    uint64_t n_;
};

} // namespace

PluralRule::PluralRule(std::string_view pluralForms) {
    std::string text = ToLower(pluralForms);
    std::erase_if(text, IsSpace);
    const auto valueOf = [&](std::string_view key) {
        const size_t at = text.find(key);
        if (at == std::string::npos) Fail("Plural-Forms is like 'nplurals=2; plural=(n != 1);'");
        const std::string_view rest = std::string_view(text).substr(at + key.size());
        return rest.substr(0, rest.find(';'));
    };
    formCount_ = static_cast<size_t>(ParseInteger(valueOf("nplurals="), 1, kMostForms));
    expression_ = valueOf("plural=");
    if (expression_.size() > kLongestExpression)
        Fail("the plural expression is longer than the limit of {} characters", kLongestExpression);
    constexpr uint64_t kNumbersTried = 200;
    for (uint64_t n = 0; n <= kNumbersTried; n++) {
        if (const uint64_t form = PluralEvaluation(expression_, n).Run(); form >= formCount_)
            Fail("the plural expression gives form {} for {}, but nplurals is {}", form, n, formCount_);
    }
}

size_t PluralRule::FormFor(uint64_t n) const {
    return static_cast<size_t>(std::min<uint64_t>(PluralEvaluation(expression_, n).Run(), formCount_ - 1));
}

} // namespace pinion
