// Comparisons, and the jumps and tests that use them. The interpreter puts -1, 0 or 1 in the value register, and 1 when
// a number is NaN. The next instruction is that value's only reader, so here the two share the processor's flags.
#include "script/jit/x64/translator.h"

namespace pinion::script::jit {
namespace {

using Condition = x86::CondCode;

bool IsTest(asEBCInstr op) { return op >= asBC_TZ && op <= asBC_TNP; }
bool ReadsSign(asEBCInstr op) { return op >= asBC_JZ && op <= asBC_TNP; }

// In the order of the jumps and of the tests: zero, not zero, negative, not negative, positive, not positive.
// Reals are compared the other way round, which puts NaN on the side where the interpreter has it.
constexpr std::array<std::array<Condition, 6>, 3> kConditions = {{
    {Condition::kE, Condition::kNE, Condition::kL, Condition::kGE, Condition::kG, Condition::kLE},
    {Condition::kE, Condition::kNE, Condition::kB, Condition::kAE, Condition::kA, Condition::kBE},
    {Condition::kE, Condition::kNE, Condition::kA, Condition::kBE, Condition::kB, Condition::kAE},
}};

Content Negated(const Content& truth) {
    return truth.IsNumber() ? Content::Number(1 - truth.number, 1)
                            : In(x86::negateCond(static_cast<Condition>(truth.id)));
}

} // namespace

void Translator::Branch(Order order, Instruction user) {
    const bool isTest = IsTest(user.Op());
    const Condition condition = kConditions[static_cast<size_t>(order)][user.Op() - (isTest ? asBC_TZ : asBC_JZ)];
    if (order == Order::Real && (condition == Condition::kE || condition == Condition::kNE)) {
        a_.setne(x86::al);
        a_.setp(x86::cl);
        a_.or_(x86::al, x86::cl);
    }
    if (isTest) {
        SetValueRegister(In(condition));
    } else {
        slots_.Overwrite(valueWord_, kPointerWords);
        Jump(TargetOf(user), condition);
    }
}

void Translator::UseComparison(Order order) {
    if (ReadsSign(next_.Op()) && !Ways().IsTarget(next_)) {
        Branch(order, next_);
        ++next_;
        return;
    }
    const auto& conditions = kConditions[static_cast<size_t>(order)];
    const x86::Gp sign = slots_.NewGeneral(1);
    a_.set(conditions[asBC_JP - asBC_JZ], x86::al);
    a_.set(conditions[asBC_JS - asBC_JZ], x86::cl);
    a_.sub(x86::al, x86::cl);
    a_.movsx(sign, x86::al);
    SetValueRegister(In(sign));
}

void Translator::CompareIntegers(Order order, const Content& left, const Content& right) {
    const x86::Gp first = General(left);
    a_.emit(x86::Inst::kIdCmp, first, IntegerSource(right));
    UseComparison(order);
}

void Translator::CompareReals(const Content& left, const Content& right) {
    const x86::Xmm second = slots_.Vector(right);
    a_.emit(left.words == 1 ? x86::Inst::kIdUcomiss : x86::Inst::kIdUcomisd, second, RealSource(left));
    UseComparison(Order::Real);
}

Content Translator::Truth(const Content& content) {
    if (content.IsNumber()) return Content::Number((content.number & 0xFF) != 0 ? 1 : 0, 1);
    if (content.in == Content::In::Flags) return content;
    slots_.SaveFlags();
    const x86::Gp number = General(content);
    a_.test(number.r8(), number.r8());
    return In(Condition::kNE);
}

bool Translator::TranslateComparison() {
    const auto integers = [this](Order order, int words) {
        const Content left = Get(0, words);
        CompareIntegers(order, left, Get(1, words));
    };
    const auto reals = [this](int words) {
        const Content left = Get(0, words);
        CompareReals(left, Get(1, words));
    };
    const auto constant = [this] { return Content::Number(now_.Int(), 1); };
    if (ReadsSign(now_.Op())) {
        const Content sign = ValueRegister(1);
        if (sign.in == Content::In::Flags) {
            Jump(TargetOf(now_), static_cast<Condition>((now_.Op() == asBC_JZ ? Negated(sign) : sign).id));
            return true;
        }
        slots_.SaveFlags();
        a_.cmp(General(sign), 0);
        const Condition condition = kConditions[0][now_.Op() - (IsTest(now_.Op()) ? asBC_TZ : asBC_JZ)];
        IsTest(now_.Op()) ? SetValueRegister(In(condition)) : Jump(TargetOf(now_), condition);
        return true;
    }
    switch (now_.Op()) {
    case asBC_CMPi: integers(Order::Signed, 1); break;
    case asBC_CMPu: integers(Order::Unsigned, 1); break;
    case asBC_CMPi64: integers(Order::Signed, 2); break;
    case asBC_CMPu64:
    case asBC_CmpPtr: integers(Order::Unsigned, 2); break;
    case asBC_CMPIi: CompareIntegers(Order::Signed, Get(0, 1), constant()); break;
    case asBC_CMPIu: CompareIntegers(Order::Unsigned, Get(0, 1), constant()); break;
    case asBC_CMPf: reals(1); break;
    case asBC_CMPd: reals(2); break;
    case asBC_CMPIf: CompareReals(Get(0, 1), constant()); break;
    case asBC_CMPfI: CompareReals(constant(), Get(0, 1)); break;
    case asBC_JLowZ:
    case asBC_JLowNZ: {
        const Content truth = Truth(ValueRegister(1));
        const Content jumps = now_.Op() == asBC_JLowZ ? Negated(truth) : truth;
        if (!jumps.IsNumber()) Jump(TargetOf(now_), static_cast<Condition>(jumps.id));
        if (jumps.IsNumber() && jumps.number != 0) Jump(TargetOf(now_));
        break;
    }
    case asBC_ClrHi: {
        const Content value = ValueRegister(1);
        const Content cleared = value.in == Content::In::Flags ? value : In(slots_.NewGeneral(1));
        if (value.in != Content::In::Flags) a_.movzx(x86::gpd(cleared.id), slots_.General(value).r8());
        SetValueRegister(cleared);
        break;
    }
    case asBC_NOT: Set(0, Negated(Truth(Get(0, 1)))); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
