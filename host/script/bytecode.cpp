#include "script/bytecode.h"

#include "script/native.h"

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

void* AddressOfLocal(asIScriptContext& context, asUINT variable, asUINT level) {
    void* address = context.GetAddressOfVar(variable, level);
    asITypeInfo* type = context.GetEngine()->GetTypeInfoById(context.GetVarTypeId(variable, level));
    if (address != nullptr || type == nullptr || (type->GetFlags() & asOBJ_VALUE) == 0) return address;
    // For one question the type passes for no object. Its flags are the word that changes what GetFlags gives.
    constexpr size_t kWordsSearched = 24;
    const asDWORD flags = type->GetFlags();
    for (size_t i = 0; i < kWordsSearched; i++) {
        char* word = reinterpret_cast<char*>(type) + i * sizeof(asDWORD);
        if (Peek<asDWORD>(word) != flags) continue;
        Poke<asDWORD>(word, flags & ~asOBJ_VALUE);
        const bool isFlags = type->GetFlags() != flags;
        if (isFlags) address = context.GetAddressOfVar(variable, level);
        Poke(word, flags);
        if (isFlags) return address;
    }
    Fail("the AngelScript library is not the version that Pinion was built with");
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
