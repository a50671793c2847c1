#pragma once

#include "contracts/collider2d.h"
#include "contracts/joint2d.h"
#include "contracts/rigid_body2d.h"

namespace pinion {

/// Adds RigidBody2D, Collider2D and Joint2D. They are plain data until a provider such as Physics acts on them.
void RegisterBodies(Registry& registry);

} // namespace pinion
