#pragma once

#include "contracts/collider2d.h"

namespace pinion {

enum class SurfaceKind : uint8_t { Object, Tile, SlopeTile };

/// One convex piece of a collider or of a tile map, with all that physics needs to know of it.
struct WorldShape {
    bool OneWay() const { return oneWayUp != Vec2{}; }

    /// A living node.
    NodeId node;
    /// Tells it from the node's other shapes, and is the same whatever was asked for: a cell's number, say.
    uint64_t key = 0;
    uint32_t layer = 1;
    uint32_t mask = kAllLayers;
    /// For a one-way shape, the unit vector out of its solid side; or else zero.
    Vec2 oneWayUp;
    float friction = 0.4F;
    float restitution = 0;
    SurfaceKind kind = SurfaceKind::Object;
    /// Never set by StaticGeometry.
    bool sensor = false;
    Convex convex;
};

/// Solid level geometry that is too large to be colliders, such as the tile maps of a world. Physics keeps none of it
/// and asks only for what is near something that moves, so neither a step nor a snapshot grows with its size.
///
/// Name it with `world.Provide<StaticGeometry>(...)`, and call BodyObserver::GeometryChanged whenever it changes.
/// Shapes need no merging: neither characters nor dynamic bodies catch on the seams between level ones.
class StaticGeometry {
public:
    virtual ~StaticGeometry() = default;
    /// Visits, once each and in any order, at least the shapes whose bounds overlap `bounds`, which may be vast.
    virtual void EachShape(const Bounds& bounds, FunctionRef<void(const WorldShape&)> visit) = 0;
    /// Bounds that hold all of it, or nothing when it is empty.
    virtual std::optional<Bounds> Extent() = 0;
};

} // namespace pinion
