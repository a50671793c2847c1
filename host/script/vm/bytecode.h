#pragma once

#include "script/vm/angelscript.h"

#include <array>
#include <vector>

namespace pinion::script {

/// One instruction of AngelScript's virtual machine. It is also its own iterator.
class Instruction {
public:
    explicit Instruction(const asDWORD* address) : address_(address) {}

    const asDWORD* Address() const { return address_; }
    asEBCInstr Op() const { return static_cast<asEBCInstr>(*address_ & 0xFFU); }
    int Size() const { return asBCTypeSize[asBCInfo[Op()].type]; }
    /// The 16-bit operands, which are mostly variables' offsets.
    int Short(int index) const { return Peek<int16_t>(reinterpret_cast<const char*>(address_) + 2 + 2 * index); }
    /// The operand that starts this many dwords in.
    int Int(int dword = 1) const { return static_cast<int>(address_[dword]); }
    uint64_t Long() const { return Peek<uint64_t>(address_ + 1); }

    Instruction operator*() const { return *this; }
    void operator++() { address_ += Size(); }
    bool operator==(const Instruction&) const = default;

private:
    const asDWORD* address_;
};

class Bytecode {
public:
    explicit Bytecode(asIScriptFunction& function) : start_(function.GetByteCode(&length_)) {}
    Instruction begin() const { return Instruction(start_); }
    Instruction end() const { return Instruction(start_ + length_); }

private:
    asUINT length_ = 0;
    const asDWORD* start_;
};

struct Statement {
    /// Positions in the bytecode.
    asUINT begin = 0;
    asUINT end = 0;
    /// In the text that AngelScript was given.
    int line = 0;
    int column = 0;
};

/// In the order of the bytecode. Each part of a loop's header counts as one.
std::vector<Statement> StatementsOf(asIScriptFunction& function);
/// The one that holds this position.
Statement StatementAt(asIScriptFunction& function, asUINT position);

bool IsCall(asEBCInstr op);
/// The function that a call names, which for a call through a handle is its funcdef's signature.
/// Null for any other instruction.
asIScriptFunction* CalleeOf(asIScriptFunction& caller, Instruction call);
/// The variables that an instruction names, as offsets below the frame's base. One that it writes comes first.
struct Operands {
    std::array<int, 3> variables{};
    size_t count = 0;
    bool writesFirst = false;
};
Operands VariablesOf(Instruction instruction);

/// Whether the caller passes an object. A bound factory belongs to a type, and yet takes none.
bool TakesObject(const asIScriptFunction& function);
/// Whether the caller passes the address at which the result is to be made.
bool ReturnsOnStack(const asIScriptFunction& function);
/// Where a call leaves its result, unless that is on the stack or there is none.
enum class ResultIn { Neither, ValueRegister, ObjectRegister };
ResultIn ResultOf(const asIScriptFunction& function);
/// In dwords.
int ParameterSize(const asIScriptFunction& function, asUINT index);
/// In dwords, with the object and the result's address.
int ArgumentSize(const asIScriptFunction& function);

} // namespace pinion::script
