#include "tactics/ai/mover_system.h"
#include "tactics/ai/walker.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr float kCornerPassed = 0.02F;
// This near a corner, it looks in every step for a straight way to the next.
constexpr float kCornerNear = 1.2F;
constexpr float kLookAhead = 0.6F;
constexpr float kTouching = 0.08F;
constexpr float kDetourSeconds = 1;
constexpr float kGiveWaySeconds = 0.25F;

void PassCorners(Walker& walker) {
    AIMover::State& state = walker.mover.state;
    AIMover::Route& route = state.route;
    while (!route.Done()) {
        const float distance = Length(route.points[route.next] - walker.position);
        if (distance > kCornerNear) return;
        if (distance > kCornerPassed) {
            const bool last = route.next + 1 == route.count;
            if (last ? !walker.CanHeadStraight(walker.position)
                     : !walker.CanWalk(walker.position, route.points[route.next + 1])) {
                return;
            }
        }
        // A route may end before the destination does.
        if (++route.next == route.count) state.thinkNow = true;
    }
}

// Whether this character is what it came for, stands on the place, or is one of a crowd that has gathered there.
bool EndsTheWalk(const Walker& walker, const Walker::Neighbour& other) {
    const AIMover& mover = walker.mover;
    if (mover.Goal != MoverGoal::Point) return mover.Goal == MoverGoal::Target && other.node == mover.Target;
    const AIMover* fellow = walker.world.Get<AIMover>(other.node);
    if (fellow != nullptr && fellow->AtGoal && fellow->Goal == MoverGoal::Point &&
        Length(fellow->Destination - mover.Destination) <= mover.state.reach) {
        return true;
    }
    return walker.world.Get<Motion2D>(other.node)->Velocity == Vec2{} &&
           Length(other.center - mover.Destination) + mover.state.reach < Length(other.center - walker.position);
}

// Null unless that character is itself on its way somewhere.
AIMover* FellowTraveller(const Walker& walker, const Walker::Neighbour& other) {
    AIMover* fellow = walker.world.Get<AIMover>(other.node);
    return fellow != nullptr && fellow->state.steering ? fellow : nullptr;
}

// Whoever is nearer to its destination goes first, and so stays the nearer.
bool HasRightOfWay(const World& world, const AIMover& mover, const AIMover& other) {
    const auto rankOf = [&](const AIMover& one) {
        return std::pair(LengthSquared(one.Destination - world.WorldPosition(one.node)), world.Info(one.node).serial);
    };
    return rankOf(mover) < rankOf(other);
}

void AskToGiveWay(const Walker& walker, AIMover& fellow, Vec2 center) {
    fellow.state.giveWay = Normalized(center - walker.position);
    fellow.state.giveWayUntil = walker.world.time.Step + walker.world.time.StepsIn(kGiveWaySeconds);
}

// When it is held up, those that touch it ahead or on either side make room, unless they go first.
void ClaimRightOfWay(Walker& walker, Vec2 heading) {
    if (!walker.mover.state.steering || Length(walker.motion.Velocity) > walker.motion.MaxSpeed / 10) return;
    for (const Vec2 direction : {heading, Perpendicular(heading), -Perpendicular(heading)}) {
        const std::optional<Walker::Neighbour> other = walker.CharacterAhead(direction, kTouching);
        AIMover* fellow = other ? FellowTraveller(walker, *other) : nullptr;
        if (fellow != nullptr && HasRightOfWay(walker.world, walker.mover, *fellow)) {
            AskToGiveWay(walker, *fellow, other->center);
        }
    }
}

// Backs off, and passes the request on to whoever is behind, which is what clears a jammed doorway.
Vec2 GiveWay(Walker& walker) {
    const AIMover::State& state = walker.mover.state;
    const std::optional<Walker::Neighbour> other = walker.CharacterAhead(state.giveWay, kTouching);
    AIMover* fellow = other ? FellowTraveller(walker, *other) : nullptr;
    if (fellow != nullptr && fellow->state.giveWayUntil < state.giveWayUntil) {
        AskToGiveWay(walker, *fellow, other->center);
        fellow->state.giveWayUntil = state.giveWayUntil;
    }
    return state.giveWay / 2;
}

// Characters move, so they are not planned round but stepped round.
Vec2 StepRound(Walker& walker, Vec2 heading, float distance) {
    int16_t& detourSteps = walker.mover.state.detourSteps;
    if (detourSteps != 0) detourSteps += detourSteps > 0 ? -1 : 1;
    const std::optional<Walker::Neighbour> other = walker.CharacterAhead(heading, kLookAhead);
    if (!other || other->gap > distance) return heading;
    if (walker.mover.state.route.Done() && EndsTheWalk(walker, *other)) {
        walker.mover.state.crowded = other->gap < kTouching;
        return heading;
    }
    const AIMover* fellow = FellowTraveller(walker, *other);
    if (fellow != nullptr && walker.world.time.Step < fellow->state.giveWayUntil &&
        HasRightOfWay(walker.world, walker.mover, *fellow)) {
        return heading;
    }
    const Vec2 right = Perpendicular(Normalized(other->center - walker.position));
    // Head on, both keep to their right.
    float side = Dot(right, heading) < -0.05F ? -1 : 1;
    if (detourSteps != 0) side = Sign(detourSteps);
    if (!walker.CanWalk(walker.position, walker.position + right * (side * kTouching))) {
        side = -side;
        const int steps = std::min(walker.world.time.StepsIn(kDetourSeconds), int{INT16_MAX});
        detourSteps = static_cast<int16_t>(side > 0 ? steps : -steps);
    }
    return Normalized(Lerp(right * side, heading, other->gap / kLookAhead));
}

} // namespace

Vec2 SteerAlongRoute(Walker& walker) {
    PassCorners(walker);
    AIMover& mover = walker.mover;
    if (walker.world.time.Step < mover.state.giveWayUntil) return GiveWay(walker);
    AIMover::Route& route = mover.state.route;
    if (route.Done() && (mover.Blocked || mover.state.search != AIMover::Search::None)) return {};
    const Vec2 offset = (route.Done() ? mover.Destination : route.points[route.next]) - walker.position;
    // It aims a little inside its reach, so as to get there and not only ever nearer.
    const float distance = Length(offset) - (route.Done() ? mover.state.reach - kCornerPassed : 0);
    if (distance <= 0) mover.state.thinkNow = true;
    ClaimRightOfWay(walker, Normalized(offset));
    const Vec2 heading = StepRound(walker, Normalized(offset), distance);
    // Someone else may be standing on the corner.
    if (heading != Normalized(offset) && distance < kCornerNear && route.next + 1 < route.count &&
        walker.CanSlide(walker.position, route.points[route.next + 1])) {
        route.next++;
    }
    return heading * walker.Throttle(distance);
}

} // namespace pinion
