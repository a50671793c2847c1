#include "tactics/parts.h"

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

} // namespace pinion
