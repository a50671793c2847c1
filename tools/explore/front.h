#pragma once

#include "core/function_ref.h"
#include "core/random.h"
#include "explore/place_graph.h"
#include "explore/route.h"
#include "explore/situation.h"

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>

namespace pinion::explore {

/// A way to a situation, and what is needed to judge it and to go on from it.
struct Arrival {
    Trail trail;
    Name scene;
    Vec2 position;
    float vigor = 1;
    Footing footing = Footing::Ground;
    int airJumpsUsed = 0;
    /// Paused or dead.
    bool halted = false;

    // These are carried along the trail.
    bool erred = false;
    /// In the archive's graph.
    uint32_t place = kNoPlace;
    /// Done to foes since the scene was entered, which was after this many steps.
    float harm = 0;
    int enteredAt = 0;
    /// Where the player was last inside the level.
    Vec2 lastInside;
};

/// One attempt to go on from a cell.
struct Rollout {
    uint64_t id = 0;
    /// It follows a route that is known, so only its end is worth trying.
    bool known = false;
};

/// The number of one of `count` things, as likely as its weight. Of very many it looks at the newest and at a sample.
template <class Weight> size_t ChooseByWeight(size_t count, Random& random, const Weight& weightOf) {
    constexpr size_t kMostLookedAt = 1536;
    constexpr size_t kNewest = 256;
    size_t chosen = count - 1;
    float sum = 0;
    for (size_t i = 0; i < std::min(count, kMostLookedAt); i++) {
        const size_t index = count <= kMostLookedAt || i < kNewest ? count - 1 - i : random.Next() % count;
        const float weight = weightOf(index);
        sum += weight;
        if (random.Unit() * sum < weight) chosen = index;
    }
    return chosen;
}

/// The best arrival at each place, among the situations that have something in common, such as holding a key.
class Front {
public:
    struct Cell {
        Arrival arrival;
        float tries = 0;
        /// How many rollouts have come by, and the last of them.
        float visits = 0;
        uint64_t lastRollout = 0;
    };

    /// True if the place is new. Without `mayGrow`, a new place is left out.
    bool Offer(uint64_t place, const Arrival& arrival, const Rollout& rollout, bool mayGrow);
    /// Mostly one that has seldom been tried or passed. There must be a cell.
    size_t Choose(Random& random) const;
    /// Mostly one that is not far from somewhere, in squares of the grid.
    size_t ChooseNear(Random& random, FunctionRef<float(const Arrival&)> distanceOf) const;

    std::vector<Cell> cells;
    float tries = 0;
    /// The best among its cells.
    float vigor = 0;
    /// The place that it is being carried to, and for how many more tries.
    uint32_t destination = kNoPlace;
    int triesOfJourney = 0;

private:
    std::unordered_map<uint64_t, size_t> byPlace_;
    /// The rollout that made the newest cell.
    uint64_t lastMaker_ = 0;
};

/// A front for each level of a number that should rise.
class Ladder {
public:
    /// Rounds a number, so that one that rises smoothly has a few hundred levels for each doubling.
    Front& At(float number);
    /// Mostly a high one. As those are tried in vain, it goes further down.
    Front& Choose(Random& random);
    bool Empty() const { return levels_.empty(); }
    float Top() const { return levels_.rbegin()->first; }
    const Front& TopFront() const { return levels_.rbegin()->second; }

    /// Since it last got a higher level.
    float tries = 0;

private:
    std::map<float, Front> levels_;
};

} // namespace pinion::explore
