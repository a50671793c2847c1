// Entering native code from the engine, and passing frames between it and the interpreter.
#include "script/jit/jit.h"
#include "script/vm/bytecode.h"
#include "script/vm/memory.h"

#include <algorithm>
#include <utility>

namespace pinion::script::jit {
namespace {

constexpr asPWORD kLevelWords = 32 << 10;
// For the outermost function of a context, once native code has finished it.
constexpr asDWORD kReturn = asBC_RET;

void PassArgument(const Routine::Parameter& parameter, const void* value, asDWORD* place) {
    switch (parameter.passing) {
    case Routine::Parameter::Passing::Reference: return Poke(place, value);
    case Routine::Parameter::Passing::Bytes:
        if (parameter.size == 4) return Poke(place, Peek<uint32_t>(value));
        *place = 0;
        std::memcpy(place, value, static_cast<size_t>(parameter.size));
        return;
    case Routine::Parameter::Passing::Handle:
        parameter.type->GetEngine()->AddRefScriptObject(Peek<void*>(value), parameter.type);
        return Poke(place, Peek<void*>(value));
    case Routine::Parameter::Passing::Copy:
        return Poke(place,
                    parameter.type->GetEngine()->CreateScriptObjectCopy(const_cast<void*>(value), parameter.type));
    }
}

// The outermost of the stopped frames is the one that the context stands in.
void AdoptStopped(Level& level, asIScriptContext& context) {
    asSVMRegisters& vm = *context.GetRegisters();
    for (; level.stopped.size() > 1; level.stopped.pop_back()) {
        asDWORD* call = level.stopped.back().instruction;
        const StoppedFrame& callee = level.stopped[level.stopped.size() - 2];
        vm.programPointer = call + Instruction(call).Size();
        vm.stackPointer = callee.base;
        context.PushFrame(callee.function);
    }
    vm.programPointer = level.stopped.front().instruction;
    vm.stackPointer = level.stopped.front().stack;
    vm.valueRegister = level.value;
    vm.objectRegister = nullptr;
    level.stopped.clear();
}

} // namespace

void NoteStop(Registers* registers, const Exits* exits, uint32_t index) noexcept {
    auto& level = static_cast<Level&>(*registers);
    auto* frame = reinterpret_cast<asDWORD*>(level.general[kFrameRegister]);
    const Exits::Exit& previous = exits->list[index - 1];
    const Exits::Exit& exit = exits->list[index];
    for (uint32_t i = previous.slotsEnd; i < exit.slotsEnd; i++) {
        const auto& [word, dirty, content] = exits->slots[i];
        uint64_t bits =
            content.in == Content::In::Vector ? level.vector[content.id] : static_cast<uint64_t>(content.number);
        if (content.in == Content::In::General) bits += level.general[content.id];
        void* machineRegister = word == exits->valueWord ? static_cast<void*>(&level.value) : &level.object;
        std::memcpy(word < exits->valueWord ? frame + word : machineRegister, &bits, size_t{4} * content.words);
    }
    if (const auto [word, type] = exit.uncounted; type != nullptr)
        type->GetEngine()->AddRefScriptObject(Peek<void*>(frame + word), type);
    if (exit.constructorWords >= 0 && level.stopped.empty()) {
        // The constructor has declined, and the interpreter will make an object of its own.
        void* variable = Peek<void*>(frame + exits->frames[previous.framesEnd].stack + exit.constructorWords);
        Peek<asIScriptObject*>(variable)->Release();
        Poke<void*>(variable, nullptr);
    }
    for (uint32_t i = previous.framesEnd; i < exit.framesEnd; i++) {
        const auto& [function, instruction, base, stack] = exits->frames[i];
        level.stopped.push_back({function, const_cast<asDWORD*>(instruction), frame + base, frame + stack});
    }
}

Level& Jit::AddLevel() {
    const UnpooledScope unpooled;
    Level& level = *levels_.emplace_back(std::make_unique<Level>());
    level.jit = this;
    level.fuel = &fuel_;
    level.leave = leave_;
    level.stopped.reserve(8);
    level.context = engine_.CreateContext();
    level.context->SetLineCallback(asFUNCTION(Fuel::Tick), &fuel_, asCALL_CDECL);
    // A context makes its stack when it is first prepared, for whatever function.
    const asPWORD usualSize = engine_.GetEngineProperty(asEP_INIT_STACK_SIZE);
    engine_.SetEngineProperty(asEP_INIT_STACK_SIZE, kLevelWords * sizeof(asDWORD));
    level.context->Prepare(engine_.GetGlobalFunctionByIndex(0));
    level.context->Unprepare();
    engine_.SetEngineProperty(asEP_INIT_STACK_SIZE, usualSize);
    level.top = level.context->GetRegisters()->stackPointer;
    level.stackLimit = level.context->GetStackLimit();
    return level;
}

bool Jit::Entry::Run(Routine& routine, void* object, std::span<const void* const> arguments) {
    asDWORD* frame = level_.top - routine.argumentWords;
    asDWORD* place = frame;
    if (object != nullptr) {
        Poke(place, object);
        place += kPointerWords;
    }
    const size_t count = std::min(arguments.size(), routine.parameters.size());
    for (size_t i = 0; i < count; i++) {
        PassArgument(routine.parameters[i], arguments[i], place);
        place += routine.parameters[i].size > 4 ? 2 : 1;
    }
    if (place != level_.top) std::fill(place, level_.top, 0);
    return level_.jit->gate_(&level_, frame, &routine.code) == 0 || HandOver(level_, routine, object);
}

int Jit::Entry::Execute(asIScriptContext& context) {
    if (context.GetState() == asEXECUTION_SUSPENDED) level_.jit->RunFrames(level_, context);
    return level_.jit->Alternate(level_, context);
}

bool Jit::HandOver(Level& level, Routine& routine, void* object) {
    level.jit->handovers_++;
    level.interpreted = true;
    asIScriptContext& context = *level.context;
    // Setting the context up clears the arguments and some of the variables.
    asDWORD* frame = level.top - routine.argumentWords;
    asDWORD* bottom = level.stopped.empty() ? frame : std::min(frame, level.stopped.front().stack);
    level.savedStack.assign(bottom, level.top);
    context.Prepare(routine.function);
    if (object != nullptr) context.SetObject(object);
    if (!level.stopped.empty()) {
        context.SuspendAt(0);
        AdoptStopped(level, context);
    }
    std::copy(level.savedStack.begin(), level.savedStack.end(), bottom);
    if (level.jit->Alternate(level, context) != asEXECUTION_FINISHED) return false;
    level.object = std::exchange(context.GetRegisters()->objectRegister, nullptr);
    return true;
}

// The interpreter goes first, and always gets at least as far as its next tick.
int Jit::Alternate(Level& level, asIScriptContext& context) {
    while (true) {
        asIScriptContext* outer = std::exchange(fuel_.awaited, &context);
        const int state = context.Execute();
        if (std::exchange(fuel_.awaited, outer) != nullptr || state != asEXECUTION_SUSPENDED) return state;
        // It counts a tick whenever it returns, which it would not have done here by itself.
        fuel_.left++;
        RunFrames(level, context);
    }
}

// Runs the suspended context's calls from the innermost outward, until the interpreter is needed.
void Jit::RunFrames(Level& level, asIScriptContext& context) {
    asSVMRegisters& vm = *context.GetRegisters();
    const asDWORD* ownLimit = level.stackLimit;
    const int64_t ownSize = level.machineStackSize;
    level.value = vm.valueRegister;
    while (true) {
        Routine& routine = RoutineOf(*context.GetFunction());
        const int callers = static_cast<int>(context.GetCallstackSize()) - 1;
        level.stackLimit = context.GetStackLimit();
        level.machineStackSize = ownSize - int64_t{callers} * kMachineFrameSize;
        if (!RunFrame(level, context, routine)) break;
        vm.valueRegister = level.value;
        vm.objectRegister = routine.returnsHandle ? level.object : nullptr;
        if (callers == 0) {
            vm.programPointer = const_cast<asDWORD*>(&kReturn);
            break;
        }
        context.PopFrame();
        vm.stackPointer += routine.argumentWords;
    }
    level.stackLimit = ownLimit;
    level.machineStackSize = ownSize;
}

// True if the function has returned.
bool Jit::RunFrame(Level& level, asIScriptContext& context, Routine& routine) {
    const asSVMRegisters& vm = *context.GetRegisters();
    if (vm.stackPointer != vm.stackFramePointer - routine.function->GetVariableSpace()) return false;
    const auto position = static_cast<asUINT>(vm.programPointer - routine.function->GetByteCode());
    const void* const* code = &routine.code;
    if (position > 0) {
        const auto [known, isNew] = continuations_.try_emplace(vm.programPointer);
        if (isNew) known->second = Translate(*routine.function, position);
        if (known->second == nullptr) return false;
        code = &known->second;
    }
    // The call has been counted already, and the function's own code counts it too unless it declines.
    const int counted = position == 0 ? 1 : 0;
    fuel_.left += counted;
    if (gate_(&level, vm.stackFramePointer, code) == 0) return true;
    if (level.stopped.empty()) {
        fuel_.left -= counted;
    } else {
        AdoptStopped(level, context);
    }
    return false;
}

void Jit::Clean(Level& level) {
    level.interpreted = false;
    level.context->Unprepare();
}

} // namespace pinion::script::jit
