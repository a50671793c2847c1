#pragma once

#include "contracts/physics_queries.h"

namespace pinion {

/// Whether `node` is `top` or lies under it.
bool IsPartOf(const World& world, NodeId node, NodeId top);
/// Whether it or a node above it has a Motion2D.
bool IsPartOfCharacter(const World& world, NodeId node);
/// Who carries a weapon or a sensor: the closest node up the tree with Health, or else with a body, or else itself.
NodeId BearerOf(const World& world, NodeId node);

/// A line of sight. Solid colliders and tiles on the mask's layers block it; characters and its two ends do not.
struct Sight {
    /// What one look costs a script, in QueryWork.
    static constexpr int kQueryWork = 40;

    bool IsClear(const World& world, Vec2 from, Vec2 to) const;

    NodeId viewer;
    NodeId seen;
    uint32_t mask = kAllLayers;
};

/// True once in every `seconds`, in a step that depends on the node, which spreads a crowd's thinking evenly.
bool IsTurnOf(const World& world, NodeId node, float seconds);

} // namespace pinion
