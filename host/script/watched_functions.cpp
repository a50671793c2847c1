#include "script/watched_functions.h"

#include "core/text.h"
#include "script/instances/instances.h"
#include "script/source/tags.h"

#include <algorithm>

namespace pinion::script {
namespace {

std::vector<WatchedFunction> ListFunctionsTagged(const World& world, Tag tag) {
    const Program& program = world.Provider<Instances>()->Code();
    const asIScriptModule& module = *program.Engine().GetModuleByIndex(0);
    std::vector<WatchedFunction> found;
    for (asUINT i = 0; i < module.GetFunctionCount(); i++) {
        const asIScriptFunction* function = module.GetFunctionByIndex(i);
        const std::string name = QualifiedName(function);
        const Declared* declared = program.declarations.Find(name);
        if (declared != nullptr && (declared->tags & tag) != 0)
            found.push_back({Name(name), declared->position, function->GetId()});
    }
    return found;
}

} // namespace

std::optional<double> WatchedFunction::Call(const World& world) {
    Program& program = world.Provider<Instances>()->Code();
    asIScriptFunction* function = program.Engine().GetFunctionById(functionId);
    script::Call call(program.Calls(), function);
    const bool returned = call.Run();
    if (!returned && !failure) failure = program.Calls().Failure();
    // The next frame has all of its budget.
    program.Calls().BeginFrame();
    if (!returned) return std::nullopt;
    switch (function->GetReturnTypeId()) {
    case asTYPEID_BOOL: return call.Context().GetReturnByte() != 0 ? 1 : 0;
    case asTYPEID_FLOAT: return call.Context().GetReturnFloat();
    case asTYPEID_DOUBLE: return call.Context().GetReturnDouble();
    default: return static_cast<int32_t>(call.Context().GetReturnDWord());
    }
}

std::vector<WatchedFunction> ListGoals(const World& world) { return ListFunctionsTagged(world, kGoal); }
std::vector<WatchedFunction> ListProgress(const World& world) { return ListFunctionsTagged(world, kProgress); }

WatchedFunction FindGoal(const World& world, std::string_view name) {
    std::vector<std::string_view> names;
    for (const WatchedFunction& goal : ListGoals(world)) {
        if (goal.name == name) return goal;
        names.push_back(goal.name.View());
    }
    if (names.empty()) Fail("there is no goal '{0}': write `[Goal] bool {0}()` in a script in tests/", name);
    Fail("there is no goal '{}'{}", name, DidYouMean(name, names));
}

void EndScriptThread() { asThreadCleanup(); }

} // namespace pinion::script
