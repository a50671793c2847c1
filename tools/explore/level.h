#pragma once

#include "explore/situation.h"
#include "world/world.h"

// The edges and the solids of a level, as a character meets them.
namespace pinion::explore {

/// Around all that can be stood on, entered or taken. Nothing if the scene has no solid.
std::optional<Bounds> LevelBounds(World& world);
/// Whether there are walls nearly all the way round this point.
bool IsWalledIn(World& world, Vec2 point, const Bounds& level);
float DistanceOutside(const Bounds& level, Vec2 point);

/// The way that a node falls. Zero for one that does not.
Vec2 DownFor(const World& world, NodeId node);
/// How far the point is past the level in that direction.
float DepthBelow(const Bounds& level, Vec2 point, Vec2 down);

/// The solid that a living character is deep inside, if there is one.
NodeId SolidAround(World& world, NodeId character);

} // namespace pinion::explore
