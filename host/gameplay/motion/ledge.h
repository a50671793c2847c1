#pragma once

#include "gameplay/motion/mover.h"

namespace pinion {

/// Begins a climb if the character is pressing against a ledge that it can stand on. Gives the ledge, or no node.
NodeId TryClimb(const World& world, Motion2D& motion, Mover& mover);
/// One step of a climb, which ends when it is done or the way is blocked.
void Climb(World& world, Motion2D& motion, Mover& mover);

} // namespace pinion
