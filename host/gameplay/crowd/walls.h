#pragma once

#include "contracts/static_geometry.h"
#include "core/float4.h"
#include "gameplay/crowd/separation2d.h"
#include "world/world.h"

#include <algorithm>

namespace pinion {

/// The solids that stop the pushes of a few members of the crowd that have no Motion2D: tiles and colliders, apart from
/// those of characters, of other members and of dynamic bodies.
class Walls {
public:
    Walls() { walls_.reserve(256); }

    /// Holds all that a member could touch in a push, however it slides.
    static Box4 ReachOf(const World& world, NodeId node, const Circle& circle, Vec2 push) {
        Box4 box = Box4::Of({circle.center, circle.center}).Grown(circle.radius);
        if (world.Get<Collider2D>(node) != nullptr)
            box = box.Joined(Box4::Of(ColliderBounds(world, node).value_or(box.AsBounds())));
        return box.Grown(std::abs(push.x) + std::abs(push.y) + 2 * MarginAt(circle.center));
    }

    /// False when the world has none at all.
    static bool AnyIn(const World& world);
    /// Finds those within the box. False when there are none.
    bool Gather(World& world, Box4 box, uint32_t mask);
    bool AnyWithin(Box4 box) const {
        return std::ranges::any_of(
            walls_, [box](const WorldShape& wall) { return Box4::Of(wall.convex.WorldBounds()).Overlaps(box); });
    }
    /// How far the push takes it, along whatever it meets. Its shape is its solid colliders, or else its circle.
    Vec2 Slide(const World& world, const Separation2D& member, Vec2 push) const;

private:
    /// Far from the origin it grows, to stay well above the spacing of floats.
    static float MarginAt(Vec2 place) { return std::max(0.01F, 1.5e-6F * (std::abs(place.x) + std::abs(place.y))); }
    std::optional<Impact> Cast(const World& world, const Separation2D& member, Vec2 moved, Vec2 motion) const;

    std::vector<WorldShape> walls_;
};

} // namespace pinion
