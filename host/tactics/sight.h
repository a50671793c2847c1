#pragma once

#include "contracts/physics_queries.h"

namespace pinion {

/// A line of sight. Solid colliders and tiles on the mask's layers block it; characters and its two ends do not.
struct Sight {
    /// What one look costs a script, in QueryWork.
    static constexpr int kQueryWork = 40;

    bool IsClear(const World& world, Vec2 from, Vec2 to) const;

    NodeId viewer;
    NodeId seen;
    uint32_t mask = kAllLayers;
};

} // namespace pinion
