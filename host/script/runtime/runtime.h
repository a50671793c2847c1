#pragma once

#include "script/instances/exports.h"
#include "script/rehearsal/ready_edits.h"
#include "script/reload/renames.h"
#include "script/runtime/contact_notifier.h"
#include "script/runtime/lifecycle.h"
#include "script/runtime/script_calls.h"
#include "script/saving/kept_objects.h"
#include "script/saving/saved_state.h"

namespace pinion::script {

/// The scripts of one world. It owns the parts that run them, and takes those through snapshots and reloads together.
class Runtime final : public ProgramHost, public WorldState {
public:
    Runtime(World& world, std::shared_ptr<Program> program);
    ~Runtime() override;
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    void BeginFrame();
    void EndFrame();
    SavedState Saved() { return {instances, exports, kept}; }

    void Save(SnapshotWriter& writer) override;
    void Load(SnapshotReader& reader) override;
    void Hash(Hasher& hasher) override;
    bool Freeze(Freezing& freezing) override;
    void BeforeReclaim() override;
    /// See Scripts for these.
    std::optional<Diagnostic> ObstacleToReload(Program& program, FunctionRef<bool(const Script&)> leaving,
                                               FunctionRef<bool(const Script&)> namedByFile) const;
    Renames RenamesTo(const Program& program) const;
    void BeginReload(const Program& program);
    void MoveTo(std::shared_ptr<Program> program);
    bool FinishReload();
    /// For a world with no nodes left: gives the globals their initialisers again.
    void Restart();
    /// The next Load leaves the globals as they are.
    void KeepGlobalsInNextLoad() { keepGlobals_ = true; }

    Instances instances;
    Exports exports{instances};
    Dispatcher dispatcher{instances};
    Connections connections{instances, dispatcher, tasks};
    Tasks tasks{instances, dispatcher, connections};
    Lifecycle lifecycle{instances, dispatcher, tasks, connections};
    ContactNotifier contacts{instances, dispatcher};
    KeptObjects kept;
    HeapTable heapTable;

private:
    Program& Code() const { return instances.Code(); }
    void Write(HeapWriter& writer);
    void ForgetSignalNumbers();
    void ReleaseAll();
    void SwitchTo(std::shared_ptr<Program> program);
    void MigrateTo(std::shared_ptr<Program> program);

    World& world_;
    ScriptCalls scriptCalls_{instances, dispatcher};
    HeapWalk walk_;
    bool keepGlobals_ = false;
    /// From BeginReload to FinishReload.
    Renames renames_;
    std::optional<ReadyEdits> readyEdits_;
};

/// For a bound function. Throws while an initialiser or a constructor runs.
inline Runtime& RuntimeOf(const Native& native) { return static_cast<Runtime&>(native.sandbox->Host()); }

} // namespace pinion::script
