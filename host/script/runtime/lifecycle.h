#pragma once

#include "script/rehearsal/rehearsal.h"

namespace pinion::script {

/// Calls each script's hooks, from Ready to OnDestroy.
class Lifecycle {
public:
    Lifecycle(Instances& instances, Dispatcher& dispatcher, Tasks& tasks, Connections& connections)
        : instances_(instances), dispatcher_(dispatcher), tasks_(tasks), connections_(connections),
          world_(instances.GetWorld()) {}

    void RunReady();
    /// These two also run the timers and coroutines that are due.
    void RunFixed();
    void RunUpdate();
    /// Calls OnEnable or OnDisable if the script's state calls for it.
    void SyncEnabled(Script& script);
    void CallOnReload();
    void CallOnDestroy(Owner owner);
    /// Checks how a component is set up once the script that added it has had its turn to add and set the rest.
    void CheckLater(const Description& type, NodeHandle component);

    /// So that each can run whole, now that its code may have been fixed.
    void UndoFailedReadies();
    void ForgetDestroyed();
    void Save(SnapshotWriter& writer);
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

    ReadyLedger ledger;

private:
    /// A Ready that did not get to its end, with the ids of what it started: from the first, up to the second.
    struct FailedReady {
        Owner owner;
        std::array<uint32_t, 2> tasks{};
        std::array<uint32_t, 2> connections{};
    };

    template <class SecondsOf> void RunEveryAwake(Hook hook, SecondsOf secondsOf);
    void CheckAddedComponents();

    Instances& instances_;
    Dispatcher& dispatcher_;
    Tasks& tasks_;
    Connections& connections_;
    World& world_;
    std::vector<FailedReady> failedReadies_;
    std::vector<std::pair<const Description*, NodeHandle>> unchecked_;
};

} // namespace pinion::script
