#pragma once

#include "gameplay/motion/motion2d.h"

// How input and gravity change a character's velocity. None of it looks at the level.
namespace pinion {

void SteerSideways(Motion2D& motion, bool grounded, float dt);
void SteerTopDown(Motion2D& motion, float dt);
/// Gives this step's motion.
Vec2 Fall(Motion2D& motion, float gravity, float dt);
/// How far below the top of its arc it is, going by its speed; 0 while it rises.
float FallenHeight(const Motion2D& motion, float gravity);
/// Starts the jump that is waiting, if it is allowed. Says whether it did.
bool TryJump(World& world, Motion2D& motion, bool grounded, float gravity);

} // namespace pinion
