#include "tactics/ai/walker.h"

#include "contracts/rigid_body2d.h"
#include "tactics/parts.h"
#include "tactics/sight.h"
#include "world/world.h"

#include <tuple>

namespace pinion {
namespace {

constexpr float kBareRadius = 0.1F;
constexpr int kMostBends = 3;

int WorkOfCast(Vec2 move) { return 2 + static_cast<int>(std::min(Length(move), 200.F) / 2); }

// Motion2D keeps its margin to both sides of a gap. A hair less leaves a body that rests on a wall clear of it.
Convex WithMargin(const Convex& body, float safeMargin) {
    const float margin = safeMargin * 0.98F;
    if (!body.upright) return Convex::Polygon(body.origin, body.Points(), body.radius + margin);
    return Convex::Box(Transform{.origin = body.origin}, body.extent.Center(), body.extent.Grown(margin).Size());
}

// Shapes are visited in no fixed order, so equal gaps need this to decide.
auto RankOf(const World& world, const WorldShape& shape, float gap) {
    return std::tuple(gap, world.Info(shape.node).serial, shape.key);
}

} // namespace

Walker::Walker(World& theWorld, AIMover& theMover)
    : world(theWorld), mover(theMover), motion(*world.Get<Motion2D>(mover.node)),
      position(world.WorldPosition(mover.node)), physics_(world.Provider<PhysicsQueries>()) {
    int pieces = 0;
    float radius = 0;
    Bounds extent;
    EachColliderShape(world, mover.node, [&](const Collider2D& collider, const Convex& piece) {
        if (collider.Sensor) return;
        extent = pieces++ == 0 ? piece.extent : extent.Joined(piece.extent);
        for (const Vec2 point : piece.Points()) radius = std::max(radius, Length(point) + piece.radius);
        body_ = piece;
        layer_ |= collider.Layer;
        mask_ |= collider.Mask;
    });
    if (pieces == 0) {
        body_ = Convex::Circle(position, kBareRadius);
        layer_ = mask_ = kAllLayers;
    } else if (motion.FaceMovement && motion.Mode == MotionMode::TopDown) {
        body_ = Convex::Circle(position, radius);
    } else if (pieces > 1) {
        body_ = Convex::Box(Transform{.origin = position}, extent.Center(), extent.Size());
    }
    body_ = WithMargin(body_, motion.SafeMargin);
}

bool Walker::IsObstacle(const WorldShape& shape) const {
    if (!Meets(shape) || IsPartOfCharacter(world, shape.node)) return false;
    const RigidBody2D* body = motion.PushBodies ? world.Get<RigidBody2D>(shape.node) : nullptr;
    return body == nullptr || body->Type != BodyType::Dynamic || motion.Mode == MotionMode::Platformer;
}

std::optional<CastHit> Walker::Cast(Vec2 from, Vec2 move) {
    work += WorkOfCast(move);
    if (physics_ == nullptr) return {};
    body_.origin = from;
    const auto stops = [&](const WorldShape& shape) {
        if (!IsObstacle(shape)) return false;
        if (!body_.WorldBounds().Overlaps(shape.convex.WorldBounds())) return true;
        // What it already touches stops it only from going deeper.
        const Separation apart = Separate(body_, shape.convex);
        return apart.distance > 0 || Dot(apart.normal, move) < -1e-4F;
    };
    const FunctionRef<bool(const WorldShape&)> accept = stops;
    return physics_->CastShape(body_, move,
                               {.mask = mask_, .oneWay = !motion.IgnoreOneWay, .characters = false, .accept = &accept});
}

bool Walker::CanSlide(Vec2 from, Vec2 to, FunctionRef<void(Vec2)> bend) {
    for (int bends = 0;; bends++) {
        const std::optional<CastHit> hit = Cast(from, to - from);
        if (!hit) return true;
        if (bends == kMostBends) return false;
        // Backed off along its way, since stepping out along the normal could enter the other side of a gap.
        from = MoveToward(Lerp(from, to, hit->fraction), from, kGap);
        const Vec2 along = Perpendicular(hit->normal) * Cross(hit->normal, to - from);
        if (Length(along) < kGap) return false;
        const std::optional<CastHit> next = Cast(from, along);
        from = next ? MoveToward(from + along * next->fraction, from, kGap) : from + along;
        bend(from);
    }
}

Walker::Room Walker::RoomAt(Vec2 at, float limit) {
    work++;
    Room room{limit};
    if (physics_ == nullptr) return room;
    std::tuple<float, uint64_t, uint64_t> nearest{limit, 0, 0};
    physics_->EachShape(body_.extent.Shifted(at).Grown(limit), {.mask = mask_, .characters = false},
                        [&](const WorldShape& shape) {
                            if (!IsObstacle(shape)) return;
                            room.nearOneWay = room.nearOneWay || shape.OneWay();
                            if (shape.OneWay()) return;
                            const Separation apart = Separate(body_, at, shape.convex);
                            if (const auto rank = RankOf(world, shape, apart.distance); rank < nearest) {
                                nearest = rank;
                                room.gap = apart.distance;
                                room.wayOut = apart.normal;
                            }
                        });
    return room;
}

std::optional<Walker::Neighbour> Walker::CharacterAhead(Vec2 heading, float limit) {
    std::optional<Neighbour> found;
    if (physics_ == nullptr) return found;
    std::tuple<float, uint64_t, uint64_t> nearest{limit, 0, 0};
    const Bounds here = body_.extent.Shifted(position);
    const QueryFilter filter{.mask = mask_, .kinds = QueryFilter::Bit(SurfaceKind::Object)};
    physics_->EachShape(here.Joined(here.Shifted(heading * limit)), filter, [&](const WorldShape& shape) {
        const Motion2D* other = Meets(shape) ? world.GetInParents<Motion2D>(shape.node) : nullptr;
        if (other == nullptr || other == &motion) return;
        const Vec2 center = shape.convex.WorldBounds().Center();
        if (Dot(center - here.Center(), heading) <= 0) return;
        const std::optional<Impact> impact = Sweep(body_, position, heading * limit, shape.convex);
        if (!impact) return;
        if (const auto rank = RankOf(world, shape, impact->fraction * limit); rank < nearest) {
            nearest = rank;
            found = {other->node, center - body_.extent.Center(), impact->fraction * limit};
        }
    });
    return found;
}

bool Walker::IsLineClear(Vec2 from, Vec2 to, NodeId seen) {
    work += WorkOfCast(to - from);
    return Sight{mover.node, seen, mover.SightMask}.IsClear(world, from, to);
}

bool Walker::SeesDestination(Vec2 from) {
    return IsLineClear(from, mover.Destination, mover.Goal == MoverGoal::Target ? mover.Target : NodeId{});
}

bool Walker::CanHeadStraight(Vec2 from) {
    const Vec2 end = MoveToward(mover.Destination, from, mover.state.reach);
    return (end == from || CanWalk(from, end)) && SeesDestination(end);
}

bool Walker::IsHiddenAt(Vec2 at) {
    const Vec2 threat = world.WorldPosition(mover.Target);
    const Vec2 side = Perpendicular(Normalized(at - threat));
    // A little short of its outline, which may be touching the floor.
    const auto flank = [&](Vec2 direction) { return at + direction * (0.9F * body_.Reach(direction)); };
    return !IsLineClear(threat, at, mover.Target) && !IsLineClear(threat, flank(side), mover.Target) &&
           !IsLineClear(threat, flank(-side), mover.Target);
}

bool Walker::IsTakenAt(Vec2 at) {
    work++;
    bool taken = false;
    if (physics_ == nullptr) return taken;
    physics_->EachShape(body_.extent.Shifted(at), {.mask = mask_}, [&](const WorldShape& shape) {
        const Motion2D* other = Meets(shape) ? world.GetInParents<Motion2D>(shape.node) : nullptr;
        if (other == nullptr || other == &motion || other->Velocity != Vec2{}) return;
        taken = taken || Separate(body_, at, shape.convex).distance < 0;
    });
    return taken;
}

bool Walker::IsCoverAt(Vec2 at) {
    if (!IsHiddenAt(at) || IsTakenAt(at)) return false;
    const Vec2 size = body_.extent.Size();
    work += static_cast<int>(world.All<AIMover>().size() / 64);
    return std::ranges::none_of(world.All<AIMover>(), [&](const AIMover& other) {
        return other.state.coverFound && &other != &mover && Bounds::Around(other.Destination, size).Contains(at);
    });
}

float Walker::Throttle(float distance) const {
    if (motion.MaxSpeed == 0 || distance <= 0) return 0;
    const float dt = world.time.FixedDelta;
    const bool airborne = motion.Mode == MotionMode::Platformer && !motion.Grounded;
    const float braking = std::max(motion.Deceleration * (airborne ? motion.AirControl : 1), 1.F);
    // From distance = v² / 2a + v dt / 2, in a form that stays precise when the braking is very hard.
    const float speed = 2 * distance / (std::sqrt(2 * distance / braking + dt * dt / 4) + dt / 2);
    return std::min(std::min(speed, distance / dt) / motion.MaxSpeed, 1.F);
}

} // namespace pinion
