#include "script/bytecode.h"

namespace pinion::script {
namespace {

constexpr int kPointerDwords = sizeof(void*) / sizeof(asDWORD);

int VariableOperands(asEBCInstr op) {
    switch (asBCInfo[op].type) {
    case asBCTYPE_wW_rW_rW_ARG: return 3;
    case asBCTYPE_wW_rW_ARG:
    case asBCTYPE_rW_rW_ARG:
    case asBCTYPE_wW_rW_DW_ARG: return 2;
    case asBCTYPE_wW_ARG:
    case asBCTYPE_rW_ARG:
    case asBCTYPE_wW_W_ARG:
    case asBCTYPE_wW_DW_ARG:
    case asBCTYPE_rW_DW_ARG:
    case asBCTYPE_wW_QW_ARG:
    case asBCTYPE_rW_QW_ARG:
    case asBCTYPE_rW_W_DW_ARG:
    case asBCTYPE_rW_DW_DW_ARG: return 1;
    default: return 0;
    }
}

} // namespace

int HighestVariable(asIScriptFunction& function) {
    int highest = 0;
    for (const Instruction instruction : Bytecode(function)) {
        for (int i = 0; i < VariableOperands(instruction.Op()); i++) highest = std::max(highest, instruction.Short(i));
    }
    return highest;
}

bool ReturnsOnStack(const asIScriptFunction& function) {
    asDWORD flags = 0;
    const int typeId = function.GetReturnTypeId(&flags);
    if ((flags & asTM_INOUTREF) != 0 || (typeId & asTYPEID_OBJHANDLE) != 0 || (typeId & asTYPEID_MASK_OBJECT) == 0)
        return false;
    return (function.GetEngine()->GetTypeInfoById(typeId)->GetFlags() & asOBJ_VALUE) != 0;
}

int ArgumentSize(const asIScriptFunction& function) {
    int size =
        (function.GetObjectType() != nullptr ? kPointerDwords : 0) + (ReturnsOnStack(function) ? kPointerDwords : 0);
    for (asUINT i = 0; i < function.GetParamCount(); i++) {
        int typeId = 0;
        asDWORD flags = 0;
        function.GetParam(i, &typeId, &flags);
        if (typeId == -1) {
            size += kPointerDwords + 1; // `?&` has a type id after its address.
        } else if ((flags & asTM_INOUTREF) != 0 || (typeId & asTYPEID_MASK_OBJECT) != 0) {
            size += kPointerDwords;
        } else {
            size += function.GetEngine()->GetSizeOfPrimitiveType(typeId) > 4 ? 2 : 1;
        }
    }
    return size;
}

} // namespace pinion::script
