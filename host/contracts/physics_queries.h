#pragma once

#include "contracts/move_log.h"
#include "contracts/static_geometry.h"

namespace pinion {

/// Which shapes a ray, a shape cast or an overlap can find.
struct QueryFilter {
    static constexpr uint8_t Bit(SurfaceKind kind) { return static_cast<uint8_t>(1U << static_cast<unsigned>(kind)); }

    /// Shapes on any of these layers.
    uint32_t mask = kAllLayers;
    NodeId ignore = {};
    /// When set, only nodes with this tag.
    Name tag = {};
    /// Bit() of each kind wanted.
    uint8_t kinds = UINT8_MAX;
    bool sensors = false;
    /// Casts meet one-way shapes only from their solid side. False leaves them out altogether.
    bool oneWay = true;
    /// A cast that starts inside a shape hits it at fraction 0. False passes through such shapes.
    bool startInside = true;
    /// False lets it pass over the colliders of nodes with a Motion2D, which is quick in a crowd. Some may still be
    /// found.
    bool characters = true;
    /// When set, only the shapes for which it is true. It must not change the world.
    const FunctionRef<bool(const WorldShape&)>* accept = nullptr;
};

struct CastHit {
    NodeId node;
    /// On the surface that was hit.
    Vec2 point;
    Vec2 normal;
    /// The share of the way that was free.
    float fraction = 0;
    SurfaceKind kind = SurfaceKind::Object;
};

/// A character's solid colliders, tried at a position of the caller's choice. They meet what their layers and masks
/// allow, apart from colliders under their own node.
struct BodyQuery {
    NodeId node;
    Vec2 position;
    /// The gap to keep.
    float margin = 0.01F;
    /// A normal whose dot product with `up` is at least `floorCosine` is a floor's.
    Vec2 up{0, -1};
    float floorCosine = 1;
    /// What it stands on.
    NodeId floor = {};
    NodeId ignore = {};
    bool ignoreOneWay = false;
    /// Dynamic bodies give way, unless they are floors or have no room to.
    bool pushes = false;
    /// Asks for the last three members of BodyHit.
    bool detailed = false;
};

struct BodyHit {
    NodeId node;
    float fraction = 0;
    Vec2 normal;
    bool oneWay = false;
    /// It is a dynamic body or a character, and so may yet move in this step.
    bool movesLate = false;
    /// Along `up` from the query's position: the point touched, and the top of the shape.
    float height = 0;
    float top = 0;
    /// Of the shape's edges at that point, the normal of the one that most faces up.
    Vec2 surface = {};
};

struct BodyContact {
    NodeId node;
    /// The way out.
    Vec2 normal;
    /// Negative inside.
    float gap = 0;
    /// The shape has moved since the last step.
    bool moved = false;
    bool oneWay = false;
};

/// How far a world point is carried when what it is fixed to goes from one pose to another.
inline Vec2 ShiftBetween(const Transform& from, const Transform& to, Vec2 point) {
    const Vec2 travel = to.origin - from.origin;
    // Turning to face the other way is no motion.
    if ((from.axisX == to.axisX && from.axisY == to.axisY) || from.Mirrored() != to.Mirrored()) return travel;
    const Vec2 arm = point - from.origin;
    return travel + (to.Vector(from.Inverse().Vector(arm)) - arm);
}

/// How the kit and scripts reach physics. Queries see every change made so far, and allocate nothing once warm.
/// Ties go to scene order. A returned span is good until the next query.
class PhysicsQueries {
public:
    virtual ~PhysicsQueries() = default;

    /// The first thing on the way. Throws an Error for numbers that are not finite, as do the next two.
    std::optional<CastHit> CastRay(Vec2 from, Vec2 to, const QueryFilter& filter = {}) {
        return CastShape(Convex::Point(from), to - from, filter);
    }
    virtual std::optional<CastHit> CastShape(const Convex& shape, Vec2 motion, const QueryFilter& filter) = 0;
    /// The nodes whose shapes overlap this one, each once, in scene order.
    virtual std::span<const NodeId> Overlapping(const Convex& shape, const QueryFilter& filter) = 0;
    /// The shapes whose bounds overlap these, in no fixed order: for drawing, and for results that have no order.
    /// `visit` must not change the world.
    virtual void EachShape(const Bounds& bounds, const QueryFilter& filter,
                           FunctionRef<void(const WorldShape&)> visit) = 0;

    /// With every move made so far. Null when it keeps no log.
    virtual MoveLog* Moves() { return nullptr; }

    /// A hint that this body will be moved shortly, after those already named.
    virtual void Expect(NodeId /*node*/) {}
    /// The first thing that stops the body, as SweepWithMargin finds it.
    virtual std::optional<BodyHit> CastBody(const BodyQuery& body, Vec2 motion) = 0;
    /// What the body overlaps or is clearly closer to than its margin, deepest first.
    virtual std::span<const BodyContact> Penetration(const BodyQuery& body) = 0;
    /// How far the node's solid colliders reach from its position along a unit vector.
    virtual float BodyReach(NodeId node, Vec2 direction) = 0;
    virtual Transform BodyPose(NodeId node) = 0;
    /// The velocity of the node's material at a world point, whether it moves by Velocity or by its position.
    virtual Vec2 BodyVelocity(NodeId node, Vec2 point) = 0;
    /// Ends a character's move. It pushes the dynamic bodies in its way, except for `floor`.
    virtual void MoveKinematic(NodeId node, Vec2 position, Vec2 velocity, NodeId floor) = 0;

    /// Puts any node at a world position, as a jump that pushes and carries nothing. Velocity is kept.
    virtual void Teleport(NodeId node, Vec2 position) = 0;
    /// False, and does nothing, unless the node has a dynamic body.
    virtual bool ApplyImpulse(NodeId node, Vec2 impulse) = 0;
    virtual Vec2 Gravity() const = 0;
};

} // namespace pinion
