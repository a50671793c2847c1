#include "script/jit/x64/flow.h"

#include "script/jit/machine.h"

#include <algorithm>
#include <string_view>

namespace pinion::script::jit {
namespace {

// Any call in a long cutscene may wait, and each would have all the rest translated anew. In dwords.
constexpr size_t kLongestContinuation = 512;

} // namespace

bool IsJump(asEBCInstr op) { return (op >= asBC_JMP && op <= asBC_JNP) || op == asBC_JLowZ || op == asBC_JLowNZ; }

asIScriptFunction* ConstructorOf(const asIScriptEngine& engine, Instruction alloc) {
    const int id = alloc.Int(1 + kPointerWords);
    return id != 0 ? engine.GetFunctionById(id) : nullptr;
}

bool MakesDelegate(const asIScriptFunction& function) { return std::string_view(function.GetName()) == "$dlgte"; }

int HandleArgumentSize(const asIScriptFunction& signature) {
    return ArgumentSize(signature) - (TakesObject(signature) ? kPointerWords : 0);
}

std::vector<OwnedArgument> OwnedArguments(const asIScriptFunction& function) {
    std::vector<OwnedArgument> owned;
    int words = 0;
    for (asUINT i = 0; i < function.GetParamCount(); words += ParameterSize(function, i++)) {
        int id = 0;
        asDWORD flags = 0;
        function.GetParam(i, &id, &flags);
        if ((flags & asTM_INOUTREF) != 0 || (id & asTYPEID_MASK_OBJECT) == 0) continue;
        asITypeInfo* type = function.GetEngine()->GetTypeInfoById(id);
        if ((type->GetFlags() & asOBJ_NOCOUNT) == 0) owned.push_back({words, type});
    }
    return owned;
}

const Native* CallableNative(const asIScriptFunction& function) {
    const auto* native = static_cast<const Native*>(function.GetAuxiliary());
    if (native == nullptr || native->intrinsic == Intrinsic::NeedsContext) return nullptr;
    const bool releasesAll = native->borrowedHandles == 0 || native->borrowedHandles == OwnedArguments(function).size();
    return releasesAll ? native : nullptr;
}

Flow::Flow(asIScriptFunction& function, size_t entry) : function_(function), entry_(entry) {
    asUINT length = 0;
    start_ = function.GetByteCode(&length);
    places_.resize(length);
    for (const Statement& statement : StatementsOf(function)) {
        if (statement.begin < length) places_[statement.begin].beginsStatement = true;
    }
    FindLoops();
    sound_ = !MayHoldAddresses();
    AddTarget(At(entry), 0);
    while (!waiting_.empty()) {
        const auto [instruction, depth] = waiting_.back();
        waiting_.pop_back();
        Follow(instruction, depth);
    }
}

void Flow::FindLoops() {
    for (const Instruction each : Bytecode(function_)) {
        if (each.Op() == asBC_RET && IndexOf(After(each)) < Length()) returnsOnlyAtEnd_ = false;
        if (!IsJump(each.Op()) || each.Int() >= 0) continue;
        const size_t head = IndexOf(TargetOf(each));
        if (places_[head].isLoopHead) std::erase_if(loops_, [head](const Loop& loop) { return loop.head == head; });
        places_[head].isLoopHead = true;
        loops_.push_back({head, IndexOf(each)});
    }
}

const Flow::Loop* Flow::LoopAround(Instruction instruction) const {
    const size_t index = IndexOf(instruction);
    // They are in the order of their ends.
    const auto found = std::find_if(loops_.begin(), loops_.end(),
                                    [index](const Loop& loop) { return loop.head <= index && index <= loop.end; });
    return found != loops_.end() ? &*found : nullptr;
}

// A variable can be kept in a register only if every use of its address is seen. None outlasts its statement.
bool Flow::MayHoldAddresses() const {
    size_t first = entry_;
    while (first > 0 && !places_[first].beginsStatement) first--;
    bool taken = false;
    for (Instruction each = At(first); IndexOf(each) < entry_; ++each) {
        const asEBCInstr op = each.Op();
        taken = taken || op == asBC_PSF || op == asBC_LDV || op == asBC_LoadVObjR || op == asBC_GETREF;
        // This one comes only between statements.
        if (op == asBC_SUSPEND) taken = false;
    }
    return taken;
}

void Flow::AddTarget(Instruction target, int depth) {
    places_[IndexOf(target)].isTarget = true;
    waiting_.emplace_back(target, depth);
}

void Flow::Follow(Instruction instruction, int depth) {
    for (; IndexOf(instruction) < Length(); ++instruction) {
        if (Reaches(instruction) && DepthAt(instruction) != depth) sound_ = false;
        if (!sound_ || Reaches(instruction)) return;
        Place& place = places_[IndexOf(instruction)];
        place.depth = depth;
        place.leaves = NeedsInterpreter(instruction);
        const asEBCInstr op = instruction.Op();
        if (IsJump(op)) AddTarget(TargetOf(instruction), depth);
        if (op == asBC_JMPP) {
            for (Instruction row = After(instruction); row.Op() == asBC_JMP; ++row) AddTarget(row, depth);
        }
        if (place.leaves || op == asBC_JMP || op == asBC_JMPP || op == asBC_RET) return;
        depth += Growth(instruction);
    }
}

bool Flow::NeedsInterpreter(Instruction instruction) const {
    switch (instruction.Op()) {
    case asBC_CALLBND: return true;
    case asBC_CallPtr: return CalleeOf(function_, instruction) == nullptr;
    case asBC_CALLSYS:
    case asBC_Thiscall1: {
        const asIScriptFunction& callee = *CalleeOf(function_, instruction);
        return CallableNative(callee) == nullptr && !MakesDelegate(callee);
    }
    case asBC_CALL:
    case asBC_CALLINTF:
        return entry_ > 0 && IndexOf(instruction) > entry_ + kLongestContinuation && LoopAround(instruction) == nullptr;
    default: return false;
    }
}

int Flow::Growth(Instruction instruction) const {
    if (instruction.Op() == asBC_ALLOC) {
        // The place for the new object's address is on the stack, and the object itself is not.
        const asIScriptFunction* constructor = ConstructorOf(*function_.GetEngine(), instruction);
        return constructor != nullptr ? -ArgumentSize(*constructor) : -kPointerWords;
    }
    const asIScriptFunction* callee = CalleeOf(function_, instruction);
    if (callee == nullptr) return asBCInfo[instruction.Op()].stackInc;
    if (instruction.Op() == asBC_CallPtr) return -HandleArgumentSize(*callee);
    return MakesDelegate(*callee) ? -2 * kPointerWords : -ArgumentSize(*callee);
}

} // namespace pinion::script::jit
