#pragma once

#include "core/function_ref.h"
#include "script/jit/jit.h"

#include <asmjit/x86.h>

#include <functional>
#include <vector>

namespace pinion::script::jit {

namespace x86 = asmjit::x86;
using asmjit::Label;

// C++ preserves these four. A routine is called with itself in rax and its frame in kFrame. It preserves kFrame, kThis
// and kLevel, and gives zero in eax unless the interpreter must take over.
inline constexpr x86::Gpq kFrame = x86::gpq(kFrameRegister);
inline constexpr x86::Gpq kThis = x86::gpq(kThisRegister);
inline constexpr x86::Gpq kLevel = x86::r12;
/// What is left of the budget. It is in memory only while C++ runs.
inline constexpr x86::Gpq kFuel = x86::r13;

/// A bit for each register, by its number.
struct RegisterSet {
    uint32_t& Of(Content::In kind) { return kind == Content::In::Vector ? vector : general; }
    uint32_t Of(Content::In kind) const { return kind == Content::In::Vector ? vector : general; }
    void Add(const Content& content) { Of(content.in) |= content.TakesRegister() ? 1U << content.id : 0U; }
    bool Has(const Content& content) const {
        return content.TakesRegister() && (Of(content.in) >> content.id & 1U) != 0;
    }

    uint32_t general = 0;
    uint32_t vector = 0;
};

/// Those that hold scripts' values: rsi, rdi, r8 to r11, r14, r15, and xmm3 upward. The rest, which are rax, rcx, rdx
/// and xmm0 to xmm2, are free for use within an instruction.
inline constexpr RegisterSet kAllocatable{0xCFC0, 0xFFF8};

inline x86::Gp Sized(const x86::Gp& reg, uint32_t bytes) {
    if (bytes == 8) return reg.r64();
    if (bytes == 4) return reg.r32();
    return bytes == 2 ? x86::Gp(reg.r16()) : x86::Gp(reg.r8());
}

inline Content In(const x86::Gp& reg) {
    return {Content::In::General, static_cast<uint8_t>(reg.size() / 4), static_cast<uint8_t>(reg.id())};
}
inline Content In(const x86::Xmm& reg, int words) {
    return {Content::In::Vector, static_cast<uint8_t>(words), static_cast<uint8_t>(reg.id())};
}
inline Content In(x86::CondCode condition) { return {Content::In::Flags, 1, static_cast<uint8_t>(condition)}; }

/// A member of the level's Registers.
inline x86::Mem InLevel(size_t offset, uint32_t bytes = 8) {
    return x86::ptr(kLevel, static_cast<int32_t>(offset), bytes);
}
template <class T> uint64_t AddressOf(T* pointer) { return reinterpret_cast<uint64_t>(pointer); }

/// An assembler that knows how native code calls C++, and that can go through the motions without making code.
class Emitter final : public x86::Assembler {
public:
    Emitter(asmjit::CodeHolder& holder, bool silent) : x86::Assembler(&holder), silent_(silent) {}

    asmjit::Error _emit(asmjit::InstId instruction, const asmjit::Operand_& first, const asmjit::Operand_& second,
                        const asmjit::Operand_& third, const asmjit::Operand_* more) override;

    /// These eight bytes, followed by eight zeros.
    x86::Mem Literal(uint64_t bits);
    /// Leaves seldom needed code for the end, out of the way of the rest.
    template <class F> void Later(const Label& label, F code) {
        if (!silent_) later_.emplace_back(label, std::move(code));
    }
    void Finish();

    /// A quiet function changes no node but for where it is, allocates nothing for scripts, and runs none of them.
    enum class Calling : uint8_t { Anything, Quiet };
    /// With up to four arguments in rdi, rsi, rdx and rcx on every system.
    void CallOut(uint64_t function, Calling calling = Calling::Anything);
    /// With up to three arguments in rax, rcx and rdx. These registers are as they were afterwards.
    void CallKeeping(RegisterSet kept, uint64_t function, Calling calling = Calling::Anything);

private:
    const bool silent_;
    std::vector<std::pair<uint64_t, Label>> literals_;
    std::vector<std::pair<Label, std::function<void()>>> later_;
};

/// Null when the code could not be made, or `emit` gave false.
void* Assemble(CodeMemory& memory, FunctionRef<bool(Emitter&)> emit);
/// Has `emit` work with a silent emitter.
void Rehearse(FunctionRef<void(Emitter&)> emit);

} // namespace pinion::script::jit
