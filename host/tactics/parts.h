#pragma once

#include "core/node_id.h"

// What a node is a part of.
namespace pinion {

class World;

/// Whether `node` is `top` or lies under it.
bool IsPartOf(const World& world, NodeId node, NodeId top);
/// Whether it or a node above it has a Motion2D.
bool IsPartOfCharacter(const World& world, NodeId node);
/// Who carries a weapon or a sensor: the closest node up the tree with Health, or else with a body, or else itself.
NodeId BearerOf(const World& world, NodeId node);

} // namespace pinion
