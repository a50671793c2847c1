#pragma once

#include "world/input.h"

#include <memory>
#include <vector>

namespace pinion::explore {

/// What is held during a step. It is all the input that exploring gives, and an input file can say all of it exactly.
struct Controls {
    static constexpr int kFull = 100;

    /// The input of a step that follows one in which `before` was held. `state` says who is there already.
    FrameInput After(const Controls& before, const Input& state) const;
    /// The place in `values` of a player's action. Those of player 0 come first.
    static size_t Slot(size_t action, size_t player) { return player * kMaxActions + action; }
    /// Puts one player's values in the place of another's.
    void CopyPlayer(size_t to, const Controls& other, size_t from);
    float ValueOf(size_t action) const { return static_cast<float>(values[action]) / kFull; }
    void Set(size_t action, float value);
    void Point(Vec2 pixel);
    bool operator==(const Controls&) const = default;

    /// In hundredths.
    std::array<int8_t, kMaxActions * kMaxPlayers> values{};
    /// In whole pixels.
    Vec2 pointer;
};

/// The slots of all the actions of all the players.
std::vector<size_t> SlotsOf(size_t actions, int players);

/// The controls of each step, from the start of the game.
using Route = std::vector<Controls>;

struct Leg;
/// The end of a route, which shares its beginning with others. Null is the start of the game.
using Trail = std::shared_ptr<const Leg>;

/// A few steps in which nothing held changes.
struct Leg {
    Leg(Trail earlier, const Controls& held, int count);
    ~Leg();
    Leg(const Leg&) = delete;
    Leg& operator=(const Leg&) = delete;

    mutable Trail before;
    Controls controls;
    int steps;
    /// With those before it.
    int totalSteps;
};

inline int LengthOf(const Trail& trail) { return trail != nullptr ? trail->totalSteps : 0; }
Route RouteOf(const Trail& trail);

} // namespace pinion::explore
