#include "script/runtime/lifecycle.h"

#include "reflect/describer.h"
#include "script/calls/hook_run.h"
#include "script/dispatch/method_times.h"

namespace pinion::script {
namespace {

// Goes through the scripts that are awake and have a hook. Those that are added meanwhile wait for the next round.
class HookTargets {
public:
    HookTargets(Instances& instances, Hook hook)
        : instances_(instances), world_(instances.GetWorld()), store_(world_.StoreOf(DescriptionOf<Script>())),
          times_(world_.Provider<MethodTimes>()), hook_(static_cast<size_t>(hook)), end_(store_.Size()),
          nested_(instances.Code().Calls().Depth() > 0) {}

    /// Stops at the next that has not been taken. False if there is none.
    [[gnu::always_inline]] bool Find() {
        for (; next_ < end_; next_++) {
            const Script& script = Found();
            if (!script.Awake()) continue;
            const Instance& instance = instances_[script.slot];
            // Neighbours are mostly of one class, so what to call is looked up only when the class changes.
            const bool isOther = instance.type != type_;
            if (instance.object == nullptr || (isOther && instance.type->hooks[hook_] == nullptr)) continue;
            // Whether its node is active comes last, since that is another cache line.
            if (!script.node || !world_.Pose(script.node).active) continue;
            if (isOther) ChangeClass(instance);
            object_ = instance.object;
            return true;
        }
        return false;
    }
    const Script& Found() const { return static_cast<const Script*>(store_.Data())[next_]; }
    const Script& Take() {
        if (timed_) timed_->calls++;
        return static_cast<const Script*>(store_.Data())[next_++];
    }
    /// Of the last that was found. Null if the dispatcher must make the call.
    jit::Routine* NativeCode() const { return routine_; }
    asIScriptObject* Object() const { return object_; }

private:
    [[gnu::noinline]] void ChangeClass(const Instance& instance) {
        type_ = instance.type;
        asIScriptFunction& method = *type_->hooks[hook_];
        routine_ = nested_ ? nullptr : instances_.Code().Calls().FindTimedHook(method, instance.object);
        timed_.reset();
        if (times_ != nullptr && routine_ != nullptr) timed_.emplace(*times_, method.GetId()).calls = 0;
    }

    Instances& instances_;
    World& world_;
    const ComponentStore& store_;
    MethodTimes* times_;
    const size_t hook_;
    const size_t end_;
    const bool nested_;
    size_t next_ = 0;
    const ValueType* type_ = nullptr;
    jit::Routine* routine_ = nullptr;
    asIScriptObject* object_ = nullptr;
    std::optional<MethodTimes::Scope> timed_;
};

} // namespace

void Lifecycle::RunReady() {
    // Ready may spawn scripts, which join the end of the list.
    for (size_t i = 0; i < world_.All<Script>().size(); i++) {
        const std::span<Script> scripts = world_.All<Script>();
        while (i < scripts.size() && scripts[i].ready) i++;
        if (i == scripts.size()) break;
        Script& script = scripts[i];
        if (!script.Enabled || script.resting || script.slot == Script::kNoSlot || !world_.Active(script.node))
            continue;
        script.ready = true;
        const Owner owner{script.node, script.slot};
        const NextIds first = NextIdsOf(world_, connections_, tasks_);
        const bool succeeded = dispatcher_.RunHook(script, Hook::Ready);
        const NextIds end = NextIdsOf(world_, connections_, tasks_);
        ledger.NoteReady(owner.slot, {first, end});
        if (!succeeded) failedReadies_.push_back({owner, {first.task, end.task}, {first.connection, end.connection}});
        if (world_.Alive(owner.node)) SyncEnabled(world_.All<Script>()[i]);
    }
    CheckAddedComponents();
}

void Lifecycle::UndoFailedReadies() {
    for (const FailedReady& failed : std::exchange(failedReadies_, {})) {
        Script* script = instances_.ScriptOf(failed.owner);
        if (script == nullptr) continue;
        script->ready = false;
        for (uint32_t id = failed.tasks[0]; id < failed.tasks[1]; id++) tasks_.Stop(id);
        for (uint32_t id = failed.connections[0]; id < failed.connections[1]; id++) connections_.Disconnect(id);
        const ReadyWork work = ledger.WorkOf(failed.owner);
        if (work.first.serial == work.end.serial) continue;
        for (const NodeId node : std::vector(world_.Nodes())) {
            const uint64_t serial = world_.Info(node).serial;
            // It may have put its own node under one that it made.
            bool holdsOwner = false;
            for (NodeId above = failed.owner.node; world_.Alive(above); above = world_.Parent(above))
                holdsOwner = holdsOwner || above == node;
            if (serial >= work.first.serial && serial < work.end.serial && !holdsOwner) world_.Destroy(node);
        }
    }
}

void Lifecycle::CheckLater(const Description& type, NodeHandle component) {
    if (type.check == nullptr) return;
    unchecked_.emplace_back(&type, component);
    world_.RequestReady();
}

void Lifecycle::CheckAddedComponents() {
    for (const auto& [type, handle] : unchecked_) {
        if (!world_.Alive(handle.Node())) continue;
        if (void* component = world_.StoreOf(*type).Find(handle.Node(), handle.Ordinal()))
            type->check(world_, component, world_.Info(handle.Node()).source, world_.diagnostics);
    }
    unchecked_.clear();
}

template <class SecondsOf> void Lifecycle::RunEveryAwake(Hook hook, SecondsOf secondsOf) {
    if (!instances_.Code().AnyClassHas(hook)) return;
    HookTargets targets(instances_, hook);
    // What is native is called in runs, which last until a call fails or leaves something to be done after it.
    while (targets.Find()) {
        const Script& first = targets.Found();
        if (targets.NativeCode() == nullptr) {
            const float seconds = secondsOf(first.node);
            dispatcher_.RunHook(targets.Take(), hook, &seconds);
            continue;
        }
        dispatcher_.CallFor({first.node, first.slot}, [&](Runner& runner) {
            HookRun run(runner);
            do {
                const Script& script = targets.Take();
                dispatcher_.PassTo({script.node, script.slot});
                if (!run.Run(*targets.NativeCode(), targets.Object(), secondsOf(script.node))) return false;
            } while (!dispatcher_.HasActionsWaiting() && targets.Find() && targets.NativeCode() != nullptr);
            return true;
        });
    }
}

void Lifecycle::RunFixed() {
    RunEveryAwake(Hook::FixedUpdate, [seconds = world_.time.FixedDelta](NodeId) { return seconds; });
    tasks_.RunStep();
}

void Lifecycle::RunUpdate() {
    RunEveryAwake(Hook::Update, [this](NodeId node) {
        return world_.RunsUnscaled(node) ? world_.time.RealDelta : world_.time.Delta;
    });
    tasks_.RunFrame();
}

void Lifecycle::SyncEnabled(Script& script) {
    const bool running = script.Enabled && world_.Active(script.node);
    if (!script.ready && running) world_.RequestReady();
    if (!script.ready || script.resting || std::exchange(script.announced, running) == running) return;
    dispatcher_.RunHook(script, running ? Hook::OnEnable : Hook::OnDisable);
}

void Lifecycle::CallOnReload() {
    for (size_t i = 0, end = world_.All<Script>().size(); i < end; i++) {
        const Script& script = world_.All<Script>()[i];
        if (world_.Alive(script.node) && script.ready && !script.resting) dispatcher_.RunHook(script, Hook::OnReload);
    }
}

void Lifecycle::CallOnDestroy(Owner owner) {
    const Script* leaving = instances_.ScriptOf(owner);
    if (leaving != nullptr && leaving->ready && !leaving->resting) dispatcher_.RunHook(*leaving, Hook::OnDestroy);
    tasks_.StopAwaitedBy(owner);
}

void Lifecycle::ForgetDestroyed() {
    std::erase_if(failedReadies_, [this](const FailedReady& failed) { return !instances_.Exists(failed.owner); });
}

void Lifecycle::Save(SnapshotWriter& writer) const {
    writer.Put(failedReadies_);
    ledger.Save(writer);
}

void Lifecycle::Load(SnapshotReader& reader) {
    reader.Get(failedReadies_);
    ledger.Load(reader);
}

void Lifecycle::Hash(Hasher& hasher) const {
    for (const FailedReady& failed : failedReadies_) {
        hasher.Label(failed.owner.node, "Script", "Ready");
        hasher.Add(failed);
    }
}

} // namespace pinion::script
