#pragma once

#include "world/world.h"

namespace pinion {

/// True once in every `seconds`, in a step that depends on the node, which spreads a crowd's thinking evenly.
inline bool IsTurnOf(const World& world, NodeId node, float seconds) {
    const auto period = static_cast<uint64_t>(std::max(world.time.StepsIn(seconds), 1));
    // Serials rise by the size of a prefab, which could be a multiple of the period.
    const uint64_t offset = Random(world.Info(node).serial).Next() >> 32U;
    return (static_cast<uint64_t>(world.time.Step) + offset) % period == 0;
}

} // namespace pinion
