#pragma once

#include "reflect/registry.h"
#include "world/node_tree.h"

#include <array>
#include <optional>

namespace pinion {

enum class AreaShape { Rect, Circle };
const EnumInfo& DescribeEnum(AreaShape);

/// An area where it lies in the world: a circle, or a rectangle that its node may have turned and sheared.
struct PlacedArea {
    AreaShape shape = AreaShape::Rect;
    Vec2 center;
    /// From the centre to the middles of two neighbouring sides of the rectangle.
    Vec2 halfX;
    Vec2 halfY;
    /// Of the circle.
    float radius = 0;

    Bounds Box() const {
        if (shape == AreaShape::Circle) return Bounds::Around(center, {radius, radius});
        return Bounds::Around(center, {std::abs(halfX.x) + std::abs(halfY.x), std::abs(halfX.y) + std::abs(halfY.y)});
    }
    /// In order round the rectangle.
    std::array<Vec2, 4> Corners() const {
        return {center - halfX - halfY, center + halfX - halfY, center + halfX + halfY, center - halfX + halfY};
    }
    /// Its outline counts as inside.
    bool Contains(Vec2 point) const;
    /// Two that only abut do not overlap.
    bool Overlaps(const PlacedArea& other) const;
    /// How far along the segment, from 0 to 1, it first meets the area. 0 when it starts inside.
    std::optional<float> Sweep(Vec2 from, Vec2 to) const;
};

/// The fields that hurtboxes, hitboxes, kill zones, checkpoints and pickups share.
struct Area : Component {
    PlacedArea Placed(const NodeTree& nodes) const {
        const Transform transform = nodes.WorldTransform(node);
        PlacedArea placed{Shape, transform.Point(Offset), transform.axisX * (Size.x / 2),
                          transform.axisY * (Size.y / 2)};
        if (Shape == AreaShape::Circle) {
            placed.radius = std::sqrt(std::min(LengthSquared(placed.halfX), LengthSquared(placed.halfY)));
        }
        return placed;
    }
    /// Whether it takes part in this step.
    bool IsLive(const NodeTree& nodes) const { return Active && nodes.Active(node); }

    Vec2 Size{1, 1};
    Vec2 Offset;
    AreaShape Shape = AreaShape::Rect;
    bool Active = true;
};

/// Describes the shared fields, and gives the options of `Active`.
template <class T> auto DescribeArea(Describer<T>& d) {
    d.template Authored<AreaShape>("Shape", &T::Shape, "A rectangle, or the circle that fits inside it.");
    d.template Authored<Vec2>("Size", &T::Size, "Its width and height, before the node's scale.").AtLeast(0);
    d.template Authored<Vec2>("Offset", &T::Offset, "Where its centre is, in the node's space.");
    return d.template Authored<bool>("Active", &T::Active, "When false, it meets nothing.");
}

} // namespace pinion
