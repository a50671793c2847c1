#pragma once

#include "gameplay/trail.h"
#include "geometry/convex.h"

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
    Convex Outline() const;
    /// Its outline counts as inside.
    bool Contains(Vec2 point) const;
    /// Two that only abut do not overlap.
    bool Overlaps(const PlacedArea& other) const;
    /// How far along the segment, from 0 to 1, it first meets the area. 0 when it starts inside.
    std::optional<float> Sweep(Vec2 from, Vec2 to) const;
};

/// The fields that hurtboxes, hitboxes, kill zones, checkpoints and pickups share.
struct Area : Component {
    PlacedArea Placed(const NodeTree& nodes) const { return PlacedBy(nodes.WorldTransform(node)); }
    PlacedArea PlacedBy(const Transform& transform) const {
        PlacedArea placed{Shape, transform.Point(Offset), transform.axisX * (Size.x / 2),
                          transform.axisY * (Size.y / 2)};
        if (Skew != Vec2{}) [[unlikely]] {
            placed.halfX += transform.axisY * (Skew.y / 2);
            placed.halfY += transform.axisX * (Skew.x / 2);
        }
        if (Shape == AreaShape::Circle) {
            placed.radius = std::sqrt(std::min(LengthSquared(placed.halfX), LengthSquared(placed.halfY)));
        }
        return placed;
    }
    /// Whether it takes part in this step.
    bool IsLive(const NodeTree& nodes) const { return Active && nodes.Active(node); }
    void SetActive(World& world, bool active) {
        if (std::exchange(Active, active) != active) RestartTrail(world);
    }
    /// If it has just been switched on, it has crossed nothing on its way here.
    void RestartTrail(World& world);

    Vec2 Size{1, 1};
    Vec2 Offset;
    Vec2 Skew;
    AreaShape Shape = AreaShape::Rect;
    bool Active = true;
    Trail trail;
};

/// Whether any area has been switched on since Phase::ScriptReady last ran.
bool AnyAreaSwitched(World& world);

/// After Ready, so that an area's first move counts as a crossing but putting it in place does not.
template <class T> void StartAreaTrails(World& world) {
    const std::span<T> areas = world.All<T>();
    const bool anySwitched = AnyAreaSwitched(world);
    for (auto area = areas.rbegin(); area != areas.rend(); ++area) {
        const bool started = area->trail.stage != Trail::Stage::Unstarted;
        // New ones are always the last.
        if (started && !anySwitched) return;
        if (!started && world.Alive(area->node)) area->trail = Trail::Now(world, area->node, Trail::Stage::Started);
    }
}

/// Describes what areas share. T may hide SetActive and RestartTrail with its own.
template <class T> void DescribeArea(Describer<T>& d) {
    d.template Authored<AreaShape>("Shape", &T::Shape, "A rectangle, or the circle that fits inside it.");
    d.template Authored<Vec2>("Size", &T::Size, "Its width and height, before the node's scale.").AtLeast(0);
    d.template Authored<Vec2>("Offset", &T::Offset, "Where its centre is, in the node's space.");
    d.template Authored<Vec2>("Skew", &T::Skew,
                              "Slants it: how far its bottom is right of its top, and its right side below its left.");
    d.template Authored<bool>("Active", &T::Active, "When false, it meets nothing.").template SetBy<&T::SetActive>();
    d.template Hidden<Trail>("trail", &T::trail);
    d.template OnActiveChanged<&T::RestartTrail>();
    d.System(Phase::ScriptReady, StartAreaTrails<T>);
}

} // namespace pinion
