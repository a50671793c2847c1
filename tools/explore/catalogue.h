#pragma once

#include "explore/situation.h"
#include "world/world.h"

#include <mutex>
#include <unordered_map>

namespace pinion::explore {

/// Whether a node is part of its scene, or was spawned by a Ready, and so is the same one in every run.
bool IsPlaced(const World& world, NodeId node, Name scene);
/// The same in every run. Nodes that were spawned in play from one prefab share one.
uint64_t LastingIdOf(const World& world, NodeId node, Name scene);

/// What the workers have learnt of a game's variables and players, so that they all describe a situation alike.
class Catalogue {
public:
    /// Adds it if it is new. Null once there are too many. With a scene, it stands for a node that is placed there.
    Variable* Register(uint64_t id, const VariableKind& kind, double firstValue, Name placedIn);
    /// Those that stand for the nodes of a scene, from the one with this number on.
    std::vector<Variable*> PlacedIn(Name scene, size_t from);

    /// The lasting ids of the nodes that input has been seen to move.
    std::vector<uint64_t> Steered(Name scene);
    void NoteSteered(Name scene, std::vector<uint64_t> ids);
    /// True ever more seldom, since a scene may have no player at all.
    bool ProbeIsDue(Name scene);

private:
    struct SceneNotes {
        std::vector<Variable*> placed;
        std::vector<uint64_t> steered;
        uint64_t probesAskedFor = 0;
    };

    std::mutex mutex_;
    std::unordered_map<uint64_t, Variable> variables_;
    std::unordered_map<uint64_t, VariableKind> kinds_;
    std::unordered_map<Name, SceneNotes, NameHash> scenes_;
};

} // namespace pinion::explore
