#pragma once

#include "core/diagnostics.h"
#include "script/watched_values.h"

#include <optional>
#include <unordered_set>

// What exploring sees of a game, as plain data.
namespace pinion::explore {

using script::JoinHashes;
using ValueScale = script::WatchedValue::Scale;

/// One field of a class, or one property of the nodes of one name. How its values behave tells whether it is a key, an
/// enemy's mood or a timer. Only the archive touches what follows `ofInterface`.
struct VariableKind {
    uint64_t id = 0;
    ValueScale scale = ValueScale::Count;
    bool global = false;
    bool ofInterface = false;

    /// The steps for which its variables have been away from their first values, and how often such a value ended.
    double stepsHeld = 0;
    double endings = 0;
    int variablesChanged = 0;
    int firsts = 0;
    /// The first few that it has had.
    std::unordered_set<double> values = {};
};

/// One number of the game's state, under an id that is the same in every run.
struct Variable {
    uint64_t id = 0;
    VariableKind* kind = nullptr;
    double firstValue = 0;
    /// How many different facts it has given. Only the archive touches this.
    int facts = 0;
};

/// A variable that is away from its first value.
struct Fact {
    Variable* variable;
    double value;
};

/// A pickup or a checkpoint that is part of a level.
struct Landmark {
    uint64_t id = 0;
    Name scene;
    std::string path;
    SourcePosition source;
    Vec2 position;
    bool isCheckpoint = false;
    /// Whether it could be taken when it was first seen.
    bool live = true;
};

/// From the most that a player can do to the least.
enum class Footing : uint8_t { Ground, Wall, Rising, Falling };

struct Situation {
    Name scene;
    /// The nodes that the player steers, and where they are.
    std::vector<NodeId> players;
    std::vector<Vec2> positions;
    /// Of the first of them.
    Vec2 velocity;
    Footing footing = Footing::Ground;
    int airJumpsUsed = 0;
    bool dead = false;
    bool paused = false;
    /// A hash of the open menu and its focus, or 0.
    uint64_t menu = 0;
    /// The share of its health that the player's side has.
    float vigor = 1;
    /// The living that are not on that side.
    std::vector<NodeId> foes;
    float foesHp = 0;
    std::optional<float> progress;
    std::vector<Fact> facts;

    // What has happened since the game was last looked at.
    int steps = 0;
    /// Hit points that the foes have lost, less those that they have gained.
    float harm = 0;
    /// Where a player died.
    std::optional<Vec2> death;
    std::vector<VariableKind*> endings;
    std::vector<Landmark> newLandmarks;
    std::vector<uint64_t> landmarksReached;
};

} // namespace pinion::explore
