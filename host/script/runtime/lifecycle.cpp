#include "script/runtime/lifecycle.h"

#include "reflect/describer.h"
#include "script/calls/hook_run.h"
#include "script/runtime/hook_targets.h"

namespace pinion::script {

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
            targets.Skip();
            dispatcher_.RunHook(first, hook, &seconds);
            continue;
        }
        dispatcher_.CallFor({first.node, first.slot}, [&](Runner& runner) {
            HookRun run(runner);
            do {
                const auto ran =
                    run.Run(*targets.NativeCode(), targets.Gather(secondsOf), dispatcher_.BeforeNextCalls());
                targets.NoteCalls(ran.count, ran.quiet);
                if (!ran.succeeded) return false;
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

void Lifecycle::Save(SnapshotWriter& writer) {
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
