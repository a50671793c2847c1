#pragma once

#include "world/node_tree.h"

#include <optional>

namespace pinion {

/// Where something was a step ago, so that a crossing within one step can be seen.
struct Trail {
    /// Notes the place at the end of this step, and gives the place that it came from.
    /// Gives nothing after a teleport, or a step that was not followed.
    std::optional<Vec2> Follow(Vec2 place, const NodeInfo& info, int stepsRun) {
        const auto from = IsFresh(stepsRun) && teleports == info.teleports ? std::optional(position) : std::nullopt;
        *this = {place, info.teleports, stepsRun};
        return from;
    }
    bool IsFresh(int stepsRun) const { return noted >= stepsRun - 1; }

    Vec2 position;
    uint32_t teleports = 0;
    int noted = -2;
};

} // namespace pinion
