#pragma once

#include "anim/ticks.h"

namespace pinion {

/// Moves on every Animator that runs by this clock.
void RunAnimators(World& world, AnimationClock clock);

} // namespace pinion
