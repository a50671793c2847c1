#include "gameplay/motion/foreign_shapes.h"

#include "contracts/rigid_body2d.h"
#include "world/world.h"

namespace pinion {
namespace {

NodeId MovingBodyOf(const World& world, NodeId node) {
    const RigidBody2D* body = world.GetInParents<RigidBody2D>(node);
    return body != nullptr && body->Type != BodyType::Static ? body->node : NodeId{};
}

} // namespace

ForeignShapes::ForeignShapes(const World& world, NodeId node)
    : world_(world), node_(node), body_(MovingBodyOf(world, node)) {}

bool ForeignShapes::operator()(const WorldShape& shape) const {
    return shape.node != node_ && (!body_ || MovingBodyOf(world_, shape.node) != body_);
}

} // namespace pinion
