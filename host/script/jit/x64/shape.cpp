#include "script/jit/x64/shape.h"

#include "script/jit/machine.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace pinion::script::jit {

bool IsVec2(const asITypeInfo& type) {
    return (type.GetFlags() & asOBJ_POD) != 0 && std::string_view(type.GetName()) == "Vec2";
}

Shape::Shape(asIScriptFunction& source, size_t entry)
    : function(source), flow(source, entry), variableWords(static_cast<int>(source.GetVariableSpace())),
      argumentWords(ArgumentSize(source)) {
    for (asUINT i = 0; source.GetPointerVariable(i) != 0; i++) pointerWords.push_back(-source.GetPointerVariable(i));
    for (asUINT i = 0; const asSFrameVariable* variable = source.GetFrameVariable(i); i++) {
        const bool isValue = variable->type != nullptr && (variable->type->GetFlags() & asOBJ_VALUE) != 0 &&
                             !variable->isOnHeap && !variable->isReference;
        const bool isVec2 = isValue && IsVec2(*variable->type);
        const bool inMemory = (isValue && !isVec2) || variable->offset > kMostFollowed;
        if (variable->size > 0) variables_.push_back({-variable->offset, variable->size, isVec2, inMemory});
    }
    std::reverse(variables_.begin(), variables_.end());
    int word = 0;
    const auto add = [&](int words) { variables_.push_back({std::exchange(word, word + words), words}); };
    if (TakesObject(source)) add(kPointerWords);
    if (ReturnsOnStack(source)) add(kPointerWords);
    for (asUINT i = 0; i < source.GetParamCount(); i++) add(ParameterSize(source, i));
    for (asUINT i = 0; i < source.GetVarCount(); i++) {
        int offset = 0;
        bool onHeap = false;
        source.LocateVar(i, 0, &offset, &onHeap);
        if (const Variable* variable = VariableAt(-offset); variable != nullptr && !variable->inMemory)
            named.push_back(i);
    }
}

Variable* Shape::VariableAt(int word) {
    const auto found = std::partition_point(variables_.begin(), variables_.end(),
                                            [word](const Variable& each) { return each.word + each.words <= word; });
    return found != variables_.end() && found->word <= word ? &*found : nullptr;
}

} // namespace pinion::script::jit
