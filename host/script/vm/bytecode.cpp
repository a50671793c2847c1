#include "script/vm/bytecode.h"

#include "script/vm/native.h"

namespace pinion::script {
namespace {

constexpr int kPointerDwords = sizeof(void*) / sizeof(asDWORD);

asITypeInfo* TypeOfVariable(const asIScriptFunction& function, int offset) {
    for (asUINT i = 0; const asSFrameVariable* variable = function.GetFrameVariable(i); i++) {
        if (variable->offset == offset) return variable->type;
    }
    int words = (TakesObject(function) ? kPointerDwords : 0) + (ReturnsOnStack(function) ? kPointerDwords : 0);
    for (asUINT i = 0; i < function.GetParamCount(); words += ParameterSize(function, i++)) {
        int typeId = 0;
        function.GetParam(i, &typeId);
        if (-words == offset) return function.GetEngine()->GetTypeInfoById(typeId);
    }
    return nullptr;
}

} // namespace

std::vector<Statement> StatementsOf(asIScriptFunction& function) {
    std::vector<Statement> statements;
    Statement next;
    function.GetByteCode(&next.end);
    for (asUINT i = 0; function.GetStatement(i, &next.begin, &next.line, &next.column); i++) {
        if (!statements.empty()) statements.back().end = next.begin;
        statements.push_back(next);
    }
    return statements;
}

Statement StatementAt(asIScriptFunction& function, asUINT position) {
    for (const Statement& statement : StatementsOf(function)) {
        if (statement.begin <= position && position < statement.end) return statement;
    }
    Statement whole;
    function.GetByteCode(&whole.end);
    return whole;
}

bool IsCall(asEBCInstr op) {
    return op == asBC_CALL || op == asBC_CALLINTF || op == asBC_CALLSYS || op == asBC_Thiscall1 || op == asBC_CallPtr;
}

asIScriptFunction* CalleeOf(asIScriptFunction& caller, Instruction call) {
    if (!IsCall(call.Op())) return nullptr;
    if (call.Op() != asBC_CallPtr) return caller.GetEngine()->GetFunctionById(call.Int());
    const asITypeInfo* funcdef = TypeOfVariable(caller, call.Short(0));
    return funcdef != nullptr ? funcdef->GetFuncdefSignature() : nullptr;
}

Operands VariablesOf(Instruction instruction) {
    const auto first = [&](size_t count, bool writes) {
        Operands operands{{}, count, writes};
        for (size_t i = 0; i < count; i++) operands.variables[i] = instruction.Short(static_cast<int>(i));
        return operands;
    };
    switch (asBCInfo[instruction.Op()].type) {
    case asBCTYPE_wW_rW_rW_ARG: return first(3, true);
    case asBCTYPE_wW_rW_ARG:
    case asBCTYPE_wW_rW_DW_ARG: return first(2, true);
    case asBCTYPE_rW_rW_ARG: return first(2, false);
    case asBCTYPE_wW_ARG:
    case asBCTYPE_wW_W_ARG:
    case asBCTYPE_wW_DW_ARG:
    case asBCTYPE_wW_QW_ARG: return first(1, true);
    case asBCTYPE_rW_ARG:
    case asBCTYPE_rW_DW_ARG:
    case asBCTYPE_rW_QW_ARG:
    case asBCTYPE_rW_W_DW_ARG:
    case asBCTYPE_rW_DW_DW_ARG: return first(1, false);
    default: return {};
    }
}

bool TakesObject(const asIScriptFunction& function) {
    const auto* native = static_cast<const Native*>(function.GetAuxiliary());
    return function.GetObjectType() != nullptr && (native == nullptr || !native->isFactory);
}

bool ReturnsOnStack(const asIScriptFunction& function) {
    asDWORD flags = 0;
    const int typeId = function.GetReturnTypeId(&flags);
    if ((flags & asTM_INOUTREF) != 0 || (typeId & asTYPEID_OBJHANDLE) != 0 || (typeId & asTYPEID_MASK_OBJECT) == 0)
        return false;
    return (function.GetEngine()->GetTypeInfoById(typeId)->GetFlags() & asOBJ_VALUE) != 0;
}

ResultIn ResultOf(const asIScriptFunction& function) {
    asDWORD flags = 0;
    const int typeId = function.GetReturnTypeId(&flags);
    if (typeId == asTYPEID_VOID || ReturnsOnStack(function)) return ResultIn::Neither;
    const bool isObject = (flags & asTM_INOUTREF) == 0 && (typeId & asTYPEID_MASK_OBJECT) != 0;
    return isObject ? ResultIn::ObjectRegister : ResultIn::ValueRegister;
}

int ParameterSize(const asIScriptFunction& function, asUINT index) {
    int typeId = 0;
    asDWORD flags = 0;
    function.GetParam(index, &typeId, &flags);
    if (typeId == -1) return kPointerDwords + 1; // `?&` has a type id after its address.
    if ((flags & asTM_INOUTREF) != 0 || (typeId & asTYPEID_MASK_OBJECT) != 0) return kPointerDwords;
    return function.GetEngine()->GetSizeOfPrimitiveType(typeId) > 4 ? 2 : 1;
}

int ArgumentSize(const asIScriptFunction& function) {
    int size = (TakesObject(function) ? kPointerDwords : 0) + (ReturnsOnStack(function) ? kPointerDwords : 0);
    for (asUINT i = 0; i < function.GetParamCount(); i++) size += ParameterSize(function, i);
    return size;
}

} // namespace pinion::script
