#pragma once

#include "script/vm/bytecode.h"
#include "script/vm/native.h"

#include <cstdint>
#include <vector>

namespace pinion::script::jit {

/// Which of a function's instructions native code can reach from one of them, and how much is on the stack at each.
/// No way leads to a `catch` block or past a wait: those are the interpreter's business.
class Flow {
public:
    /// From the first instruction that a jump leads back to, to the last such jump.
    struct Loop {
        size_t head = 0;
        size_t end = 0;
    };

    Flow(asIScriptFunction& function, size_t entry);

    size_t Length() const { return places_.size(); }
    size_t IndexOf(Instruction instruction) const { return static_cast<size_t>(instruction.Address() - start_); }
    Instruction At(size_t index) const { return Instruction(start_ + index); }
    bool Reaches(Instruction instruction) const { return DepthAt(instruction) != kUnreached; }
    /// In dwords below the variables, before the instruction runs. Below zero once a template's factory
    /// has passed its own arguments on.
    int DepthAt(Instruction instruction) const { return places_[IndexOf(instruction)].depth; }
    bool IsTarget(Instruction instruction) const { return places_[IndexOf(instruction)].isTarget; }
    bool IsLoopHead(Instruction instruction) const { return places_[IndexOf(instruction)].isLoopHead; }
    bool BeginsStatement(Instruction instruction) const { return places_[IndexOf(instruction)].beginsStatement; }
    /// Whether the interpreter must take over there.
    bool Leaves(Instruction instruction) const { return places_[IndexOf(instruction)].leaves; }
    /// The innermost, or null.
    const Loop* LoopAround(Instruction instruction) const;
    /// It has no loop, and returns only at its end.
    bool IsSimple() const { return loops_.empty() && returnsOnlyAtEnd_; }
    /// False if it cannot be translated: the depths do not add up, or the entry is in an awkward part of a statement.
    bool IsSound() const { return sound_; }

private:
    static constexpr int kUnreached = INT32_MIN;

    struct Place {
        int depth = kUnreached;
        bool isTarget = false;
        bool isLoopHead = false;
        bool beginsStatement = false;
        bool leaves = false;
    };

    void FindLoops();
    bool MayHoldAddresses() const;
    void Follow(Instruction instruction, int depth);
    void AddTarget(Instruction target, int depth);
    bool NeedsInterpreter(Instruction instruction) const;
    int Growth(Instruction instruction) const;

    asIScriptFunction& function_;
    const asDWORD* start_;
    size_t entry_;
    std::vector<Place> places_;
    std::vector<Loop> loops_;
    std::vector<std::pair<Instruction, int>> waiting_;
    bool returnsOnlyAtEnd_ = true;
    bool sound_ = true;
};

inline Instruction After(Instruction instruction) { return Instruction(instruction.Address() + instruction.Size()); }
inline Instruction TargetOf(Instruction jump) { return Instruction(After(jump).Address() + jump.Int()); }
bool IsJump(asEBCInstr op);

/// The constructor that an ALLOC calls, or null.
asIScriptFunction* ConstructorOf(const asIScriptEngine& engine, Instruction alloc);
/// AngelScript's own function, which takes a method and an object.
bool MakesDelegate(const asIScriptFunction& function);
/// In dwords: what a call through a handle with this signature takes from the stack.
int HandleArgumentSize(const asIScriptFunction& signature);

struct OwnedArgument {
    int words;
    asITypeInfo* type;
};
/// The counted handles and the objects that a function takes by value, with their places after its object and result.
std::vector<OwnedArgument> OwnedArguments(const asIScriptFunction& function);
/// Null when only the interpreter can call it: it is AngelScript's own, needs a context, or releases only some handles.
const Native* CallableNative(const asIScriptFunction& function);

} // namespace pinion::script::jit
