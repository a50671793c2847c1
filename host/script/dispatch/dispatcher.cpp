#include "script/dispatch/dispatcher.h"

#include "script/dispatch/method_times.h"
#include "script/program/signal_types.h"
#include "script/state/bound_values.h"

namespace pinion::script {

Dispatcher::Dispatcher(Instances& instances) : instances_(instances), world_(instances.GetWorld()) {
    afterCalls_.reserve(16);
}

bool Dispatcher::RunHook(const Script& script, Hook hook, const void* argument) {
    const Instance& instance = instances_[script.slot];
    asIScriptFunction* function =
        instance.object != nullptr ? instance.type->hooks[static_cast<size_t>(hook)] : nullptr;
    if (function == nullptr) return true;
    return InvokeOn(instance.object, *function, {script.node, script.slot}, {&argument, argument != nullptr ? 1U : 0U});
}

bool Dispatcher::FindFunction(Callback& callback, std::span<const int> typeIds, Fit fit) const {
    const ValueType* type = callback.object != nullptr ? &instances_.Code().types.TypeOf(callback.object) : nullptr;
    const auto named = instances_.Code().functions.Named(type, callback.name);
    callback.function = callback.bound != nullptr ? ChooseOverloadFor(named, typeIds, *callback.bound)
                                                  : ChooseOverload(named, typeIds, fit == Fit::Handler);
    return callback.function != nullptr;
}

Callback Dispatcher::Resolve(const BoundName& bound, std::span<const int> typeIds, Fit fit, Array* values) {
    Callback callback{Peek<asIScriptObject*>(bound.object.data()), nullptr,
                      instances_.Code().declarations.CallbackName(bound.nameIndex), current_, values};
    if (!FindFunction(callback, typeIds, fit)) {
        std::string given;
        for (const int id : typeIds) {
            given.append(given.empty() ? "" : ", ").append(WrittenType(instances_.Code(), id));
        }
        if (values != nullptr) given.append(given.empty() ? "" : ", ").append(TypesOfValues(*values));
        if (callback.name.View().find('$') != std::string_view::npos) Fail("this lambda does not take ({})", given);
        Fail("there is no method {} here that takes ({})", callback.name.View(), given);
    }
    if (callback.object != nullptr && instances_.Code().types.TypeOf(callback.object).isScript) {
        // A method of a script belongs to that script, whoever hands it over.
        callback.owner = OwnerOf(callback.object);
        if (!callback.owner.node) callback.owner = current_;
    }
    return callback;
}

bool Dispatcher::Invoke(Callback callback, std::span<const void* const> arguments) {
    // The call may end the connection or the timer that holds its object.
    callback.Hold();
    std::optional<ArgumentsWithValues> all;
    if (callback.bound != nullptr) arguments = all.emplace(*callback.function, arguments, *callback.bound).Addresses();
    const bool succeeded = InvokeOn(callback.object, *callback.function, callback.owner, arguments);
    callback.Drop();
    return succeeded;
}

bool Dispatcher::InvokeOn(asIScriptObject* object, asIScriptFunction& function, Owner owner,
                          std::span<const void* const> arguments) {
    std::optional<MethodTimes::Scope> timed;
    if (MethodTimes* times = world_.Provider<MethodTimes>()) timed.emplace(*times, function.GetId());
    return CallFor(owner, [&](Runner& runner) { return runner.Invoke(function, object, arguments, Budget::Own); });
}

bool Dispatcher::Execute(asIScriptContext& context, Owner owner, FunctionRef<void()> returned, bool natively) {
    std::optional<MethodTimes::Scope> timed;
    if (MethodTimes* times = world_.Provider<MethodTimes>())
        timed.emplace(*times, context.GetFunction(context.GetCallstackSize() - 1)->GetId());
    return CallFor(owner, [&](Runner& runner) {
        const bool succeeded = natively ? runner.Resume(context) : runner.Run(context, Budget::Own);
        returned();
        return succeeded;
    });
}

void Dispatcher::HandleFailure(Owner owner) {
    const Runner& runner = instances_.Code().Calls();
    Script* script = instances_.ScriptOf(owner);
    // Otherwise it would take a whole budget again in every step.
    const bool rests = script != nullptr && runner.RanAway();
    if (rests) script->resting = true;
    if (failures_.Covers(world_, runner)) return;
    std::string note;
    if (script != nullptr) {
        note = fmt::format("{} on {} {}", script->Class.View(), world_.PathOf(owner.node),
                           rests ? "rests until the next reload" : "plays on; repeats of this error are not listed");
    }
    failures_.Report(world_, runner, std::move(note));
}

void Dispatcher::AfterCall(void (*action)(World&, NodeId), NodeId node) {
    if (!InCall()) return action(world_, node);
    afterCalls_.emplace_back(action, node);
}

void Dispatcher::RunAfterCalls() {
    if (std::exchange(runningAfterCalls_, true)) return;
    // By index, since an action can cause more.
    for (size_t i = 0; i < afterCalls_.size(); i++) afterCalls_[i].first(world_, afterCalls_[i].second);
    afterCalls_.clear();
    runningAfterCalls_ = false;
}

std::optional<Diagnostic> Dispatcher::RunTest(Name name) {
    const std::shared_ptr<Program> program = instances_.SharedCode();
    if (program->Calls().Invoke(*program->functions.Find(nullptr, name, {}), nullptr, {}, Budget::Outside))
        return std::nullopt;
    return program->Calls().Failure();
}

void Dispatcher::WarnAbout(const Callback& callback, std::string_view predicate) {
    const Script* script = instances_.ScriptOf(callback.owner);
    const Name owner = callback.object != nullptr ? instances_.Code().types.TypeOf(callback.object).name
                       : script != nullptr        ? script->Class
                                                  : Name();
    const bool whole = owner.Empty() || callback.name.View().find_first_of(":$") != std::string_view::npos;
    const std::string name =
        whole ? std::string(callback.name.View()) : fmt::format("{}::{}", owner.View(), callback.name.View());
    world_.diagnostics.Warning(instances_.Code().declarations.PositionOf(name),
                               fmt::format("{} {}", ShownName(name), predicate));
}

} // namespace pinion::script
