// The part of Jit that makes code: the ways into and out of native code, and the translating of a function.
#include "os/system.h"
#include "script/jit/x64/translator.h"

namespace pinion::script::jit {
namespace {

// The routine's frame holds its object and then its argument.
void EmitRunOfCalls(Emitter& a) {
    const auto inCall = [](size_t offset) { return x86::ptr(x86::rdx, static_cast<int32_t>(offset)); };
    const x86::Mem usedInFrame = x86::ptr(x86::rcx, offsetof(Fuel, usedInFrame));
    const Label next = a.newLabel();
    const Label done = a.newLabel();
    a.mov(InLevel(offsetof(Registers, code)), x86::rax);
    a.mov(x86::rdx, InLevel(offsetof(Registers, call)));
    a.bind(next);
    a.mov(InLevel(offsetof(Registers, known)), x86::rdx);
    a.mov(x86::rcx, InLevel(offsetof(Registers, owner)));
    a.mov(x86::rax, inCall(offsetof(HookCall, node)));
    a.mov(x86::ptr(x86::rcx), x86::rax);
    a.mov(x86::eax, inCall(offsetof(HookCall, slot)));
    a.mov(x86::ptr(x86::rcx, offsetof(HookCall, slot)), x86::eax);
    a.mov(x86::rax, inCall(offsetof(HookCall, object)));
    a.mov(x86::ptr(kFrame), x86::rax);
    a.mov(x86::eax, inCall(offsetof(HookCall, argument)));
    a.mov(x86::ptr(kFrame, 4 * kPointerWords), x86::eax);
    a.mov(x86::rax, InLevel(offsetof(Registers, code)));
    a.call(x86::qword_ptr(x86::rax));
    a.test(x86::eax, x86::eax);
    a.jnz(done);
    a.mov(x86::rdx, InLevel(offsetof(Registers, call)));
    a.cmp(x86::rdx, InLevel(offsetof(Registers, known)));
    a.jne(done);
    a.cmp(x86::rdx, InLevel(offsetof(Registers, lastCall)));
    a.je(done);
    a.mov(x86::rcx, InLevel(offsetof(Registers, fuel)));
    a.mov(x86::rsi, usedInFrame);
    a.add(x86::rsi, InLevel(offsetof(Registers, allowance)));
    a.sub(x86::rsi, kFuel);
    a.cmp(x86::rsi, kFrameBudget - kCallBudget);
    a.jg(done);
    a.mov(usedInFrame, x86::rsi);
    a.mov(kFuel, InLevel(offsetof(Registers, allowance)));
    a.add(x86::rdx, sizeof(HookCall));
    a.mov(InLevel(offsetof(Registers, call)), x86::rdx);
    a.jmp(next);
    a.bind(done);
}

bool EmitGate(Emitter& a, bool repeats) {
    // With the return address, an odd number of these keeps the stack aligned.
    std::vector<x86::Gpq> saved = {kFrame, kLevel, kFuel, x86::r14, x86::r15};
    // Windows' callers also count on these two, and on xmm6 and above.
    if (os::kIsWindows) saved.insert(saved.end(), {x86::rdi, x86::rsi});
    constexpr int kFirstSavedVector = 6;
    constexpr int kSavedVectors = os::kIsWindows ? static_cast<int>(kRegisterCount) - kFirstSavedVector : 0;
    const auto arguments =
        os::kIsWindows ? std::array{x86::rcx, x86::rdx, x86::r8} : std::array{x86::rdi, x86::rsi, x86::rdx};

    for (const x86::Gpq& reg : saved) a.push(reg);
    if (os::kIsWindows) a.sub(x86::rsp, 16 * kSavedVectors);
    for (int i = 0; i < kSavedVectors; i++) a.movaps(x86::ptr(x86::rsp, 16 * i), x86::xmm(kFirstSavedVector + i));
    a.mov(kLevel, arguments[0]);
    a.mov(kFrame, arguments[1]);
    a.mov(x86::rax, arguments[2]);
    a.mov(x86::rcx, InLevel(offsetof(Registers, fuel)));
    a.mov(kFuel, x86::ptr(x86::rcx));
    a.mov(x86::rcx, x86::rsp);
    a.sub(x86::rcx, InLevel(offsetof(Registers, machineStackSize)));
    a.mov(InLevel(offsetof(Registers, machineStackLimit)), x86::rcx);
    if (repeats) {
        EmitRunOfCalls(a);
    } else {
        a.call(x86::qword_ptr(x86::rax));
    }
    a.mov(x86::rcx, InLevel(offsetof(Registers, fuel)));
    a.mov(x86::ptr(x86::rcx), kFuel);
    for (int i = 0; i < kSavedVectors; i++) a.movaps(x86::xmm(kFirstSavedVector + i), x86::ptr(x86::rsp, 16 * i));
    if (os::kIsWindows) a.add(x86::rsp, 16 * kSavedVectors);
    for (size_t i = saved.size(); i-- > 0;) a.pop(saved[i]);
    a.ret();
    return true;
}

const void* TranslateRoutine(Routine* routine) {
    const void* code = routine->jit->Translate(*routine->function, 0);
    return routine->code = code != nullptr ? code : routine->jit->Declined().code;
}

bool EmitTranslateFirst(Emitter& a) {
    a.push(x86::rax);
    a.mov(x86::rdi, x86::rax);
    a.CallOut(AddressOf(&TranslateRoutine));
    a.pop(x86::rcx);
    a.jmp(x86::rax);
    return true;
}

// A routine jumps here with its Exits in rcx, and the number of the exit in edx.
bool EmitLeave(Emitter& a) {
    for (uint32_t id = 0; id < kRegisterCount; id++) {
        if ((kAllocatable.general >> id & 1U) != 0 || id == kFrameRegister || id == kThisRegister)
            a.mov(InLevel(offsetof(Registers, general) + 8 * id), x86::gpq(id));
        if ((kAllocatable.vector >> id & 1U) != 0) a.movq(InLevel(offsetof(Registers, vector) + 8 * id), x86::xmm(id));
    }
    a.mov(x86::rdi, kLevel);
    a.mov(x86::rsi, x86::rcx);
    a.CallOut(AddressOf(&NoteStop));
    a.pop(kThis);
    a.mov(x86::eax, 1);
    a.ret();
    return true;
}

const void* AssembleReturn(CodeMemory& memory, int result) {
    return Assemble(memory, [result](Emitter& a) {
        a.mov(x86::eax, result);
        a.ret();
        return true;
    });
}

} // namespace

std::unique_ptr<Jit> Jit::Create(asIScriptEngine& engine, Fuel& fuel, ContainerLayout containers) {
    if (!kMachineIsKnown) return nullptr;
    auto jit = std::make_unique<Jit>(engine, fuel, std::move(containers));
    const bool executable = jit->gate_ != nullptr && jit->repeatingGate_ != nullptr &&
                            jit->translateFirst_ != nullptr && jit->leave_ != nullptr &&
                            jit->finished_.code != nullptr && jit->declined_.code != nullptr;
    return executable ? std::move(jit) : nullptr;
}

Jit::Jit(asIScriptEngine& engine, Fuel& fuel, ContainerLayout containers)
    : engine_(engine), fuel_(fuel), containers_(std::move(containers)),
      gate_(reinterpret_cast<Gate>(Assemble(memory_, [](Emitter& a) { return EmitGate(a, false); }))),
      repeatingGate_(reinterpret_cast<Gate>(Assemble(memory_, [](Emitter& a) { return EmitGate(a, true); }))),
      translateFirst_(Assemble(memory_, &EmitTranslateFirst)), leave_(Assemble(memory_, &EmitLeave)) {
    finished_.code = AssembleReturn(memory_, 0);
    declined_.code = AssembleReturn(memory_, 1);
}

const void* Jit::Translate(asIScriptFunction& function, asUINT position) noexcept {
    Translation translation(*this, function, position);
    if (!translation.root.flow.IsSound()) return nullptr;
    // A variable that turns out to need its place in memory changes what was known, so the survey starts again.
    for (bool settled = false; !settled;) {
        translation.survey.Clear();
        Rehearse([&](Emitter& a) { settled = Translator(translation, a, nullptr).Run(); });
        if (translation.hopeless) return nullptr;
    }
    Exits& exits = exits_.emplace_back();
    return Assemble(memory_, [&](Emitter& a) { return Translator(translation, a, &exits).Run(); });
}

} // namespace pinion::script::jit
