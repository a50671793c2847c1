#include "gameplay/motion/contact_probe2d.h"

#include "contracts/physics_queries.h"
#include "gameplay/motion/foreign_shapes.h"
#include "reflect/describer.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

// A body at rest sinks a few millimetres into the floor, where its lowest sideways rays would take that for a wall.
constexpr float kCornerInset = 0.006F;

// A rectangle in the world: `extent` is measured from `origin` along `right` and `down`.
struct ProbedRectangle {
    Vec2 origin;
    Vec2 right{1, 0};
    Vec2 down{0, 1};
    Bounds extent;
};

// Mirroring is no rotation, so left stays left when a character turns round.
ProbedRectangle RectangleOf(const World& world, const ContactProbe2D& probe) {
    Transform space = world.WorldTransform(probe.node);
    ProbedRectangle rectangle{space.origin};
    if (const Collider2D* collider = world.Get<Collider2D>(probe.node);
        collider != nullptr && probe.Space == ProbeSpace::Collider) {
        space = space * collider->LocalTransform();
    }
    if (probe.Space != ProbeSpace::Global && Normalized(space.axisX) != Vec2{}) {
        rectangle.right = Normalized(space.Mirrored() ? -space.axisX : space.axisX);
        rectangle.down = Perpendicular(rectangle.right);
    }
    std::optional<Bounds> solids;
    std::optional<Bounds> sensors;
    EachColliderShape(world, probe.node, [&](const Collider2D& collider, const Convex& shape) {
        const Bounds extent{{-shape.Reach(-rectangle.right), -shape.Reach(-rectangle.down)},
                            {shape.Reach(rectangle.right), shape.Reach(rectangle.down)}};
        std::optional<Bounds>& all = collider.Sensor ? sensors : solids;
        all = extent.Joined(all.value_or(extent));
    });
    rectangle.extent = solids.value_or(sensors.value_or(Bounds{}));
    return rectangle;
}

uint8_t KindsOf(ProbeAgainst against) {
    switch (against) {
    case ProbeAgainst::Object: return QueryFilter::Bit(SurfaceKind::Object);
    case ProbeAgainst::Tile: return QueryFilter::Bit(SurfaceKind::Tile) | QueryFilter::Bit(SurfaceKind::SlopeTile);
    case ProbeAgainst::SlopeTile: return QueryFilter::Bit(SurfaceKind::SlopeTile);
    case ProbeAgainst::Anything: break;
    }
    return UINT8_MAX;
}

// The node that the shortest ray hits, or none unless the side counts as touching.
NodeId ProbeSide(PhysicsQueries& physics, const ContactProbe2D& probe, const QueryFilter& filter,
                 const ProbedRectangle& rectangle, Side side) {
    const bool level = side == Side::Up || side == Side::Down;
    const Vec2 along = level ? rectangle.right : rectangle.down;
    const Vec2 outward =
        (level ? rectangle.down : rectangle.right) * (side == Side::Up || side == Side::Left ? -1.F : 1.F);
    const Vec2 center = rectangle.extent.Center();
    const Vec2 half = rectangle.extent.Size() / 2;
    const Vec2 middle =
        rectangle.origin + rectangle.right * center.x + rectangle.down * center.y + outward * (level ? half.y : half.x);
    const float spread = std::max((level ? half.x : half.y) - probe.RayOffset, 0.F);
    const float furthest = std::max(std::min(spread, (level ? half.x : half.y) - kCornerInset), 0.F);
    std::optional<CastHit> nearest;
    for (int i = 0; i < probe.RayCount; i++) {
        const float share =
            probe.RayCount > 1 ? 2 * static_cast<float>(i) / static_cast<float>(probe.RayCount - 1) - 1 : 0;
        const Vec2 from = middle + along * std::clamp(share * spread, -furthest, furthest);
        const std::optional<CastHit> hit = physics.CastShape(Convex::Point(from), outward * probe.RayLength, filter);
        if (!hit && probe.Detect == ProbeDetect::All) return {};
        if (hit && (!nearest || hit->fraction < nearest->fraction)) nearest = hit;
    }
    return nearest ? nearest->node : NodeId{};
}

void UpdateContactProbes(World& world) {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr) return;
    for (ContactProbe2D& probe : world.Each<ContactProbe2D>()) {
        const ProbedRectangle rectangle = RectangleOf(world, probe);
        const ForeignShapes foreign(world, probe.node);
        const FunctionRef<bool(const WorldShape&)> accept = foreign;
        const QueryFilter filter{
            .mask = probe.Mask, .tag = probe.Tag, .kinds = KindsOf(probe.Against), .accept = &accept};
        for (const Side side : {Side::Up, Side::Down, Side::Left, Side::Right}) {
            const NodeId other = ProbeSide(*physics, probe, filter, rectangle, side);
            const bool wasTouching = static_cast<bool>(std::exchange(probe.others[static_cast<size_t>(side)], other));
            if (other && !wasTouching) world.Emit(ContactProbe2D::Touched, probe.node, side);
            if (!other && wasTouching) world.Emit(ContactProbe2D::Parted, probe.node, side);
        }
    }
}

} // namespace

const EnumInfo& DescribeEnum(Side) {
    static const EnumInfo info{"Side", {"Up", "Down", "Left", "Right"}};
    return info;
}

const EnumInfo& DescribeEnum(ProbeDetect) {
    static const EnumInfo info{"ProbeDetect", {"Any", "All"}};
    return info;
}

const EnumInfo& DescribeEnum(ProbeAgainst) {
    static const EnumInfo info{"ProbeAgainst", {"Anything", "Object", "Tile", "SlopeTile"}};
    return info;
}

const EnumInfo& DescribeEnum(ProbeSpace) {
    static const EnumInfo info{"ProbeSpace", {"Global", "Node", "Collider"}};
    return info;
}

void ContactProbe2D::Describe(Describer<ContactProbe2D>& d) {
    using P = ContactProbe2D;
    d.Named("ContactProbe2D", "Says which sides are touching, by rays cast outward from the node's colliders.");
    d.Authored("RayCount", &P::RayCount, "Rays for each side, evenly spaced with the ends included.").Range(1, 256);
    d.Authored("RayOffset", &P::RayOffset, "How far the outer rays are inset from both ends, in metres.").AtLeast(0);
    d.Authored("RayLength", &P::RayLength, "How far out the rays reach, in metres.").Range(0, 1e6F);
    d.Authored("Detect", &P::Detect, "Whether any ray, or all of a side's, must hit.");
    d.Authored("Against", &P::Against, "What counts: anything, colliders, any tile, or slope tiles alone.");
    d.Authored("Tag", &P::Tag, "When set, only nodes with this tag count.");
    d.Authored("Mask", &P::Mask, "The layers that count, as a bit set.");
    d.Authored("Space", &P::Space, "Whether the sides follow the world, the node or its first collider.");
    d.Hidden("others", &P::others);
    d.Method<&P::Touching>("Touching", "side", "Whether that side was touching after the last step.");
    d.Method<&P::Other>("Other", "side", "The nearest node that the side touches, or null.");
    d.Emits(Touched, "side", "A side began to touch.");
    d.Emits(Parted, "side", "A side ceased to touch.");
    d.System(Phase::Post, UpdateContactProbes);
}

} // namespace pinion
