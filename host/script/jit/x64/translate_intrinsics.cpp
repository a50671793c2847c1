// Bound functions that are done in place. Each follows the order of operations in core/math.h, to give the same bits.
// A method's object is on top of the stack, then the place for a Vec2 result, then the arguments.
// The upper half of a register that holds a Vec2 is never a denormal number, which could be slow to compute with.
#include "script/jit/x64/translator.h"

#include <bit>
#include <cmath>

namespace pinion::script::jit {
namespace {

// For cmpps, and for roundss.
constexpr int kIfLess = 1;
constexpr int kRoundDown = 9;
constexpr int kRoundUp = 10;

uint64_t InBothParts(int64_t bits) { return static_cast<uint32_t>(bits) * uint64_t{0x1'0000'0001}; }

} // namespace

using x86::xmm0;
using x86::xmm1;
using x86::xmm2;

asmjit::Operand Translator::Factor(const Content& number) {
    if (number.IsNumber()) return a_.Literal(InBothParts(number.number));
    a_.pshufd(xmm2, slots_.Vector(number), 0);
    return xmm2;
}

Content Translator::Scale(asmjit::InstId operation, const Content& vector, const Content& factor) {
    const asmjit::Operand both = Factor(factor);
    const x86::Xmm result = slots_.TakeVector(vector);
    a_.emit(operation, result, both);
    return In(result, 2);
}

void Translator::SumOfProducts(const x86::Xmm& target, const asmjit::Operand& other) {
    a_.emit(x86::Inst::kIdMulps, target, other);
    a_.pshufd(xmm1, target, 0xE1);
    a_.addps(target, xmm1);
}

void Translator::LengthInXmm0(const x86::Xmm& vector) {
    a_.movaps(xmm0, vector);
    SumOfProducts(xmm0, xmm0);
    a_.sqrtps(xmm0, xmm0);
}

Content Translator::Normalize(const Content& vector) {
    const x86::Xmm result = slots_.TakeVector(vector);
    LengthInXmm0(result);
    a_.divps(result, xmm0);
    a_.xorps(xmm1, xmm1);
    a_.cmpps(xmm1, xmm0, kIfLess);
    a_.andps(result, xmm1);
    return In(result, 2);
}

// With no jump, which would come late and be hard to predict.
Content Translator::LimitLength(const Content& vector, const Content& limit) {
    const asmjit::Operand both = Factor(limit);
    const x86::Xmm result = slots_.TakeVector(vector);
    LengthInXmm0(result);
    if (limit.IsNumber() && limit.number > 0 && limit.number < std::bit_cast<int32_t>(HUGE_VALF)) {
        // A length that is within the limit, or is NaN, gives a factor of exactly 1.
        a_.emit(x86::Inst::kIdMovaps, xmm1, both);
        a_.maxps(xmm0, xmm1);
        a_.divps(xmm1, xmm0);
        a_.mulps(result, xmm1);
        return In(result, 2);
    }
    if (limit.IsNumber()) a_.emit(x86::Inst::kIdMovaps, xmm2, both);
    // A mask of `max(0, limit) < length`, which is false for a NaN.
    a_.xorps(xmm1, xmm1);
    a_.maxps(xmm1, xmm2);
    a_.cmpps(xmm1, xmm0, kIfLess);
    a_.divps(xmm2, xmm0);
    a_.mulps(xmm2, result);
    a_.andps(xmm2, xmm1);
    a_.andnps(xmm1, result);
    a_.orps(xmm1, xmm2);
    a_.movaps(result, xmm1);
    return In(result, 2);
}

bool Translator::InlineVectorResult(Intrinsic intrinsic) {
    if (intrinsic < Intrinsic::Vec2Add || intrinsic > Intrinsic::Vec2DirectionTo) return false;
    constexpr int kArgument = 2 * kPointerWords;
    const Content self = Fetch(Object(0), 2);
    const Content target = Stack(kPointerWords);
    switch (intrinsic) {
    case Intrinsic::Vec2Add: Put(target, CombineReals(x86::Inst::kIdAddps, self, VectorAt(kArgument))); break;
    case Intrinsic::Vec2Subtract: Put(target, CombineReals(x86::Inst::kIdSubps, self, VectorAt(kArgument))); break;
    case Intrinsic::Vec2Multiply: Put(target, CombineReals(x86::Inst::kIdMulps, self, VectorAt(kArgument))); break;
    case Intrinsic::Vec2Negate:
        Put(target,
            CombineReals(x86::Inst::kIdXorps, self, Content::Number(static_cast<int64_t>(InBothParts(INT32_MIN)), 2)));
        break;
    case Intrinsic::Vec2Scale: Put(target, Scale(x86::Inst::kIdMulps, self, Stack(kArgument, 1))); break;
    case Intrinsic::Vec2Divide: {
        const Content divisor = Stack(kArgument, 1);
        StopIfZero(divisor);
        Put(target, Scale(x86::Inst::kIdDivps, self, divisor));
        break;
    }
    case Intrinsic::Vec2Normalized: Put(target, Normalize(self)); break;
    case Intrinsic::Vec2LimitLength: Put(target, LimitLength(self, Stack(kArgument, 1))); break;
    default: Put(target, Normalize(CombineReals(x86::Inst::kIdSubps, VectorAt(kArgument), self)));
    }
    return true;
}

std::optional<Content> Translator::ConstructedVector(Intrinsic intrinsic, int offset) {
    if (intrinsic == Intrinsic::Vec2Zero) return Content::Number(0, 2);
    if (intrinsic == Intrinsic::Vec2Copy) return VectorAt(offset);
    if (intrinsic != Intrinsic::Vec2FromParts) return std::nullopt;
    const Content x = Stack(offset, 1);
    const Content y = Stack(offset + 1, 1);
    if (x.IsNumber() && y.IsNumber())
        return Content::Number(static_cast<int64_t>(static_cast<uint64_t>(y.number) << 32U) | (x.number & UINT32_MAX),
                               2);
    const Content both = CombineReals(x86::Inst::kIdUnpcklps, x, y);
    a_.movq(x86::xmm(both.id), x86::xmm(both.id));
    return In(x86::xmm(both.id), 2);
}

bool Translator::InlineVectorChange(Intrinsic intrinsic) {
    if (intrinsic < Intrinsic::Vec2Zero || intrinsic > Intrinsic::Vec2ScaleAssign) return false;
    const Content self = Object(0);
    if (const std::optional<Content> made = ConstructedVector(intrinsic, kPointerWords)) {
        Put(self, *made);
        return true;
    }
    const Content old = Fetch(self, 2);
    if (intrinsic == Intrinsic::Vec2ScaleAssign) {
        Put(self, Scale(x86::Inst::kIdMulps, old, Stack(kPointerWords, 1)));
    } else {
        const asmjit::InstId operation =
            intrinsic == Intrinsic::Vec2AddAssign ? x86::Inst::kIdAddps : x86::Inst::kIdSubps;
        Put(self, CombineReals(operation, old, VectorAt(kPointerWords)));
    }
    SetValueRegister(self);
    return true;
}

Content Translator::Measure(const Content& left, const Content& right, bool root) {
    const asmjit::Operand other = RealSource(right);
    const x86::Xmm result = slots_.TakeVector(left);
    SumOfProducts(result, other);
    if (root) a_.sqrtss(result, result);
    return In(result, 1);
}

bool Translator::InlineNumberResult(Intrinsic intrinsic) {
    const auto change = [this](asmjit::InstId operation, auto... more) {
        const x86::Xmm number = slots_.TakeVector(Stack(0, 1));
        a_.emit(operation, number, number, more...);
        SetValueRegister(In(number, 1));
    };
    switch (intrinsic) {
    case Intrinsic::Vec2Length:
    case Intrinsic::Vec2LengthSquared: {
        const Content self = Fetch(Object(0), 2);
        SetValueRegister(Measure(self, self, intrinsic == Intrinsic::Vec2Length));
        break;
    }
    case Intrinsic::Vec2Distance: {
        const Content self = Fetch(Object(0), 2);
        const Content offset = CombineReals(x86::Inst::kIdSubps, VectorAt(kPointerWords), self);
        SetValueRegister(Measure(offset, offset, true));
        break;
    }
    case Intrinsic::Vec2Dot: {
        const Content self = Fetch(Object(0), 2);
        SetValueRegister(Measure(self, VectorAt(kPointerWords), false));
        break;
    }
    case Intrinsic::SquareRoot: change(x86::Inst::kIdSqrtss); break;
    case Intrinsic::Floor:
    case Intrinsic::Ceiling:
        if (!asmjit::CpuInfo::host().features().x86().hasSSE4_1()) return false;
        change(x86::Inst::kIdRoundss, intrinsic == Intrinsic::Floor ? kRoundDown : kRoundUp);
        break;
    case Intrinsic::Absolute:
        SetValueRegister(CombineReals(x86::Inst::kIdAndps, Stack(0, 1), Content::Number(INT32_MAX, 1)));
        break;
    case Intrinsic::Minimum:
    case Intrinsic::Maximum: {
        // Like std::min and std::max, these give the first argument for a tie or a NaN.
        const Content first = Stack(0, 1);
        const asmjit::InstId operation = intrinsic == Intrinsic::Minimum ? x86::Inst::kIdMinss : x86::Inst::kIdMaxss;
        SetValueRegister(CombineReals(operation, Stack(1, 1), first));
        break;
    }
    case Intrinsic::IntMinimum:
    case Intrinsic::IntMaximum: {
        const x86::Gp other = General(Stack(1, 1));
        const x86::Gp result = slots_.TakeGeneral(Stack(0, 1));
        a_.cmp(other, result);
        intrinsic == Intrinsic::IntMinimum ? a_.cmovl(result, other) : a_.cmovg(result, other);
        SetValueRegister(In(result));
        break;
    }
    default: return false;
    }
    return true;
}

bool Translator::InlineArray(Intrinsic intrinsic, const asIScriptFunction& function) {
    if (intrinsic < Intrinsic::ArrayAt || intrinsic > Intrinsic::ArrayIndex) return false;
    const ContainerLayout& layout = jit_.Containers();
    const x86::Gp array = General(Object(0));
    const x86::Mem size = x86::dword_ptr(array, layout.size);
    if (intrinsic == Intrinsic::ArrayLength) {
        SetValueRegister(slots_.Load(size));
        return true;
    }
    const Content position = Stack(kPointerWords, 1);
    if (intrinsic == Intrinsic::ArrayIndex) {
        SetValueRegister(position);
        return true;
    }
    const x86::Gp index = General(position);
    a_.cmp(index, size);
    if (intrinsic == Intrinsic::ArrayEnded) {
        SetValueRegister(In(x86::CondCode::kAE));
        return true;
    }
    a_.jae(Stop());
    const ContainerLayout::Element element = jit_.Containers().elementOf(function.GetObjectType()->GetSubTypeId());
    const x86::Gp address = slots_.NewGeneral(kPointerWords);
    a_.mov(address, x86::ptr(array, layout.cells));
    x86::Mem cell = x86::ptr(address, x86::rax);
    if (std::has_single_bit(element.cellSize) && element.cellSize <= 8) {
        cell = x86::ptr(address, index.r64(), std::countr_zero(element.cellSize));
    } else {
        a_.imul(x86::rax, index.r64(), element.cellSize);
    }
    element.indirect ? a_.mov(address, cell) : a_.lea(address, cell);
    SetValueRegister(In(address));
    return true;
}

// The cursor of a `foreach`, which is in its container's list for as long as the loop lasts.
bool Translator::InlineCursor(const Native& native) {
    const Intrinsic intrinsic = native.intrinsic;
    if (intrinsic < Intrinsic::CursorNew || intrinsic > Intrinsic::ArrayNext) return false;
    const ContainerLayout& layout = jit_.Containers();
    const bool isOfArray = intrinsic == Intrinsic::ArrayBegin || intrinsic == Intrinsic::ArrayNext;
    const Content cursor = Pointer(Stack(isOfArray ? kPointerWords : 0));
    const auto member = [&](int offset, uint32_t bytes = 8) { return At(cursor.Plus(offset), bytes); };
    if (intrinsic == Intrinsic::CursorNew) {
        a_.mov(member(0, 4), 0);
        a_.mov(member(layout.cursorContainer), 0);
        a_.mov(member(layout.nextCursor), 0);
    } else if (intrinsic == Intrinsic::ArrayBegin) {
        const x86::Gp array = General(Object(0));
        a_.cmp(member(layout.cursorContainer), 0);
        a_.jne(Stop());
        a_.mov(member(0, 4), 0);
        a_.mov(member(layout.cursorContainer), array);
        a_.mov(x86::rax, x86::ptr(array, layout.firstCursor));
        a_.mov(member(layout.nextCursor), x86::rax);
        a_.lea(x86::rax, member(0));
        a_.mov(x86::ptr(array, layout.firstCursor), x86::rax);
        SetValueRegister(Content::Number(0, 1));
    } else if (intrinsic == Intrinsic::ArrayNext) {
        // The loop has used the array already, so it is not null.
        const x86::Gp place = slots_.NewGeneral(1);
        a_.mov(place, member(0, 4));
        a_.inc(place);
        a_.mov(member(0, 4), place);
        SetValueRegister(In(place));
    } else {
        // It is first in the list, unless a coroutine has begun a loop of its own meanwhile.
        const Label done = a_.newLabel();
        const Label search = a_.newLabel();
        a_.lea(x86::rcx, member(0));
        a_.mov(x86::rax, member(layout.cursorContainer));
        a_.test(x86::rax, x86::rax);
        a_.jz(done);
        a_.cmp(x86::rcx, x86::ptr(x86::rax, layout.firstCursor));
        a_.jne(search);
        a_.mov(x86::rcx, member(layout.nextCursor));
        a_.mov(x86::ptr(x86::rax, layout.firstCursor), x86::rcx);
        a_.bind(done);
        a_.Later(search, [&a = a_, &native, done, kept = slots_.InUse()] {
            a.mov(x86::rax, AddressOf(&native));
            a.CallKeeping(kept, AddressOf(native.run));
            a.jmp(done);
        });
    }
    return true;
}

} // namespace pinion::script::jit
