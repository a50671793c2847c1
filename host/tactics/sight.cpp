#include "tactics/sight.h"

#include "contracts/rigid_body2d.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "world/world.h"

namespace pinion {

bool IsPartOf(const World& world, NodeId node, NodeId top) {
    while (node && node != top) node = world.Parent(node);
    return static_cast<bool>(node);
}

bool IsPartOfCharacter(const World& world, NodeId node) { return world.GetInParents<Motion2D>(node) != nullptr; }

NodeId BearerOf(const World& world, NodeId node) {
    if (const Health* health = world.GetInParents<Health>(node)) return health->node;
    const RigidBody2D* body = world.GetInParents<RigidBody2D>(node);
    return body != nullptr ? body->node : node;
}

bool Sight::IsClear(const World& world, Vec2 from, Vec2 to) const {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr) return true;
    const auto blocks = [&](const WorldShape& shape) {
        return !IsPartOfCharacter(world, shape.node) && !IsPartOf(world, shape.node, viewer) &&
               !IsPartOf(world, shape.node, seen);
    };
    const FunctionRef<bool(const WorldShape&)> accept = blocks;
    return !physics->CastRay(from, to, {.mask = mask, .accept = &accept});
}

bool IsTurnOf(const World& world, NodeId node, float seconds) {
    const auto period = static_cast<uint64_t>(std::max(world.time.StepsIn(seconds), 1));
    // Serials rise by the size of a prefab, which could be a multiple of the period.
    const uint64_t offset = Random(world.Info(node).serial).Next() >> 32U;
    return (static_cast<uint64_t>(world.time.Step) + offset) % period == 0;
}

} // namespace pinion
