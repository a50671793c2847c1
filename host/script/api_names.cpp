#include "script/api_names.h"

#include "script/program.h"

namespace pinion::script {
namespace {

constexpr size_t kAccessorPrefixLength = std::string_view("get_").size();

void NoteGetter(const Program& program, std::string_view name, int typeId, ApiNames& api) {
    std::string_view type;
    for (const Kind kind : {Kind::Vec2, Kind::Color, Kind::Text}) {
        if (typeId == program.TypeIdOf({kind})) type = TypeName({kind});
    }
    if (!type.empty() && type != TypeName({Kind::Text})) api.possibleVectorTypes.emplace(name, type);
    std::string& known = api.propertyTypes.emplace(name, type).first->second;
    if (known != type) known.clear();
}

void NoteAccessor(const Program& program, const asIScriptFunction& accessor, ApiNames& api) {
    const std::string_view name = std::string_view(accessor.GetName()).substr(kAccessorPrefixLength);
    int type = 0;
    if (accessor.GetParam(0, &type) < 0) return NoteGetter(program, name, accessor.GetReturnTypeId(), api);
    if (type == program.TypeIdOf({Kind::Vec2}) || type == program.TypeIdOf({Kind::Color}))
        api.vectorProperties.emplace(name);
    if (type == asTYPEID_INT32 || type == asTYPEID_FLOAT) api.numberProperties.emplace(name);
}

} // namespace

ApiNames ListApiNames(const Program& program) {
    const asIScriptEngine& engine = program.Engine();
    ApiNames api;
    for (const Description* component : program.Types().Components()) {
        if (component->name != "Script") api.components.emplace(component->name);
    }
    for (asUINT i = 0; i < engine.GetEnumCount(); i++) {
        const asITypeInfo& type = *engine.GetEnumByIndex(i);
        api.enums.emplace(type.GetName());
        for (asUINT v = 0; v < type.GetEnumValueCount(); v++)
            api.enumValues.emplace(type.GetEnumValueByIndex(v, nullptr), type.GetName());
    }
    const auto noteScope = [&](const char* name, std::string_view space) {
        if (space.empty()) api.topLevel.emplace(name);
    };
    for (asUINT i = 0; i < engine.GetGlobalFunctionCount(); i++) {
        const asIScriptFunction& function = *engine.GetGlobalFunctionByIndex(i);
        api.functions.emplace(function.GetName());
        noteScope(function.GetName(), function.GetNamespace());
    }
    for (asUINT i = 0; i < engine.GetGlobalPropertyCount(); i++) {
        const char* name = nullptr;
        const char* space = nullptr;
        engine.GetGlobalPropertyByIndex(i, &name, &space);
        noteScope(name, space);
    }
    for (asUINT i = 0; i < engine.GetObjectTypeCount(); i++) {
        const asITypeInfo& type = *engine.GetObjectTypeByIndex(i);
        noteScope(type.GetName(), type.GetNamespace());
        for (asUINT m = 0; m < type.GetMethodCount(); m++) {
            if (type.GetMethodByIndex(m)->IsProperty()) NoteAccessor(program, *type.GetMethodByIndex(m), api);
        }
        for (asUINT p = 0; p < type.GetPropertyCount(); p++) {
            const char* name = nullptr;
            int typeId = 0;
            type.GetProperty(p, &name, &typeId);
            NoteGetter(program, name, typeId, api);
        }
    }
    return api;
}

} // namespace pinion::script
