// Arithmetic and conversions.
#include "script/jit/x64/translator.h"

#include <bit>
#include <cmath>

namespace pinion::script::jit {
namespace {

namespace Id = x86::Inst;

// Each of these gives false where the interpreter might raise an exception. The operands are in the low bytes.
template <class T> bool RealRemainder(uint64_t a, uint64_t b, void* result) {
    if (Peek<T>(&b) == 0) return false;
    Poke<T>(result, std::fmod(Peek<T>(&a), Peek<T>(&b)));
    return true;
}

template <class T, class Exponent> bool RealPower(uint64_t a, uint64_t b, void* result) {
    const T power = libm::Pow(Peek<T>(&a), static_cast<T>(Peek<Exponent>(&b)));
    Poke(result, power);
    return !std::isinf(power);
}

template <class T> bool IntegerPower(uint64_t a, uint64_t b, void* result) {
    const T base = Peek<T>(&a);
    const T exponent = Peek<T>(&b);
    if (exponent < 1 || exponent > 30 || libm::Pow(std::abs(static_cast<double>(base)), exponent) > 1e9) return false;
    T power = 1;
    for (T i = 0; i < exponent; i++) power *= base;
    Poke(result, power);
    return true;
}

template <class T> uint64_t FromUnsigned64(uint64_t number) {
    uint64_t bits = 0;
    Poke(&bits, static_cast<T>(number));
    return bits;
}

} // namespace

asmjit::Operand Translator::IntegerSource(const Content& content) {
    if (content.IsNumber() && content.number == static_cast<int32_t>(content.number))
        return asmjit::Imm(content.number);
    return General(content);
}

asmjit::Operand Translator::RealSource(const Content& content) {
    if (!content.IsNumber()) return slots_.Vector(content);
    return a_.Literal(content.words == 1 ? static_cast<uint32_t>(content.number)
                                         : static_cast<uint64_t>(content.number));
}

Content Translator::CombineIntegers(asmjit::InstId operation, const Content& left, const Content& right) {
    const asmjit::Operand source = IntegerSource(right);
    const x86::Gp result = slots_.TakeGeneral(left);
    a_.emit(operation, result, source);
    return In(result);
}

Content Translator::CombineReals(asmjit::InstId operation, const Content& left, const Content& right) {
    const asmjit::Operand source = RealSource(right);
    const x86::Xmm result = slots_.TakeVector(left);
    a_.emit(operation, result, source);
    return In(result, left.words);
}

void Translator::IntegerOperation(asmjit::InstId operation, int words) {
    const Content left = Get(1, words);
    const Content right = now_.Size() == 3 ? Content::Number(now_.Int(2), 1) : Get(2, words);
    const bool swaps = left.IsNumber() && operation != Id::kIdSub;
    Set(0, swaps ? CombineIntegers(operation, right, left) : CombineIntegers(operation, left, right));
}

void Translator::ChangeInteger(asmjit::InstId operation, int words) {
    const x86::Gp number = slots_.TakeGeneral(Get(0, words));
    a_.emit(operation, number);
    Set(0, In(number));
}

void Translator::StepInteger(int step, uint32_t bytes) {
    const Content pointer = ValueRegister(kPointerWords);
    const int words = static_cast<int>(bytes / 4);
    if (words == 0 || Follow(pointer, words).variable == nullptr) {
        a_.add(At(pointer, bytes), step);
    } else {
        Put(pointer, CombineIntegers(Id::kIdAdd, Fetch(pointer, words), Content::Number(step, words)));
    }
}

void Translator::Shift(asmjit::InstId operation, int words) {
    const Content number = Get(1, words);
    const Content count = Get(2, 1);
    const x86::Gp result = slots_.TakeGeneral(number);
    if (count.IsNumber()) {
        a_.emit(operation, result, count.number & (32 * words - 1));
    } else {
        slots_.Move(In(x86::ecx), count);
        a_.emit(operation, result, x86::cl);
    }
    Set(0, In(result));
}

void Translator::Divide(int words, bool isSigned, bool remainder) {
    const Content left = Get(1, words);
    const Content right = Get(2, words);
    const bool isSafe = right.IsNumber() && right.number > 0;
    if (isSafe && isSigned && words == 1 && right.number > 1)
        return DivideByConstant(General(left), static_cast<int>(right.number), remainder);
    const x86::Gp dividend = Sized(x86::rax, 4 * words);
    const x86::Gp divisor = Sized(x86::rcx, 4 * words);
    slots_.Move(In(divisor), right);
    slots_.Move(In(dividend), left);
    if (!isSafe) StopIfNull(divisor);
    if (isSigned && !isSafe) {
        // Only the lowest number overflows when 1 is taken from it, and only it cannot be divided by -1.
        const Label safe = a_.newLabel();
        a_.cmp(divisor, -1);
        a_.jne(safe);
        a_.cmp(dividend, 1);
        a_.jo(Stop());
        a_.bind(safe);
    }
    if (isSigned) {
        words == 2 ? a_.cqo() : a_.cdq();
        a_.idiv(divisor);
    } else {
        a_.xor_(x86::edx, x86::edx);
        a_.div(divisor);
    }
    const x86::Gp result = slots_.NewGeneral(words);
    a_.mov(result, remainder ? Sized(x86::rdx, 4 * words) : dividend);
    Set(0, In(result));
}

// Multiplies by the reciprocal, in enough bits to be exact for every int, and rounds towards zero.
void Translator::DivideByConstant(const x86::Gp& dividend, int divisor, bool remainder) {
    const int shift = 31 + static_cast<int>(std::bit_width(static_cast<uint32_t>(divisor - 1)));
    const x86::Gp result = slots_.NewGeneral(1);
    a_.movsxd(x86::rax, dividend);
    a_.mov(x86::rcx, (uint64_t{1} << shift) / static_cast<uint64_t>(divisor) + 1);
    a_.imul(x86::rcx, x86::rax);
    a_.sar(x86::rcx, shift);
    a_.sar(x86::eax, 31);
    a_.sub(x86::ecx, x86::eax);
    if (remainder) {
        a_.imul(x86::ecx, x86::ecx, -divisor);
        a_.add(x86::ecx, dividend);
    }
    a_.mov(result, x86::ecx);
    Set(0, In(result));
}

void Translator::Compute(bool (*helper)(uint64_t, uint64_t, void*), int words, int lastWords) {
    const Content left = Get(1, words);
    const Content right = Get(2, lastWords);
    slots_.Move(In(x86::rcx), right);
    slots_.Move(In(x86::rax), left);
    a_.lea(x86::rdx, InLevel(offsetof(Registers, scratch)));
    CallAside(helper, Emitter::Calling::Quiet);
    StopIfNull(x86::al);
    Set(0, slots_.Load(InLevel(offsetof(Registers, scratch), 4 * words)));
}

bool Translator::TranslateInteger() {
    switch (now_.Op()) {
    case asBC_ADDi:
    case asBC_ADDIi: IntegerOperation(Id::kIdAdd, 1); break;
    case asBC_SUBi:
    case asBC_SUBIi: IntegerOperation(Id::kIdSub, 1); break;
    case asBC_MULi:
    case asBC_MULIi: IntegerOperation(Id::kIdImul, 1); break;
    case asBC_BAND: IntegerOperation(Id::kIdAnd, 1); break;
    case asBC_BOR: IntegerOperation(Id::kIdOr, 1); break;
    case asBC_BXOR: IntegerOperation(Id::kIdXor, 1); break;
    case asBC_ADDi64: IntegerOperation(Id::kIdAdd, 2); break;
    case asBC_SUBi64: IntegerOperation(Id::kIdSub, 2); break;
    case asBC_MULi64: IntegerOperation(Id::kIdImul, 2); break;
    case asBC_BAND64: IntegerOperation(Id::kIdAnd, 2); break;
    case asBC_BOR64: IntegerOperation(Id::kIdOr, 2); break;
    case asBC_BXOR64: IntegerOperation(Id::kIdXor, 2); break;
    case asBC_BSLL: Shift(Id::kIdShl, 1); break;
    case asBC_BSRL: Shift(Id::kIdShr, 1); break;
    case asBC_BSRA: Shift(Id::kIdSar, 1); break;
    case asBC_BSLL64: Shift(Id::kIdShl, 2); break;
    case asBC_BSRL64: Shift(Id::kIdShr, 2); break;
    case asBC_BSRA64: Shift(Id::kIdSar, 2); break;
    case asBC_DIVi: Divide(1, true, false); break;
    case asBC_MODi: Divide(1, true, true); break;
    case asBC_DIVu: Divide(1, false, false); break;
    case asBC_MODu: Divide(1, false, true); break;
    case asBC_DIVi64: Divide(2, true, false); break;
    case asBC_MODi64: Divide(2, true, true); break;
    case asBC_DIVu64: Divide(2, false, false); break;
    case asBC_MODu64: Divide(2, false, true); break;
    case asBC_POWi: Compute(IntegerPower<int32_t>, 1, 1); break;
    case asBC_POWu: Compute(IntegerPower<uint32_t>, 1, 1); break;
    case asBC_POWi64: Compute(IntegerPower<int64_t>, 2, 2); break;
    case asBC_POWu64: Compute(IntegerPower<uint64_t>, 2, 2); break;
    case asBC_NEGi: ChangeInteger(Id::kIdNeg, 1); break;
    case asBC_NEGi64: ChangeInteger(Id::kIdNeg, 2); break;
    case asBC_BNOT: ChangeInteger(Id::kIdNot, 1); break;
    case asBC_BNOT64: ChangeInteger(Id::kIdNot, 2); break;
    case asBC_IncVi: ChangeInteger(Id::kIdInc, 1); break;
    case asBC_DecVi: ChangeInteger(Id::kIdDec, 1); break;
    case asBC_INCi8: StepInteger(1, 1); break;
    case asBC_INCi16: StepInteger(1, 2); break;
    case asBC_INCi: StepInteger(1, 4); break;
    case asBC_INCi64: StepInteger(1, 8); break;
    case asBC_DECi8: StepInteger(-1, 1); break;
    case asBC_DECi16: StepInteger(-1, 2); break;
    case asBC_DECi: StepInteger(-1, 4); break;
    case asBC_DECi64: StepInteger(-1, 8); break;
    default: return false;
    }
    return true;
}

void Translator::RealOperation(asmjit::InstId operation, int words) {
    const Content left = Get(1, words);
    const Content right = now_.Size() == 3 ? Content::Number(now_.Int(2), 1) : Get(2, words);
    if (operation == Id::kIdDivss || operation == Id::kIdDivsd) StopIfZero(right);
    Set(0, CombineReals(operation, left, right));
}

// Doubling the bits drops the sign.
void Translator::StopIfZero(const Content& real) {
    if (real.IsNumber() && static_cast<uint64_t>(real.number) << (real.words == 1 ? 33U : 1U) != 0) return;
    const x86::Gp bits = Sized(x86::rax, 4U * real.words);
    slots_.Move(In(bits), real);
    a_.add(bits, bits);
    a_.jz(Stop());
}

void Translator::StepReal(asmjit::InstId operation, int words) {
    const Content pointer = ValueRegister(kPointerWords);
    const int64_t one = words == 1 ? std::bit_cast<int32_t>(1.F) : std::bit_cast<int64_t>(1.0);
    // Not in the variable's own register, since the other part of a Vec2 has yet to be read from there.
    const x86::Xmm number = slots_.Vector(Fetch(pointer, words));
    const x86::Xmm result = slots_.NewVector();
    a_.movaps(result, number);
    a_.emit(operation, result, RealSource(Content::Number(one, words)));
    Put(pointer, In(result, words));
}

bool Translator::TranslateReal() {
    switch (now_.Op()) {
    case asBC_ADDf:
    case asBC_ADDIf: RealOperation(Id::kIdAddss, 1); break;
    case asBC_SUBf:
    case asBC_SUBIf: RealOperation(Id::kIdSubss, 1); break;
    case asBC_MULf:
    case asBC_MULIf: RealOperation(Id::kIdMulss, 1); break;
    case asBC_DIVf: RealOperation(Id::kIdDivss, 1); break;
    case asBC_ADDd: RealOperation(Id::kIdAddsd, 2); break;
    case asBC_SUBd: RealOperation(Id::kIdSubsd, 2); break;
    case asBC_MULd: RealOperation(Id::kIdMulsd, 2); break;
    case asBC_DIVd: RealOperation(Id::kIdDivsd, 2); break;
    case asBC_MODf: Compute(RealRemainder<float>, 1, 1); break;
    case asBC_MODd: Compute(RealRemainder<double>, 2, 2); break;
    case asBC_POWf: Compute(RealPower<float, float>, 1, 1); break;
    case asBC_POWd: Compute(RealPower<double, double>, 2, 2); break;
    case asBC_POWdi: Compute(RealPower<double, int>, 2, 1); break;
    case asBC_NEGf: Set(0, CombineReals(Id::kIdXorps, Get(0, 1), Content::Number(INT32_MIN, 1))); break;
    case asBC_NEGd: Set(0, CombineReals(Id::kIdXorps, Get(0, 2), Content::Number(INT64_MIN, 2))); break;
    case asBC_INCf: StepReal(Id::kIdAddss, 1); break;
    case asBC_DECf: StepReal(Id::kIdSubss, 1); break;
    case asBC_INCd: StepReal(Id::kIdAddsd, 2); break;
    case asBC_DECd: StepReal(Id::kIdSubsd, 2); break;
    default: return false;
    }
    return true;
}

// A conversion of one dword works in place, and one of two names its source second.
void Translator::Widen(asmjit::InstId operation, uint32_t from, int words) {
    const x86::Gp source = General(Converted(now_.Op() == asBC_i64TOi ? 2 : 1));
    const x86::Gp result = slots_.NewGeneral(words);
    a_.emit(operation, operation == Id::kIdMov ? Sized(result, from) : result, Sized(source, from));
    Set(0, In(result));
}

void Translator::Truncate(asmjit::InstId operation, int from, int to, bool isSigned) {
    const x86::Xmm source = slots_.Vector(Converted(from));
    const x86::Gp result = slots_.NewGeneral(to);
    a_.emit(operation, isSigned ? result : Sized(result, 8), source);
    if (!isSigned && to == 1) a_.mov(result, result);
    if (!isSigned && to == 2) {
        // The lowest int64 stands for a real beyond that type's range, which a uint64 may still hold.
        a_.cmp(result, 1);
        a_.jo(Stop());
    }
    Set(0, In(result));
}

void Translator::ToReal(asmjit::InstId operation, int from, int to, bool isSigned) {
    const x86::Gp source = General(Converted(from));
    const x86::Xmm result = slots_.NewVector();
    if (!isSigned && from == 2) {
        a_.mov(x86::rax, source);
        to == 1 ? CallAside(FromUnsigned64<float>) : CallAside(FromUnsigned64<double>);
        a_.movq(result, x86::rax);
    } else {
        // The upper half of a register that holds a dword is zero.
        a_.xorps(result, result);
        a_.emit(operation, result, isSigned ? source : Sized(source, 8));
    }
    Set(0, In(result, to));
}

void Translator::Resize(asmjit::InstId operation, int from, int to) {
    const x86::Xmm number = slots_.TakeVector(Converted(from));
    a_.emit(operation, number, number);
    Set(0, In(number, to));
}

bool Translator::TranslateConversion() {
    switch (now_.Op()) {
    case asBC_sbTOi: Widen(Id::kIdMovsx, 1, 1); break;
    case asBC_swTOi: Widen(Id::kIdMovsx, 2, 1); break;
    case asBC_iTOb:
    case asBC_ubTOi: Widen(Id::kIdMovzx, 1, 1); break;
    case asBC_iTOw:
    case asBC_uwTOi: Widen(Id::kIdMovzx, 2, 1); break;
    case asBC_i64TOi: Widen(Id::kIdMov, 4, 1); break;
    case asBC_uTOi64: Widen(Id::kIdMov, 4, 2); break;
    case asBC_iTOi64: Widen(Id::kIdMovsxd, 4, 2); break;
    case asBC_fTOi: Truncate(Id::kIdCvttss2si, 1, 1, true); break;
    case asBC_dTOi: Truncate(Id::kIdCvttsd2si, 2, 1, true); break;
    case asBC_fTOi64: Truncate(Id::kIdCvttss2si, 1, 2, true); break;
    case asBC_dTOi64: Truncate(Id::kIdCvttsd2si, 2, 2, true); break;
    case asBC_fTOu: Truncate(Id::kIdCvttss2si, 1, 1, false); break;
    case asBC_dTOu: Truncate(Id::kIdCvttsd2si, 2, 1, false); break;
    case asBC_fTOu64: Truncate(Id::kIdCvttss2si, 1, 2, false); break;
    case asBC_dTOu64: Truncate(Id::kIdCvttsd2si, 2, 2, false); break;
    case asBC_iTOf: ToReal(Id::kIdCvtsi2ss, 1, 1); break;
    case asBC_uTOf: ToReal(Id::kIdCvtsi2ss, 1, 1, false); break;
    case asBC_iTOd: ToReal(Id::kIdCvtsi2sd, 1, 2); break;
    case asBC_uTOd: ToReal(Id::kIdCvtsi2sd, 1, 2, false); break;
    case asBC_i64TOf: ToReal(Id::kIdCvtsi2ss, 2, 1); break;
    case asBC_i64TOd: ToReal(Id::kIdCvtsi2sd, 2, 2); break;
    case asBC_u64TOf: ToReal(Id::kIdCvtsi2ss, 2, 1, false); break;
    case asBC_u64TOd: ToReal(Id::kIdCvtsi2sd, 2, 2, false); break;
    case asBC_fTOd: Resize(Id::kIdCvtss2sd, 1, 2); break;
    case asBC_dTOf: Resize(Id::kIdCvtsd2ss, 2, 1); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
