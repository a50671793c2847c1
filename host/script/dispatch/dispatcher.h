#pragma once

#include "contracts/script_call.h"
#include "script/dispatch/failure_reports.h"
#include "script/instances/instances.h"

namespace pinion::script {

/// How a callback's parameters must match the values at hand.
enum class Fit {
    /// It may leave off the last ones, and it may not wait.
    Handler,
    Coroutine,
};

/// Makes the engine's calls into scripts. It knows whose call is running, and reports those that fail.
class Dispatcher final : public InputReaders {
public:
    explicit Dispatcher(Instances& instances);

    /// Throws when the object has no such method for these types.
    Callback Resolve(const BoundName& bound, std::span<const int> typeIds, Fit fit, Array* values = nullptr);
    bool FindFunction(Callback& callback, std::span<const int> typeIds, Fit fit) const;
    /// A failure is reported, and ends only this call.
    bool Invoke(Callback callback, std::span<const void* const> arguments);
    /// `returned` runs before any action that waited for the call's return.
    bool Execute(asIScriptContext& context, Owner owner, FunctionRef<void()> returned, bool natively = false);
    /// Gives the failure, if there is one.
    std::optional<Diagnostic> RunTest(Name name);
    void WarnAbout(const Callback& callback, std::string_view predicate);
    /// True also when the script has no such hook.
    bool RunHook(const Script& script, Hook hook, const void* argument = nullptr);
    /// Does a call for this owner. A failure is reported. If the call ran away, its owner rests.
    template <class Work> bool CallFor(Owner owner, Work work);
    /// Between the calls of a run that CallFor makes, with no other running. Gives where each must put its owner.
    Owner* BeforeNextCalls() {
        timeRan_ = !world_.time.Stopped();
        return &current_;
    }
    /// If so, such a run must end first.
    bool HasActionsWaiting() const { return !afterCalls_.empty(); }

    Owner Current() const { return current_; }
    bool InCall() const { return instances_.Code().Calls().Depth() > 0; }
    /// Whether game time ran when the outermost running call began, and no longer does.
    bool CallStoppedTime() const { return InCall() && timeRan_ && world_.time.Stopped(); }
    /// Runs the action once no call is running, which may be at once.
    void AfterCall(void (*action)(World&, NodeId), NodeId node);

    ReaderId CurrentReader() const override { return {current_.node, current_.slot}; }
    bool ReaderIsAwake(ReaderId reader) const override { return instances_.IsAwake({reader.node, reader.slot}); }

private:
    /// As Invoke, for an object that is sure to outlive the call.
    bool InvokeOn(asIScriptObject* object, asIScriptFunction& function, Owner owner,
                  std::span<const void* const> arguments);
    void HandleFailure(Owner owner);
    void RunAfterCalls();

    Instances& instances_;
    World& world_;
    Owner current_;
    FailureReports failures_;
    std::vector<std::pair<void (*)(World&, NodeId), NodeId>> afterCalls_;
    bool runningAfterCalls_ = false;
    bool timeRan_ = false;
};

template <class Work> bool Dispatcher::CallFor(Owner owner, Work work) {
    Runner& runner = instances_.Code().Calls();
    const Owner outer = std::exchange(current_, owner);
    if (runner.Depth() == 0) timeRan_ = !world_.time.Stopped();
    const bool succeeded = work(runner);
    const Owner last = std::exchange(current_, outer);
    if (!succeeded) HandleFailure(last);
    if (!afterCalls_.empty() && runner.Depth() == 0) RunAfterCalls();
    return succeeded;
}

} // namespace pinion::script
