#include "gameplay/crowd/walls.h"

#include "contracts/physics_queries.h"
#include "contracts/rigid_body2d.h"
#include "gameplay/motion/motion2d.h"

#include <algorithm>
#include <tuple>

namespace pinion {
namespace {

bool IsWall(const World& world, NodeId node) {
    if (world.GetInParents<Separation2D>(node) != nullptr || world.GetInParents<Motion2D>(node) != nullptr)
        return false;
    const RigidBody2D* body = world.Get<RigidBody2D>(node);
    return body == nullptr || body->Type != BodyType::Dynamic;
}

} // namespace

bool Walls::AnyIn(const World& world) {
    StaticGeometry* tiles = world.Provider<StaticGeometry>();
    return (tiles != nullptr && tiles->Extent()) ||
           std::ranges::any_of(world.All<Collider2D>(), [&](const Collider2D& collider) {
               return !collider.Sensor && world.Active(collider.node) && IsWall(world, collider.node);
           });
}

bool Walls::Gather(World& world, Box4 box, uint32_t mask) {
    walls_.clear();
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr || mask == 0 || !IsFinite(box.AsBounds().Size())) return false;
    physics->EachShape(box.AsBounds(), {.mask = mask, .characters = false}, [&](const WorldShape& shape) {
        if (shape.kind != SurfaceKind::Object || IsWall(world, shape.node)) walls_.push_back(shape);
    });
    return !walls_.empty();
}

std::optional<Impact> Walls::Cast(const World& world, const Separation2D& member, Vec2 moved, Vec2 motion) const {
    std::optional<Impact> first;
    const auto sweep = [&](const Convex& own, uint32_t layer, uint32_t mask) {
        const Vec2 at = own.origin + moved;
        const float margin = MarginAt(at);
        const Box4 start = Box4::Of(own.extent).Shifted(at).Grown(margin);
        const Box4 path = start.Joined(start.Shifted(motion));
        for (const WorldShape& wall : walls_) {
            if (!path.Overlaps(Box4::Of(wall.convex.WorldBounds())) || (wall.layer & mask) == 0 ||
                (wall.mask & layer) == 0)
                continue;
            const std::optional<Impact> impact = SweepWithMargin(own, at, motion, wall.convex, margin);
            if (!impact || (wall.OneWay() && (impact->depth > margin || Dot(impact->normal, wall.oneWayUp) <= 0.5F)))
                continue;
            // Walls come in no fixed order.
            const auto rank = [](const Impact& i) { return std::tuple(i.fraction, i.normal.x, i.normal.y); };
            if (!first || rank(*impact) < rank(*first)) first = impact;
        }
    };
    bool hasSolid = false;
    EachColliderShape(world, member.node, [&](const Collider2D& collider, const Convex& piece) {
        if (collider.Sensor) return;
        hasSolid = true;
        sweep(piece, collider.Layer, collider.Mask & member.WallMask);
    });
    if (const std::optional<Circle> circle = member.Placed(world); circle && !hasSolid)
        sweep(Convex::Circle(circle->center, circle->radius), kAllLayers, member.WallMask);
    return first;
}

Vec2 Walls::Slide(const World& world, const Separation2D& member, Vec2 push) const {
    constexpr int kMostSlides = 3;
    Vec2 moved;
    Vec2 motion = push;
    for (int i = 0; i < kMostSlides && Dot(motion, push) > 0; i++) {
        const std::optional<Impact> impact = Cast(world, member, moved, motion);
        if (!impact) return moved + motion;
        moved += motion * impact->fraction;
        motion *= 1 - impact->fraction;
        motion -= impact->normal * Dot(motion, impact->normal);
    }
    return moved;
}

} // namespace pinion
