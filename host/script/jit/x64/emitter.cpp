#include "script/jit/x64/emitter.h"

#include "os/system.h"

#include <bit>
#include <utility>

namespace pinion::script::jit {
namespace {

class ErrorNoter final : public asmjit::ErrorHandler {
public:
    void handleError(asmjit::Error /*error*/, const char* /*message*/, asmjit::BaseEmitter* /*origin*/) override {
        failed = true;
    }
    bool failed = false;
};

} // namespace

asmjit::Error Emitter::_emit(asmjit::InstId instruction, const asmjit::Operand_& first, const asmjit::Operand_& second,
                             const asmjit::Operand_& third, const asmjit::Operand_* more) {
    return silent_ ? asmjit::Error{asmjit::kErrorOk} : x86::Assembler::_emit(instruction, first, second, third, more);
}

x86::Mem Emitter::Literal(uint64_t bits) {
    if (silent_) return {};
    for (const auto& [known, label] : literals_) {
        if (known == bits) return x86::ptr(label);
    }
    return x86::ptr(literals_.emplace_back(bits, newLabel()).second);
}

void Emitter::Finish() {
    for (const auto& [label, code] : later_) {
        bind(label);
        code();
    }
    align(asmjit::AlignMode::kData, 16);
    for (const auto& [bits, label] : literals_) {
        bind(label);
        embedUInt64(bits);
        embedUInt64(0);
    }
}

void Emitter::CallOut(uint64_t function, Calling calling) {
    // Windows passes the arguments in other registers, and wants room for them on the stack.
    constexpr int kRoomForFour = 32;
    static_assert(offsetof(Fuel, left) == 0);
    if (calling == Calling::Anything) {
        mov(x86::rax, InLevel(offsetof(Registers, fuel)));
        mov(x86::ptr(x86::rax), kFuel);
        lea(x86::rax, InLevel(offsetof(Registers, noCall)));
        mov(InLevel(offsetof(Registers, known)), x86::rax);
    }
    if (os::kIsWindows) {
        sub(x86::rsp, kRoomForFour);
        mov(x86::r9, x86::rcx);
        mov(x86::r8, x86::rdx);
        mov(x86::rdx, x86::rsi);
        mov(x86::rcx, x86::rdi);
    }
    mov(x86::rax, function);
    call(x86::rax);
    if (os::kIsWindows) add(x86::rsp, kRoomForFour);
    if (calling == Calling::Quiet) return;
    mov(kFuel, InLevel(offsetof(Registers, fuel)));
    mov(kFuel, x86::ptr(kFuel));
}

void Emitter::CallKeeping(RegisterSet kept, uint64_t function, Calling calling) {
    // Every system preserves r12 and above.
    kept.general &= (1U << x86::Gp::kIdR12) - 1;
    const int size = (std::popcount(kept.general) + std::popcount(kept.vector) + 1) / 2 * 16;
    const auto transfer = [&](bool saving) {
        int offset = 0;
        for (uint32_t id = 0; id < kRegisterCount; id++) {
            if ((kept.general >> id & 1U) != 0) {
                const x86::Mem place = x86::qword_ptr(x86::rsp, std::exchange(offset, offset + 8));
                saving ? mov(place, x86::gpq(id)) : mov(x86::gpq(id), place);
            }
            if ((kept.vector >> id & 1U) != 0) {
                const x86::Mem place = x86::qword_ptr(x86::rsp, std::exchange(offset, offset + 8));
                saving ? movq(place, x86::xmm(id)) : movq(x86::xmm(id), place);
            }
        }
    };
    if (size > 0) sub(x86::rsp, size);
    transfer(true);
    mov(x86::rdi, x86::rax);
    mov(x86::rsi, x86::rcx);
    CallOut(function, calling);
    transfer(false);
    if (size > 0) add(x86::rsp, size);
}

void* Assemble(CodeMemory& memory, FunctionRef<bool(Emitter&)> emit) {
    ErrorNoter errors;
    asmjit::CodeHolder code;
    code.init(asmjit::Environment(asmjit::Arch::kX64));
    code.setErrorHandler(&errors);
    Emitter emitter(code, false);
    if (!emit(emitter)) return nullptr;
    emitter.Finish();
    if (errors.failed || code.hasUnresolvedLinks()) return nullptr;
    return memory.Add({code.textSection()->data(), code.textSection()->bufferSize()});
}

void Rehearse(FunctionRef<void(Emitter&)> emit) {
    asmjit::CodeHolder code;
    code.init(asmjit::Environment(asmjit::Arch::kX64));
    Emitter emitter(code, true);
    emit(emitter);
}

} // namespace pinion::script::jit
