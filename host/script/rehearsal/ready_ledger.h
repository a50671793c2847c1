#pragma once

#include "core/frozen.h"
#include "script/rehearsal/effects.h"
#include "script/state/callback.h"

#include <map>

namespace pinion::script {

/// The next id of each thing that a Ready can make. Ids rise, so two of these enclose what was made in between.
struct NextIds {
    uint32_t task = 0;
    uint32_t connection = 0;
    uint64_t serial = 0;
};

struct ReadyWork {
    NextIds first;
    NextIds end;
};

/// Which tasks, connections and nodes each script's Ready has made. Only a reload reads it, so it is not in the hash.
class ReadyLedger {
public:
    /// What reloads have added for one script.
    struct Sequel {
        Owner owner;
        /// The links and the spawns of the last Ready that was applied, in its order, which is no longer that of their
        /// ids.
        std::vector<Effect> made = {};
        /// An edited Ready has thrown, and so is to be tried again.
        bool failed = false;
        /// What the last Ready that worked did beyond the place where that one stopped.
        std::vector<Effect> unreached = {};
        /// Even that one could not be followed to its end.
        bool unsure = false;
    };
    /// By slot.
    using Sequels = std::map<uint32_t, Sequel>;

    void NoteReady(uint32_t slot, const ReadyWork& work) {
        if (slot >= work_.size()) work_.resize(slot + 1);
        work_[slot] = work;
    }
    /// Of the Ready that really ran.
    ReadyWork WorkOf(Owner owner) const { return owner.slot < work_.size() ? work_[owner.slot] : ReadyWork(); }
    const Sequel* SequelOf(Owner owner) const {
        const auto found = sequels->find(owner.slot);
        return found != sequels->end() && found->second.owner == owner ? &found->second : nullptr;
    }

    bool Freeze(Freezing& freezing) { return pieces_.Freeze(freezing, work_); }
    void Save(SnapshotWriter& writer) {
        pieces_.Save(writer, work_);
        writer.Pin(sequels);
    }
    void Load(SnapshotReader& reader) {
        pieces_.Load(reader, work_);
        sequels = reader.GetPinned<Sequels>();
    }

    /// Never changed once shared, so that a snapshot only has to pin it.
    std::shared_ptr<const Sequels> sequels = std::make_shared<Sequels>();

private:
    WatchedVector<ReadyWork> work_;
    RowPieces pieces_;
};

} // namespace pinion::script
