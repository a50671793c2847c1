#include "contracts/bodies.h"

#include "reflect/describer.h"

namespace pinion {

void RegisterBodies(Registry& registry) {
    registry.Add<RigidBody2D>();
    registry.Add<Collider2D>();
    registry.Add<Joint2D>();
}

} // namespace pinion
