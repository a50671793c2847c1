#include "script/jit/flow.h"

#include "script/jit/machine.h"

#include <algorithm>

namespace pinion::script::jit {

bool IsConditionalJump(asEBCInstr op) {
    return (op >= asBC_JZ && op <= asBC_JNP) || op == asBC_JLowZ || op == asBC_JLowNZ;
}

Flow::Flow(asIScriptFunction& function) : engine_(*function.GetEngine()) {
    asUINT length = 0;
    start_ = function.GetByteCode(&length);
    depths_.assign(length, kUnreached);
    targets_.assign(length, false);
    waiting_.emplace_back(Instruction(start_), 0);
    while (!waiting_.empty()) {
        const auto [instruction, depth] = waiting_.back();
        waiting_.pop_back();
        Follow(instruction, depth);
    }
}

int Flow::GreatestDepth() const { return *std::max_element(depths_.begin(), depths_.end()); }

void Flow::AddTarget(Instruction target, int depth) {
    targets_[IndexOf(target)] = true;
    waiting_.emplace_back(target, depth);
}

void Flow::Follow(Instruction instruction, int depth) {
    for (; IndexOf(instruction) < Length(); ++instruction) {
        if (Reaches(instruction) && DepthAt(instruction) != depth) sound_ = false;
        if (!sound_ || Reaches(instruction)) return;
        depths_[IndexOf(instruction)] = depth;
        const asEBCInstr op = instruction.Op();
        if (op == asBC_JMP || IsConditionalJump(op)) AddTarget(TargetOf(instruction), depth);
        if (op == asBC_JMPP) {
            for (Instruction row = After(instruction); row.Op() == asBC_JMP; ++row) AddTarget(row, depth);
        }
        // A call through a handle does not say how many arguments it takes, and is left to the interpreter.
        if (op == asBC_JMP || op == asBC_JMPP || op == asBC_RET || op == asBC_CallPtr || op == asBC_CALLBND) return;
        // So are the library's own functions, such as the one that makes a delegate.
        if (op == asBC_CALLSYS && engine_.GetFunctionById(instruction.Int())->GetAuxiliary() == nullptr) return;
        depth += Growth(instruction);
    }
}

int Flow::Growth(Instruction instruction) const {
    switch (instruction.Op()) {
    case asBC_CALL:
    case asBC_CALLINTF:
    case asBC_CALLSYS:
    case asBC_Thiscall1: return -ArgumentSize(*engine_.GetFunctionById(instruction.Int()));
    case asBC_ALLOC: {
        // The place for the new object's address is on the stack, and the object itself is not.
        const int constructor = instruction.Int(1 + kPointerWords);
        return constructor != 0 ? -ArgumentSize(*engine_.GetFunctionById(constructor)) : -kPointerWords;
    }
    default: return asBCInfo[instruction.Op()].stackInc;
    }
}

} // namespace pinion::script::jit
