// Handles, their counts of references, and initialisation lists.
#include "script/jit/x64/translator.h"

#include <algorithm>
#include <cstring>

namespace pinion::script::jit {
namespace {

void AddReferenceTo(asITypeInfo* type, void* object) { type->GetEngine()->AddRefScriptObject(object, type); }
void ReleaseAny(asITypeInfo* type, void* object) { type->GetEngine()->ReleaseScriptObject(object, type); }
void* NewList(size_t size) { return std::memset(Allocate(size), 0, size); }

void* CastObject(const asITypeInfo* type, const void* handle) {
    auto* object = handle != nullptr ? Peek<asIScriptObject*>(handle) : nullptr;
    if (object == nullptr) return nullptr;
    const asITypeInfo* actual = object->GetObjectType();
    if (actual != type && !actual->Implements(type) && !actual->DerivesFrom(type)) return nullptr;
    object->AddRef();
    return object;
}

bool HasFlag(const asITypeInfo& type, asDWORD flags) { return (type.GetFlags() & flags) != 0; }
bool IsCounted(const asITypeInfo& type) { return !HasFlag(type, asOBJ_NOCOUNT | asOBJ_VALUE); }
bool IsNull(const Content& object) { return object == Content::Number(0, kPointerWords); }

const Native* BoundBehaviour(const asITypeInfo& type, asEBehaviours wanted) {
    for (asUINT i = 0; i < type.GetBehaviourCount(); i++) {
        asEBehaviours behaviour{};
        const asIScriptFunction* function = type.GetBehaviourByIndex(i, &behaviour);
        if (function != nullptr && behaviour == wanted) return static_cast<const Native*>(function->GetAuxiliary());
    }
    return nullptr;
}

// Where an object keeps its count, and the collector's mark in the lowest bit.
struct Counter {
    x86::Mem count;
    x86::Mem mark;
};

// AngelScript counts atomically, which a program that only one thread uses at a time has no need of.
std::optional<Counter> CounterOf(const asITypeInfo& type, const x86::Gp& object, const ContainerLayout& containers) {
    if (HasFlag(type, asOBJ_SCRIPT_OBJECT))
        return Counter{x86::dword_ptr(object, asOBJECT_COUNT_OFFSET), x86::byte_ptr(object, asOBJECT_MARK_OFFSET)};
    const Native* native = BoundBehaviour(type, asBEHAVE_ADDREF);
    if (native == nullptr || native->intrinsic != Intrinsic::CountContainer) return std::nullopt;
    return Counter{x86::dword_ptr(object, containers.references), x86::byte_ptr(object, containers.marked)};
}

} // namespace

void Translator::AddReference(asITypeInfo& type, const Content& object) {
    if (IsNull(object)) return;
    const x86::Gp reg = General(object);
    const Label done = a_.newLabel();
    a_.test(reg, reg);
    a_.jz(done);
    if (const std::optional<Counter> counter = CounterOf(type, reg, jit_.Containers())) {
        a_.and_(counter->mark, ~1);
        a_.add(counter->count, 1);
    } else {
        a_.mov(x86::rcx, reg);
        a_.mov(x86::rax, AddressOf(&type));
        CallAside(AddReferenceTo);
    }
    a_.bind(done);
}

void Translator::ReleaseObject(asITypeInfo& type, const Content& object) {
    if (IsNull(object)) return;
    const x86::Gp reg = General(object);
    const Label done = a_.newLabel();
    const Label slow = a_.newLabel();
    a_.test(reg, reg);
    a_.jz(done);
    if (const std::optional<Counter> counter = CounterOf(type, reg, jit_.Containers())) {
        a_.cmp(counter->count, 1);
        a_.jle(slow);
        a_.and_(counter->mark, ~1);
        a_.sub(counter->count, 1);
    } else if (IsVec2(type)) {
        const x86::Mem count = InLevel(offsetof(Registers, spareCount), 4);
        a_.mov(x86::eax, count);
        a_.cmp(x86::eax, Registers::kMostSpares);
        a_.jae(slow);
        a_.mov(x86::ptr(kLevel, x86::rax, 3, offsetof(Registers, spares)), reg);
        a_.inc(x86::eax);
        a_.mov(count, x86::eax);
    } else {
        a_.jmp(slow);
    }
    a_.bind(done);
    const Native* native = BoundBehaviour(type, asBEHAVE_RELEASE);
    const bool isPlain = HasFlag(type, asOBJ_POD) && BoundBehaviour(type, asBEHAVE_DESTRUCT) == nullptr;
    a_.Later(slow, [&a = a_, &type, reg, done, native, isPlain, kept = slots_.InUse()] {
        a.mov(isPlain ? x86::rax : x86::rcx, reg);
        if (!isPlain) a.mov(x86::rax, native != nullptr ? AddressOf(native) : AddressOf(&type));
        a.CallKeeping(kept, isPlain             ? AddressOf(&Release)
                            : native != nullptr ? AddressOf(native->run)
                                                : AddressOf(&ReleaseAny));
        a.jmp(done);
    });
}

// The compiler holds on to a handle for as long as it indexes it or reads a member. That is for nothing if the variable
// is freed before any other reference could be.
bool Translator::IsFreedUnnoticed() const {
    for (Instruction each = next_; !Ways().IsTarget(each) && !Ways().Leaves(each); ++each) {
        switch (each.Op()) {
        case asBC_FREE: return each.Short(0) == now_.Short(0);
        case asBC_CALLSYS:
        case asBC_Thiscall1: {
            const Native* native = CallableNative(*engine_.GetFunctionById(each.Int()));
            if (native == nullptr || native->intrinsic == Intrinsic::None) return false;
            break;
        }
        case asBC_ALLOC:
        case asBC_REFCPY:
        case asBC_RefCpyV:
        case asBC_GETOBJ:
        case asBC_LOADOBJ:
        case asBC_STOREOBJ:
        case asBC_ClrVPtr:
        case asBC_JMPP:
        case asBC_RET: return false;
        default:
            if (IsJump(each.Op()) || IsCall(each.Op())) return false;
        }
    }
    return false;
}

void Translator::AssignVariable() {
    const Content object = Stack(0);
    if (IsCounted(TypeOperand())) {
        ReleaseObject(TypeOperand(), Get(0, kPointerWords));
        if (IsFreedUnnoticed()) {
            uncounted_ = {WordOf(0), &TypeOperand()};
        } else {
            AddReference(TypeOperand(), object);
        }
    }
    Set(0, object);
}

void Translator::AssignHandle() {
    const Content target = Stack(0);
    const Content object = Stack(kPointerWords);
    if (IsCounted(TypeOperand())) {
        ReleaseObject(TypeOperand(), Fetch(target, kPointerWords));
        AddReference(TypeOperand(), object);
    }
    Put(target, object);
}

void Translator::FreeVariable() {
    if (uncounted_.type == nullptr && !HasFlag(TypeOperand(), asOBJ_NOCOUNT))
        ReleaseObject(TypeOperand(), Get(0, kPointerWords));
    uncounted_ = {};
    Set(0, Content::Number(0, kPointerWords));
}

void Translator::CopyObject() {
    const Content target = Object(0);
    const Content source = Object(kPointerWords);
    const int words = now_.Short(0);
    if (words <= 2) {
        Put(target, Fetch(source, words));
    } else {
        const Content from = Pointer(source);
        const Content to = Pointer(target);
        for (int offset = 0; offset < 4 * words; offset += 8) {
            const x86::Gp part = Sized(x86::rax, std::min(4 * words - offset, 8));
            a_.mov(part, At(from.Plus(offset), part.size()));
            a_.mov(At(to.Plus(offset), part.size()), part);
        }
    }
    // The target takes the source's place on the stack.
    slots_.Write(Top() + kPointerWords, target);
}

void Translator::BoxVector(const Content& vector, const Content& target) {
    const x86::Gp box = slots_.NewGeneral(kPointerWords);
    const x86::Mem count = InLevel(offsetof(Registers, spareCount), 4);
    const Label none = a_.newLabel();
    const Label done = a_.newLabel();
    a_.mov(x86::eax, count);
    a_.sub(x86::eax, 1);
    a_.jb(none);
    a_.mov(count, x86::eax);
    a_.mov(box, x86::ptr(kLevel, x86::rax, 3, offsetof(Registers, spares)));
    a_.bind(done);
    a_.Later(none, [&a = a_, box, done, kept = slots_.InUse()] {
        a.mov(x86::eax, sizeof(Vec2));
        a.CallKeeping(kept, AddressOf(&Allocate));
        a.mov(box, x86::rax);
        a.jmp(done);
    });
    Put(In(box), vector);
    Put(target, In(box));
}

bool Translator::TranslateObject() {
    switch (now_.Op()) {
    case asBC_COPY: CopyObject(); break;
    case asBC_FREE: FreeVariable(); break;
    case asBC_LOADOBJ:
        slots_.Write(ObjectWord(), Get(0, kPointerWords));
        Set(0, Content::Number(0, kPointerWords));
        break;
    case asBC_STOREOBJ: Set(0, slots_.Read(ObjectWord(), kPointerWords)); break;
    case asBC_RefCpyV: AssignVariable(); break;
    case asBC_REFCPY: AssignHandle(); break;
    case asBC_Cast: {
        const Content handle = Stack(0);
        const x86::Mem scratch = InLevel(offsetof(Registers, scratch));
        if (Follow(handle, kPointerWords).variable != nullptr) {
            slots_.Store(scratch, Fetch(handle, kPointerWords));
            a_.lea(x86::rcx, scratch);
        } else {
            a_.mov(x86::rcx, General(handle));
        }
        a_.mov(x86::rax, AddressOf(engine_.GetTypeInfoById(now_.Int())));
        CallAside(CastObject);
        slots_.Write(ObjectWord(), Returned());
        break;
    }
    default: return false;
    }
    return true;
}

bool Translator::TranslateList() {
    const auto item = [this] { return Pointer(Get(0, kPointerWords)).Plus(now_.Int()); };
    switch (now_.Op()) {
    case asBC_AllocMem:
        a_.mov(x86::eax, now_.Int());
        CallAside(NewList);
        Set(0, Returned());
        break;
    case asBC_SetListSize:
    case asBC_SetListType: Put(item(), Content::Number(now_.Int(2), 1)); break;
    case asBC_PshListElmnt: Push(item()); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
