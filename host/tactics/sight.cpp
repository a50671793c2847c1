#include "tactics/sight.h"

#include "tactics/parts.h"
#include "world/world.h"

namespace pinion {

bool Sight::IsClear(const World& world, Vec2 from, Vec2 to) const {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr) return true;
    const auto blocks = [&](const WorldShape& shape) {
        return !IsPartOfCharacter(world, shape.node) && !IsPartOf(world, shape.node, viewer) &&
               !IsPartOf(world, shape.node, seen);
    };
    const FunctionRef<bool(const WorldShape&)> accept = blocks;
    return !physics->CastRay(from, to, {.mask = mask, .characters = false, .accept = &accept});
}

} // namespace pinion
