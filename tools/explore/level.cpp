#include "explore/level.h"

#include "contracts/physics_queries.h"
#include "contracts/rigid_body2d.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"

#include <algorithm>

namespace pinion::explore {
namespace {

bool IsFreeBody(const World& world, NodeId node) {
    const RigidBody2D* body = world.GetInParents<RigidBody2D>(node);
    return body != nullptr &&
           (body->Type == BodyType::Dynamic || body->fired || world.Get<Motion2D>(body->node) != nullptr);
}

} // namespace

std::optional<Bounds> LevelBounds(World& world) {
    StaticGeometry* tiles = world.Provider<StaticGeometry>();
    std::optional<Bounds> all = tiles != nullptr ? tiles->Extent() : std::nullopt;
    bool solid = all.has_value();
    const auto join = [&](const Bounds& bounds) { all = all ? all->Joined(bounds) : bounds; };
    for (const Collider2D& collider : world.Each<Collider2D>()) {
        if (IsFreeBody(world, collider.node)) continue;
        collider.EachShape(world.WorldTransform(collider.node),
                           [&](const Convex& shape) { join(shape.WorldBounds()); });
        solid = solid || !collider.Sensor;
    }
    for (const Pickup2D& pickup : world.Each<Pickup2D>()) {
        if (!IsFreeBody(world, pickup.node)) join(pickup.Placed(world).Box());
    }
    for (const Checkpoint2D& checkpoint : world.Each<Checkpoint2D>()) join(checkpoint.Placed(world).Box());
    return solid ? all : std::nullopt;
}

bool IsWalledIn(World& world, Vec2 point, const Bounds& level) {
    constexpr int kRays = 32;
    const auto isWall = [&](const WorldShape& shape) { return !IsFreeBody(world, shape.node); };
    const FunctionRef<bool(const WorldShape&)> accept = isWall;
    const float reach = std::min(Length(level.Size()), 1e4F);
    int hits = 0;
    for (int ray = 0; ray < kRays; ray++) {
        const Vec2 end = point + Direction((static_cast<float>(ray) + 0.3F) * 360 / kRays) * reach;
        if (world.Provider<PhysicsQueries>()->CastRay(point, end, {.accept = &accept})) hits++;
    }
    return hits >= kRays * 13 / 16;
}

float DistanceOutside(const Bounds& level, Vec2 point) { return Length(point - Min(Max(point, level.min), level.max)); }

Vec2 DownFor(const World& world, NodeId node) {
    if (const Motion2D* motion = world.Get<Motion2D>(node))
        return motion->Mode == MotionMode::Platformer && motion->GravityScale > 0 ? -motion->Up() : Vec2{};
    const RigidBody2D* body = world.Get<RigidBody2D>(node);
    const bool falls = body != nullptr && body->Type == BodyType::Dynamic;
    return falls ? Normalized(world.settings.gravity * body->GravityScale) : Vec2{};
}

float DepthBelow(const Bounds& level, Vec2 point, Vec2 down) {
    const Vec2 lowest{down.x > 0 ? level.max.x : level.min.x, down.y > 0 ? level.max.y : level.min.y};
    return Dot(point - lowest, down);
}

NodeId SolidAround(World& world, NodeId character) {
    constexpr float kDeep = 0.1F;
    const Health* health = world.Get<Health>(character);
    const Motion2D* motion = world.Get<Motion2D>(character);
    if (motion == nullptr || !world.Active(character) || (health != nullptr && health->Dead)) return {};
    const BodyQuery body{.node = character, .position = world.WorldPosition(character), .ignoreOneWay = true};
    for (const BodyContact& contact : world.Provider<PhysicsQueries>()->Penetration(body)) {
        if (contact.gap < -kDeep && !IsFreeBody(world, contact.node)) return contact.node;
    }
    return {};
}

} // namespace pinion::explore
