// The fields of nodes, components and services, read and written where they lie. These make the same checks as
// bindings/described_calls.cpp, and leave it to that to say what is wrong.
#include "script/jit/x64/translator.h"
#include "world/state_layout.h"
#include "world/world.h"

#include <bit>

namespace pinion::script::jit {
namespace {

// A handle has its node's index in the low bits, then a component's ordinal, and the generation in the upper half.
constexpr uint32_t kOrdinalShift = 24;
constexpr uint32_t kIndexMask = (1U << kOrdinalShift) - 1;

x86::Mem Begin(const x86::Gp& owner, int vector) { return x86::qword_ptr(owner, vector); }
x86::Mem End(const x86::Gp& owner, int vector) { return x86::qword_ptr(owner, vector + StateLayout::kVectorEnd); }

// It has to be listed as moved.
void MoveWatched(uint64_t handle, World* const* world, uint64_t position) {
    (*world)->SetPosition({static_cast<uint32_t>(handle) & kIndexMask, static_cast<uint32_t>(handle >> 32U)},
                          Peek<Vec2>(&position));
}

uint64_t Twice(float number) { return std::bit_cast<uint32_t>(number) * uint64_t{0x1'0000'0001}; }

} // namespace

void Translator::FindWorld(const Native& native) {
    a_.mov(x86::rcx, AddressOf(native.sandbox->PlaceOfOpenWorld()));
    a_.mov(x86::rcx, x86::ptr(x86::rcx));
    StopIfNull(x86::rcx);
}

// A null handle leads to the root, which is never alive.
void Translator::FindPose(const x86::Gp& handle, const Label& gone) {
    a_.mov(x86::eax, handle.r32());
    a_.and_(x86::eax, kIndexMask);
    a_.imul(x86::eax, x86::eax, sizeof(NodePose));
    a_.add(x86::rax, Begin(x86::rcx, StateLayout::kPoses));
    a_.cmp(x86::rax, End(x86::rcx, StateLayout::kPoses));
    a_.jae(gone);
    a_.mov(x86::rdx, handle);
    a_.shr(x86::rdx, 32);
    a_.cmp(x86::edx, x86::dword_ptr(x86::rax, offsetof(NodePose, generation)));
    a_.jne(gone);
    a_.cmp(x86::byte_ptr(x86::rax, offsetof(NodePose, alive)), 0);
    a_.je(gone);
}

// This one leaves the store in rcx.
void Translator::FindComponent(const Description& type, const x86::Gp& handle, const Label& gone) {
    a_.mov(x86::rcx, Begin(x86::rcx, StateLayout::kStores));
    a_.mov(x86::rcx, x86::ptr(x86::rcx, static_cast<int32_t>(8 * type.typeSlot)));
    a_.mov(x86::eax, handle.r32());
    a_.and_(x86::eax, kIndexMask);
    a_.shl(x86::eax, 2);
    a_.add(x86::rax, Begin(x86::rcx, StateLayout::kFirstComponents));
    a_.cmp(x86::rax, End(x86::rcx, StateLayout::kFirstComponents));
    a_.jae(gone);
    const Label look = a_.newLabel();
    if (type.allowsSeveral) {
        a_.mov(x86::edx, handle.r32());
        a_.shr(x86::edx, kOrdinalShift);
    }
    a_.bind(look);
    a_.mov(x86::eax, x86::ptr(x86::rax));
    a_.cmp(x86::eax, static_cast<int32_t>(ComponentStore::kNone));
    a_.je(gone);
    if (type.allowsSeveral) {
        const Label next = a_.newLabel();
        a_.sub(x86::edx, 1);
        a_.jae(next);
        a_.Later(next, [&a = a_, look] {
            a.shl(x86::rax, 2);
            a.add(x86::rax, Begin(x86::rcx, StateLayout::kNextComponents));
            a.jmp(look);
        });
    }
    a_.imul(x86::rax, x86::rax, type.size);
    a_.add(x86::rax, x86::ptr(x86::rcx, StateLayout::kComponents));
}

// Mostly it is the running hook's own, which the engine has found already.
void Translator::FindNode(const Native& native, const x86::Gp& handle) {
    const Label found = a_.newLabel();
    a_.mov(x86::rax, InLevel(offsetof(Registers, known)));
    a_.cmp(handle, x86::ptr(x86::rax, offsetof(HookCall, node)));
    a_.mov(x86::rax, x86::ptr(x86::rax, offsetof(HookCall, pose)));
    a_.je(found);
    FindWorld(native);
    FindPose(handle, Stop());
    a_.bind(found);
}

void Translator::FindOwner(const Native& native, const x86::Gp& handle) {
    if (native.intrinsic != Intrinsic::GetField && native.intrinsic != Intrinsic::SetField)
        return FindNode(native, handle);
    const Description& type = *native.Data<Field>().owner;
    FindWorld(native);
    if (type.isService) {
        StopIfNull(handle);
        a_.mov(x86::rax, Begin(x86::rcx, StateLayout::kServices));
        a_.mov(x86::rax, x86::ptr(x86::rax, static_cast<int32_t>(8 * type.typeSlot)));
        return;
    }
    FindPose(handle, Stop());
    FindComponent(type, handle, Stop());
    // Scripts run in the order in which components lie, so in a crowd the next ones will ask for the same field.
    a_.prefetcht0(x86::ptr(x86::rax, static_cast<int32_t>(native.Data<Field>().offset + 2 * type.size)));
}

void Translator::GetField(const Native& native, int offset) {
    const Kind kind = native.Data<Field>().type.kind;
    FindOwner(native, General(Stack(0)));
    if (kind == Kind::Vec2) {
        const Content vector = slots_.Load(x86::qword_ptr(x86::rax, offset));
        Put(Stack(kPointerWords), vector);
    } else if (kind == Kind::Bool) {
        const x86::Gp truth = slots_.NewGeneral(1);
        a_.movzx(truth, x86::byte_ptr(x86::rax, offset));
        SetValueRegister(In(truth));
    } else {
        SetValueRegister(slots_.Load(x86::dword_ptr(x86::rax, offset)));
    }
}

void Translator::StopIfOutOfRange(const Field& field, const x86::Xmm& numbers, int count) {
    // For cmpps. Both are true of a NaN.
    constexpr int kIfNotLess = 5;
    constexpr int kIfNotLessOrEqual = 6;
    const bool isSymmetric = field.min == -field.max && !field.minExcluded;
    if (!isSymmetric) {
        a_.movaps(x86::xmm1, a_.Literal(Twice(field.min)));
        a_.cmpps(x86::xmm1, numbers, field.minExcluded ? kIfNotLess : kIfNotLessOrEqual);
    }
    a_.movaps(x86::xmm0, numbers);
    if (isSymmetric) a_.andps(x86::xmm0, a_.Literal(0x7FFF'FFFF'7FFF'FFFF));
    a_.cmpps(x86::xmm0, a_.Literal(Twice(field.max)), kIfNotLessOrEqual);
    if (!isSymmetric) a_.orps(x86::xmm0, x86::xmm1);
    a_.movmskps(x86::eax, x86::xmm0);
    a_.test(x86::al, (1 << count) - 1);
    a_.jnz(Stop());
}

void Translator::SetField(const Native& native) {
    const auto& field = native.Data<Field>();
    const Kind kind = field.type.kind;
    const x86::Gp handle = General(Stack(0));
    const Content value = kind == Kind::Vec2 ? VectorAt(kPointerWords) : Stack(kPointerWords, 1);
    if (kind == Kind::Int) {
        a_.xorps(x86::xmm2, x86::xmm2);
        a_.cvtsi2ss(x86::xmm2, General(value));
    }
    if (kind != Kind::Bool) StopIfOutOfRange(field, kind == Kind::Int ? x86::xmm2 : slots_.Vector(value), value.words);
    FindOwner(native, handle);
    a_.lea(x86::rcx, x86::ptr(x86::rax, static_cast<int32_t>(field.offset)));
    if (kind == Kind::Bool) {
        slots_.Store(x86::byte_ptr(x86::rcx), Truth(value));
    } else {
        slots_.Store(x86::ptr(x86::rcx, 0, 4U * value.words), value);
    }
}

void Translator::SetPosition(const Native& native) {
    const x86::Gp handle = General(Stack(0));
    const x86::Xmm position = slots_.Vector(VectorAt(kPointerWords));
    StopIfOutOfRange(native.Data<Field>(), position, 2);
    FindNode(native, handle);
    const Label watched = a_.newLabel();
    const Label done = a_.newLabel();
    a_.cmp(x86::byte_ptr(x86::rax, offsetof(NodePose, watched)), 0);
    a_.jne(watched);
    a_.movq(x86::ptr(x86::rax, offsetof(NodePose, position)), position);
    a_.bind(done);
    a_.Later(watched, [&a = a_, &native, handle, position, done, kept = slots_.InUse()] {
        a.mov(x86::rax, handle);
        a.mov(x86::rcx, AddressOf(native.sandbox->PlaceOfOpenWorld()));
        a.movq(x86::rdx, position);
        a.CallKeeping(kept, AddressOf(&MoveWatched), Emitter::Calling::Quiet);
        a.jmp(done);
    });
}

// Whether a node or a component is there, or the handle of a node's first component of a type.
void Translator::Ask(const Native& native) {
    const bool givesHandle = native.intrinsic == Intrinsic::GetComponent;
    const x86::Gp handle = General(Object(0));
    const x86::Gp answer = slots_.NewGeneral(givesHandle ? kPointerWords : 1);
    const Label done = a_.newLabel();
    a_.xor_(answer.r32(), answer.r32());
    FindWorld(native);
    FindPose(handle, givesHandle ? Stop() : done);
    if (native.intrinsic != Intrinsic::IsNodeValid) FindComponent(native.Data<Description>(), handle, done);
    givesHandle ? a_.mov(answer, handle) : a_.mov(answer, 1);
    a_.bind(done);
    slots_.Write(givesHandle ? ObjectWord() : valueWord_, In(answer));
}

bool Translator::InlineWorld(const Native& native) {
    switch (native.intrinsic) {
    case Intrinsic::GetPosition: GetField(native, offsetof(NodePose, position)); break;
    case Intrinsic::GetRotation: GetField(native, offsetof(NodePose, rotation)); break;
    case Intrinsic::GetScale: GetField(native, offsetof(NodePose, scale)); break;
    case Intrinsic::GetField: GetField(native, static_cast<int>(native.Data<Field>().offset)); break;
    case Intrinsic::SetPosition: SetPosition(native); break;
    case Intrinsic::SetField: SetField(native); break;
    case Intrinsic::GetComponent:
        if (Stack(kPointerWords, 1) != Content::Number(0, 1)) return false;
        [[fallthrough]];
    case Intrinsic::IsNodeValid:
    case Intrinsic::IsComponentValid: Ask(native); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
