#pragma once

#include "sim/saves/ready_claims.h"

#include <unordered_set>

namespace pinion {

/// What the player has changed in each visited scene and in the persistent nodes. A saved game is this memory, with
/// the globals and the objects that both lead to.
class SceneMemory {
public:
    explicit SceneMemory(Game& game) : game_(game), claims_(game, visit_) {}

    /// This is the top of the next of the project's persistent prefabs.
    void NotePersistent(NodeId top);
    /// The nodes from this serial on are the scene's, and have not had their Ready. Gives them what is remembered.
    void Enter(Name scene, uint64_t firstSerial);
    /// Remembers the current scene, and has `destroy` take its nodes away. `fresh` forgets all of `next`.
    void Leave(Name next, bool fresh, FunctionRef<void()> destroy);
    /// Remembers the dead nodes while their components can still be read.
    void NoteDestroyed();
    /// Restores what is remembered of maps that nodes have come to show.
    void NoteMapsChosen();
    /// For a reload that has renamed nodes of this file, so that those already destroyed are still known.
    void ChangeKeys(Name file, FunctionRef<uint64_t(uint64_t)> newKey);
    Name Scene() const { return visit_.scene; }
    ReadyClaims& Claims() { return claims_; }
    void Clear();

    /// It changes nothing in the game.
    SavedGame Capture();
    /// Throws an Error for a game that today's code could load only by changing what it holds.
    void CheckLoadable(const SavedGame& saved) const;
    /// For a world with only its persistent nodes left. `instantiate` makes the saved scene's nodes.
    void Restore(SavedGame saved, FunctionRef<Name()> instantiate);

    void Save(SnapshotWriter& writer);
    bool Freeze(Freezing& freezing) { return visit_.madeByReadyPieces.Freeze(freezing, visit_.madeByReady); }
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

private:
    /// These are never changed once shared, so that a snapshot only has to pin them.
    struct Remembered {
        explicit Remembered(SavedScene saved);

        SavedScene scene;
        uint64_t hash;
        std::unordered_set<uint32_t> nodeIds;
        /// The objects that its values name.
        std::vector<uint32_t> objects;
    };
    using Scenes = std::map<std::string, std::shared_ptr<const Remembered>, std::less<>>;

    void BeginVisit(Name scene, uint64_t firstSerial);
    /// Takes a scene out of the memory, since it is in play now.
    std::shared_ptr<const Remembered> Take(std::string_view file);
    bool IsRemembered(uint32_t nodeId) const;
    void KeepOnlyWhatIsPersistent();
    /// Among the first `count`, those of the instances in `ended_`.
    void ForgetRemainsOfEnded(size_t count);
    void ForgetUnusedObjects();

    Game& game_;
    Visit visit_;
    ReadyClaims claims_;
    /// All but the one in play, by file.
    std::shared_ptr<const Scenes> scenes_ = std::make_shared<Scenes>();
    /// Used only during NoteDestroyed, and kept for its memory.
    std::vector<uint64_t> ended_;
};

} // namespace pinion
