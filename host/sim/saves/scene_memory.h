#pragma once

#include "core/hasher.h"
#include "core/snapshot.h"
#include "sim/saves/saved_game.h"

namespace pinion {

class Game;

/// What the player has changed in each visited scene: hit points, persisted respawn points and [Save] fields.
/// It covers the nodes that a scene loads with, and not those spawned later.
class SceneMemory {
public:
    explicit SceneMemory(Game& game) : game_(game) {}

    /// The nodes from this serial on are the persistent ones.
    void NotePersistent(uint64_t firstSerial) { Track(firstSerial, true); }
    /// The nodes from this serial on are the scene's, and have not had their Ready. Gives them what is remembered.
    void Enter(Name scene, uint64_t firstSerial);
    /// A hot reload may have added nodes from this serial on.
    void NoteEdited(uint64_t firstSerial) { Track(firstSerial, false); }
    /// Remembers the dead nodes while their components can still be read.
    void NoteDestroyed();
    /// Remembers the current scene. The dead will be back on a later visit, and `fresh` forgets all of `next`.
    void Leave(Name next, bool fresh);
    void Clear();

    SavedGame Capture() const;
    /// Forgets the current scene, and remembers what the save holds instead.
    void Replace(const SavedGame& saved);
    void ApplyToPersistent() { Apply(true); }

    void Save(SnapshotWriter& writer) const;
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

private:
    struct Tracked {
        NodeId node;
        Name path;
        bool persistent = false;
        bool gone = false;
        bool died = false;
    };
    /// Never changed once shared, so that a snapshot only has to pin it.
    struct Scenes {
        std::map<std::string, SavedScene> byFile;
        uint64_t hash = 0;
    };

    void Track(uint64_t firstSerial, bool persistent);
    bool IsWorthTracking(NodeId node) const;
    SavedNode CaptureNode(NodeId node) const;
    void Apply(bool persistent);
    void ApplyNode(NodeId node, const SavedNode& saved);
    void Remember(std::map<std::string, SavedScene> scenes);

    Game& game_;
    Name scene_;
    std::vector<Tracked> tracked_;
    std::shared_ptr<const Scenes> scenes_ = std::make_shared<Scenes>();
};

} // namespace pinion
