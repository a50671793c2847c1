#pragma once

#include "explore/route.h"
#include "script/watched_functions.h"
#include "sim/game.h"

namespace pinion::explore {

/// How a game begins, and what is wanted of it.
struct Setup {
    std::string scene;
    uint64_t seed = 0;
    /// Empty for none.
    std::string goal = {};
};

/// A game that is played by Controls and can be put back to any moment. Its saves and settings are only in memory.
class Stage {
public:
    struct Moment {
        Snapshot snapshot;
        std::shared_ptr<const PlayerFiles::InMemory> files;
        Controls held;
        InputUse used;
    };

    /// Throws an Error if the game cannot start, or has no such goal.
    Stage(OpenProject& project, const Setup& setup);

    void Step(const Controls& controls);
    void Save(Moment& moment);
    /// It forgets the errors so far.
    void Load(const Moment& moment);

    World& GetWorld() { return game.world; }
    Name Scene() const { return game.memory.Scene(); }
    const Controls& Held() const { return held_; }
    bool AtGoal() { return goal && goal->Call(game.world).value_or(0) != 0; }
    /// Nothing if there is no [Progress], or it gave no number.
    std::optional<float> Progress();

    Game game;
    std::optional<script::WatchedFunction> goal;
    std::vector<script::WatchedFunction> progress;

private:
    Controls held_;
    Snapshot scratch_;
    /// Shared by all the moments that have the same.
    std::shared_ptr<const PlayerFiles::InMemory> files_;
};

} // namespace pinion::explore
