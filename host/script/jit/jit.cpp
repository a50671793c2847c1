#include "script/jit/jit.h"

#include "script/vm/bytecode.h"
#include "script/vm/memory.h"

#include <algorithm>

namespace pinion::script::jit {
namespace {

Routine::Parameter DescribeParameter(asIScriptFunction& function, asUINT index) {
    using Passing = Routine::Parameter::Passing;
    int id = 0;
    asDWORD flags = 0;
    function.GetParam(index, &id, &flags);
    if ((flags & asTM_INOUTREF) != 0) return {Passing::Reference, sizeof(void*), nullptr};
    if ((id & asTYPEID_MASK_OBJECT) == 0)
        return {Passing::Bytes, function.GetEngine()->GetSizeOfPrimitiveType(id), nullptr};
    asITypeInfo* type = function.GetEngine()->GetTypeInfoById(id);
    if ((id & asTYPEID_OBJHANDLE) == 0) return {Passing::Copy, sizeof(void*), type};
    return {(type->GetFlags() & asOBJ_NOCOUNT) != 0 ? Passing::Bytes : Passing::Handle, sizeof(void*), type};
}

} // namespace

Jit::~Jit() {
    for (const auto& level : levels_) {
        level->context->Release();
        for (uint32_t i = 0; i < level->spareCount; i++) Release(level->spares[i]);
    }
}

Routine& Jit::RoutineOf(asIScriptFunction& function) {
    const auto id = static_cast<size_t>(function.GetId());
    if (id >= routines_.size()) routines_.resize(id + 1);
    if (routines_[id] != nullptr) return *routines_[id];
    Routine& routine = *(routines_[id] = std::make_unique<Routine>());
    routine.code = translateFirst_;
    routine.function = &function;
    routine.jit = this;
    routine.argumentWords = ArgumentSize(function);
    routine.takesObject = TakesObject(function);
    routine.isVirtual = function.GetFuncType() != asFUNC_SCRIPT;
    routine.returnsObject = (function.GetReturnTypeId() & asTYPEID_MASK_OBJECT) != 0;
    routine.returnsHandle = ResultOf(function) == ResultIn::ObjectRegister;
    routine.latest.method = &routine;
    for (asUINT i = 0; i < function.GetParamCount(); i++) routine.parameters.push_back(DescribeParameter(function, i));
    return routine;
}

Routine& Jit::Find(asIScriptFunction& function, void* object) {
    Routine& routine = RoutineOf(function);
    if (!routine.isVirtual) return routine;
    if (routine.latest.key != Peek<void*>(static_cast<char*>(object) + asOBJECT_TYPE_OFFSET))
        Redirect(routine.latest, object);
    return *routine.latest.target;
}

void Jit::Redirect(Dispatch& dispatch, void* object) {
    auto* type = Peek<asITypeInfo*>(static_cast<char*>(object) + asOBJECT_TYPE_OFFSET);
    Routine& method = *dispatch.method;
    for (const Dispatch& known : method.overrides) {
        if (known.key != type) continue;
        dispatch = known;
        return;
    }
    dispatch =
        method.overrides.emplace_back(Dispatch{type, &RoutineOf(*method.function->GetImplementation(type)), &method});
}

asIScriptFunction* Jit::OnlyVersionOf(asIScriptFunction& method) {
    std::optional<asIScriptFunction*>& only = RoutineOf(method).onlyVersion;
    const asIScriptModule* module = method.GetObjectType()->GetModule();
    if (only || module == nullptr) return only.value_or(nullptr);
    for (asUINT i = 0, count = heirs_.empty() ? module->GetObjectTypeCount() : 0; i < count; i++) {
        asITypeInfo* type = module->GetObjectTypeByIndex(i);
        // An interface has no size.
        if (type->GetSize() == 0) continue;
        for (const asITypeInfo* base = type; base != nullptr; base = base->GetBaseType()) heirs_[base].push_back(type);
        for (asUINT n = 0; n < type->GetInterfaceCount(); n++) heirs_[type->GetInterface(n)].push_back(type);
    }
    const std::vector<asITypeInfo*>& heirs = heirs_[method.GetObjectType()];
    asIScriptFunction* first = heirs.empty() ? nullptr : method.GetImplementation(heirs.front());
    const auto agrees = [&](asITypeInfo* type) { return method.GetImplementation(type) == first; };
    return only.emplace(std::all_of(heirs.begin(), heirs.end(), agrees) ? first : nullptr);
}

} // namespace pinion::script::jit
