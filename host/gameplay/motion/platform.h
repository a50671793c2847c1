#pragma once

#include "gameplay/motion/mover.h"

// Riding what a character stands on or climbs.
namespace pinion {

/// Starts to follow this node; or with none, stops.
void Mount(const World& world, PhysicsQueries& physics, Motion2D& motion, NodeId platform);
/// Carries the character as far as its platform has gone since the last call.
void Ride(World& world, PhysicsQueries& physics, Motion2D& motion, Mover& mover);
/// What PlatformOnLeave lets a character have of this platform's velocity.
Vec2 InheritedVelocity(const World& world, PhysicsQueries& physics, const Motion2D& motion, const Mover& mover,
                       NodeId platform);

} // namespace pinion
