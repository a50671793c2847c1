#include "gameplay/motion/motion_system.h"

namespace pinion {

void MoveCharacters(World& world) { ProvideMotionReceiver(world); }
void FollowLateFloors(World&) {}

} // namespace pinion
