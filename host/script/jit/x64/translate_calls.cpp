// Calls of script functions, of bound functions and of constructors.
#include "script/jit/x64/translator.h"

#include <algorithm>

namespace pinion::script::jit {
namespace {

// In dwords of bytecode.
constexpr size_t kLongestInlined = 120;
constexpr size_t kMostInlined = 1500;
constexpr int kDeepestInlined = 3;

// Native frames cannot be unwound. The error waits for the interpreter to reach the same call, and is raised there.
bool RunNative(const Native* native, void* self, const char* arguments, void* result) noexcept {
    try {
        native->run(*native, self, arguments, result);
        return true;
    } catch (...) {
        *native->thrown = std::current_exception();
        return false;
    }
}

void* ConstructValue(const Native* constructor, size_t size, const char* arguments) {
    void* memory = Allocate(size);
    if (constructor == nullptr || RunNative(constructor, memory, arguments, nullptr)) return memory;
    Release(memory);
    return nullptr;
}

Routine* RedirectCall(Dispatch* dispatch, void* object) {
    dispatch->method->jit->Redirect(*dispatch, object);
    return dispatch->target;
}

bool RunBoundHandle(Level& level, const asIScriptFunction& function, void* object, const asDWORD* stack) {
    const Native* native = CallableNative(function);
    if (native == nullptr || native->borrowedHandles > 0) return false;
    level.value = 0;
    level.object = nullptr;
    void* result = ResultOf(function) == ResultIn::ObjectRegister ? static_cast<void*>(&level.object) : &level.value;
    if (ReturnsOnStack(function)) {
        result = Peek<void*>(stack);
        stack += kPointerWords;
    }
    return RunNative(native, object, reinterpret_cast<const char*>(stack), result);
}

// Gives what to call for a function handle. A delegate's object goes on top of the arguments.
Routine* ResolveHandle(Registers* registers, asIScriptFunction* handle, Dispatch* dispatch, asDWORD* stack) {
    auto& level = static_cast<Level&>(*registers);
    Jit& jit = *level.jit;
    asIScriptFunction* method = handle->GetDelegateFunction();
    asIScriptFunction& function = method != nullptr ? *method : *handle;
    void* object = handle->GetDelegateObject();
    if (function.GetFuncType() == asFUNC_SYSTEM)
        return RunBoundHandle(level, function, object, stack) ? &jit.Finished() : &jit.Declined();
    if (method != nullptr) {
        Poke(stack - kPointerWords, object);
        return &jit.Find(function, object);
    }
    if (function.GetFuncType() != asFUNC_SCRIPT) return &jit.Declined();
    // A function lasts as long as its program, which a delegate does not.
    *dispatch = {handle, &jit.RoutineOf(function), nullptr};
    return dispatch->target;
}

void* NewDelegate(asIScriptEngine* engine, asIScriptFunction* method, void* object) {
    return engine->CreateDelegate(method, object);
}

// As the instruction ALLOC leaves it: ready for its constructor.
void* NewScriptObject(asITypeInfo* type) {
    void* memory = Allocate((type->GetSize() + 3) & ~3U);
    asPlaceScriptObject(type, memory);
    return memory;
}

int ResultOffset(const asIScriptFunction& callee, bool takesObject) {
    if (!ReturnsOnStack(callee)) return -1;
    return takesObject ? kPointerWords : 0;
}

} // namespace

Content Translator::Returned() {
    const x86::Gp reg = slots_.NewGeneral(kPointerWords);
    a_.mov(reg, x86::rax);
    return In(reg);
}

void Translator::PrepareCall(const asIScriptFunction& callee, int argumentWords, int resultOffset) {
    NeedForExit();
    asDWORD flags = 0;
    callee.GetReturnTypeId(&flags);
    for (int offset = 0; offset < argumentWords; offset++) {
        const Slot* slot = slots_.Find(Top() + offset);
        if (slot == nullptr || !slot->content.IsFrameAddress()) continue;
        const Content address = slot->content;
        const auto [variable, word] = Locate(static_cast<int>(address.number >> 2));
        // A reference that comes back may be this one.
        if (variable == nullptr || (flags & asTM_INOUTREF) != 0) Expose(address);
        if (variable == nullptr || variable->inMemory) continue;
        // A handle that is passed by reference is itself a pointer.
        if (const Slot* held = slots_.Find(word)) Expose(held->content);
        slots_.Spill(word, variable->words);
        offset == resultOffset ? slots_.Overwrite(word, variable->words) : survey_.Need(word, variable->words);
    }
    slots_.Spill(Top(), argumentWords);
    slots_.Overwrite(valueWord_, 2 * kPointerWords);
    slots_.SpillRegisters();
}

void Translator::CallRoutine(int extraWords, const Label& stop) {
    // The calls that are inlined count towards the depth too.
    int inlined = 0;
    for (const Activation* each = activation_->caller; each != nullptr; each = each->caller) inlined++;
    const int frameSize = -4 * (Top() - extraWords);
    if (inlined > 0) a_.sub(x86::rsp, inlined * kMachineFrameSize);
    a_.sub(kFrame, frameSize);
    a_.call(x86::qword_ptr(x86::rax));
    a_.add(kFrame, frameSize);
    if (inlined > 0) a_.add(x86::rsp, inlined * kMachineFrameSize);
    a_.test(x86::eax, x86::eax);
    a_.jnz(stop);
}

Shape* Translator::ShapeToInline(asIScriptFunction& callee) {
    asUINT length = 0;
    callee.GetByteCode(&length);
    if (length > kLongestInlined || inlinedWords_ + length > kMostInlined) return nullptr;
    int depth = 0;
    for (const Activation* each = activation_; each != nullptr; each = each->caller) {
        if (&each->shape.function == &callee || ++depth > kDeepestInlined) return nullptr;
    }
    std::deque<Shape>& known = translation_.callees;
    const auto found = std::ranges::find_if(known, [&](const Shape& shape) { return &shape.function == &callee; });
    Shape& shape = found != known.end() ? *found : known.emplace_back(callee, 0);
    return shape.flow.IsSound() && shape.flow.IsSimple() ? &shape : nullptr;
}

// Its frame lies where the interpreter would put it, so an exit need only say that there is one.
void Translator::Inline(Shape& callee) {
    Tick();
    inlinedWords_ += callee.flow.Length();
    Activation activation{callee, Top(), activation_, callee.flow.At(0)};
    activation_->top = Top();
    const Instruction following = next_;
    activation_ = &activation;
    for (int word = 0; word < callee.argumentWords; word++) {
        const Variable* parameter = callee.VariableAt(word);
        const Slot* slot = slots_.Find(activation.base + word);
        if (parameter == nullptr || !parameter->inMemory || slot == nullptr) continue;
        Expose(slot->content);
        slots_.Spill(activation.base + word, 1);
    }
    Enter(activation);
    TranslateBody(activation);
    activation_ = activation.caller;
    next_ = following;
}

void Translator::CallScript(asIScriptFunction& declared) {
    const bool isVirtual = now_.Op() == asBC_CALLINTF;
    if (isVirtual) Object(0);
    asIScriptFunction* callee = isVirtual ? jit_.OnlyVersionOf(declared) : &declared;
    if (Shape* shape = callee != nullptr ? ShapeToInline(*callee) : nullptr) return Inline(*shape);
    NeedStatement();
    PrepareCall(declared, ArgumentSize(declared), ResultOffset(declared, TakesObject(declared)));
    if (callee == nullptr) return CallVirtual(declared);
    a_.mov(x86::rax, AddressOf(&jit_.RoutineOf(*callee)));
    CallRoutine(0, Stop());
}

void Translator::CallVirtual(asIScriptFunction& method) {
    const Label found = a_.newLabel();
    const Label other = a_.newLabel();
    a_.mov(x86::rsi, slots_.Home(Top(), kPointerWords));
    a_.mov(x86::rdi, survey_.IsDone() ? AddressOf(&jit_.AddDispatch(&jit_.RoutineOf(method))) : 0);
    a_.mov(x86::rcx, x86::ptr(x86::rsi, asOBJECT_TYPE_OFFSET));
    a_.mov(x86::rax, x86::ptr(x86::rdi, offsetof(Dispatch, target)));
    a_.cmp(x86::rcx, x86::ptr(x86::rdi, offsetof(Dispatch, key)));
    a_.jne(other);
    a_.bind(found);
    a_.Later(other, [&a = a_, found] {
        a.CallOut(AddressOf(&RedirectCall));
        a.jmp(found);
    });
    CallRoutine(0, Stop());
}

void Translator::CallHandle(const asIScriptFunction& signature) {
    const Content handle = Get(0, kPointerWords);
    StopIfNull(handle);
    // Spilling may use rax, but no other register.
    slots_.Move(In(x86::rcx), handle);
    NeedStatement();
    PrepareCall(signature, HandleArgumentSize(signature), ResultOffset(signature, false));
    const Label stop = Stop();
    const Label plain = a_.newLabel();
    const Label done = a_.newLabel();
    a_.mov(x86::rdx, survey_.IsDone() ? AddressOf(&jit_.AddDispatch(nullptr)) : 0);
    a_.mov(x86::rax, x86::ptr(x86::rdx, offsetof(Dispatch, target)));
    a_.cmp(x86::rcx, x86::ptr(x86::rdx, offsetof(Dispatch, key)));
    a_.je(plain);
    a_.mov(x86::rdi, kLevel);
    a_.mov(x86::rsi, x86::rcx);
    a_.lea(x86::rcx, slots_.Home(Top(), 0));
    CallOut(ResolveHandle);
    a_.cmp(x86::byte_ptr(x86::rax, offsetof(Routine, takesObject)), 0);
    a_.je(plain);
    CallRoutine(kPointerWords, stop);
    a_.jmp(done);
    a_.bind(plain);
    CallRoutine(0, stop);
    a_.bind(done);
}

void Translator::CallBound(asIScriptFunction& function) {
    const Native& native = *CallableNative(function);
    if (InlineVectorResult(native.intrinsic) || InlineVectorChange(native.intrinsic) ||
        InlineNumberResult(native.intrinsic) || InlineArray(native.intrinsic, function) || InlineCursor(native) ||
        InlineWorld(native))
        return;

    const bool takesObject = TakesObject(function);
    const ResultIn result = ResultOf(function);
    const int resultOffset = ResultOffset(function, takesObject);
    const int arguments = Top() + (takesObject ? kPointerWords : 0) + (resultOffset >= 0 ? kPointerWords : 0);
    if (takesObject) Object(0);
    PrepareCall(function, ArgumentSize(function), resultOffset);
    if (takesObject) a_.mov(x86::rsi, slots_.Home(Top(), kPointerWords));
    if (resultOffset >= 0) {
        a_.mov(x86::rcx, slots_.Home(Top() + resultOffset, kPointerWords));
    } else {
        a_.lea(x86::rcx, slots_.Home(result == ResultIn::ObjectRegister ? ObjectWord() : valueWord_, 0));
        if (result != ResultIn::Neither) a_.mov(x86::qword_ptr(x86::rcx), 0);
    }
    a_.lea(x86::rdx, slots_.Home(arguments, 0));
    a_.mov(x86::rdi, AddressOf(&native));
    CallOut(RunNative);
    StopIfNull(x86::al);

    asDWORD flags = 0;
    const int typeId = function.GetReturnTypeId(&flags);
    const bool isNumber = result == ResultIn::ValueRegister && (flags & asTM_INOUTREF) == 0;
    if (const int size = isNumber ? engine_.GetSizeOfPrimitiveType(typeId) : 0; size == 1 || size == 2) {
        // A load must be no wider than the store, or it waits for memory.
        const x86::Gp number = slots_.NewGeneral(1);
        a_.movzx(number, InLevel(offsetof(Registers, value), size));
        SetValueRegister(In(number));
    }
    if (native.borrowedHandles == 0) return;
    for (const OwnedArgument& argument : OwnedArguments(function)) {
        a_.mov(x86::rcx, slots_.Home(arguments + argument.words, kPointerWords));
        ReleaseObject(*argument.type, In(x86::rcx));
    }
}

void Translator::MakeDelegate() {
    const Content method = Stack(0);
    slots_.Move(In(x86::rdx), Stack(kPointerWords));
    slots_.Move(In(x86::rcx), method);
    a_.mov(x86::rax, AddressOf(&engine_));
    CallAside(NewDelegate);
    slots_.Write(ObjectWord(), Returned());
}

void Translator::NewValue(const asIScriptFunction* constructor) {
    const Native* native = constructor != nullptr ? CallableNative(*constructor) : nullptr;
    if (constructor != nullptr && (native == nullptr || native->borrowedHandles > 0)) return LeaveToInterpreter();
    const int words = constructor != nullptr ? ArgumentSize(*constructor) - kPointerWords : 0;
    if (const std::optional<Content> vector =
            native != nullptr ? ConstructedVector(native->intrinsic, 0) : std::nullopt)
        return BoxVector(*vector, Stack(words));
    constructor != nullptr ? PrepareCall(*constructor, words, -1) : slots_.SpillRegisters();
    a_.mov(x86::rdi, AddressOf(native));
    a_.mov(x86::esi, (TypeOperand().GetSize() + 3) & ~3U);
    a_.lea(x86::rdx, slots_.Home(Top(), 0));
    CallOut(ConstructValue);
    StopIfNull(x86::rax);
    const Content value = Returned();
    Put(Stack(words), value);
}

void Translator::NewObject(asIScriptFunction& constructor) {
    const int words = ArgumentSize(constructor) - kPointerWords;
    NeedStatement();
    PrepareCall(constructor, words, -1);
    a_.mov(x86::rdi, now_.Long());
    CallOut(NewScriptObject);
    a_.mov(slots_.Home(Top() - kPointerWords, kPointerWords), x86::rax);
    const Content object = Returned();
    Put(Stack(words), object);
    slots_.SpillRegisters();
    a_.mov(x86::rax, AddressOf(&jit_.RoutineOf(constructor)));
    CallRoutine(kPointerWords, Stop(words));
}

bool Translator::TranslateCall() {
    if (now_.Op() == asBC_ALLOC) {
        asIScriptFunction* constructor = ConstructorOf(engine_, now_);
        const bool isScript = (TypeOperand().GetFlags() & asOBJ_SCRIPT_OBJECT) != 0;
        isScript&& constructor != nullptr ? NewObject(*constructor) : NewValue(constructor);
        return true;
    }
    asIScriptFunction* callee = CalleeOf(activation_->shape.function, now_);
    if (callee == nullptr) return false;
    if (now_.Op() == asBC_CallPtr) {
        CallHandle(*callee);
    } else if (now_.Op() == asBC_CALL || now_.Op() == asBC_CALLINTF) {
        CallScript(*callee);
    } else {
        MakesDelegate(*callee) ? MakeDelegate() : CallBound(*callee);
    }
    return true;
}

} // namespace pinion::script::jit
