#pragma once

#include "script/program/program.h"
#include "script/values/any.h"

#include <array>
#include <span>

namespace pinion::script {

/// The type ids of the values that a signal gives.
struct SignalTypes {
    std::array<int, kMaxForwardedArguments> ids{};
    size_t count = 0;

    void Add(int id) { ids[count++] = id; }
    std::span<const int> Span() const { return {ids.data(), count}; }
};

inline SignalTypes TypesOf(const Program& program, const SignalInfo& signal) {
    SignalTypes types;
    for (const Parameter& parameter : signal.parameters) types.Add(program.types.TypeIdOf(parameter.type));
    return types;
}

/// For the class of a script's own signal.
inline SignalTypes TypesOf(Program& program, const ValueType& signal) {
    static const Name kEmit("Emit");
    const asIScriptFunction* emit = program.functions.Named(&signal, kEmit).front();
    SignalTypes types;
    for (; types.count < emit->GetParamCount(); types.count++) emit->GetParam(types.count, &types.ids[types.count]);
    return types;
}

/// As an author writes it, such as `float` or `Node@`.
inline std::string WrittenType(Program& program, int typeId) {
    const ValueType& type = program.types.TypeOf(typeId);
    return AuthorMessage(type.name.View()) + (type.handle ? "@" : "");
}

} // namespace pinion::script
