// Under gravity there is no search. A mover heads for its goal, and deals with each wall and edge as it comes to it.
#include "tactics/ai/flight.h"
#include "tactics/ai/mover_system.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr int kLandingTries = 8;
constexpr int kSkidTries = 4;
constexpr int kMostCoverTries = 64;
constexpr float kDeepestDrop = 50;
constexpr float kElbowRoom = 0.4F;
constexpr float kWallLook = 0.1F;

class PlatformWalk {
public:
    explicit PlatformWalk(Walker& walker)
        : walker_(walker), motion_(walker.motion), up_(motion_.Up()), right_(Perpendicular(up_)),
          gravity_(Length(walker.world.settings.gravity) * motion_.GravityScale),
          jumpHeight_(motion_.JumpSpeed > 0 && gravity_ > 0
                          ? std::min(motion_.JumpSpeed * motion_.JumpSpeed / (2 * gravity_), kDeepestDrop)
                          : std::min(motion_.JumpHeight, kDeepestDrop)) {}

    Vec2 Steer() {
        AIMover& mover = walker_.mover;
        const Vec2 offset = mover.Destination - walker_.position;
        const float across = Dot(offset, right_);
        const float rise = Dot(offset, up_);
        const bool level = std::abs(rise) <= walker_.HalfSize().y + motion_.StepHeight;
        // With the goal in reach but out of view, or on another floor, it gets closer.
        const bool stopsShort = level && std::abs(across) > mover.state.reach;
        const float distance = std::abs(across) - (stopsShort ? mover.state.reach - Walker::kGap : 0);
        const Vec2 steering{Sign(across) * walker_.Throttle(distance), 0};
        const Vec2 forward = right_ * Sign(across);
        // It drops as far as it can jump back, or as far as its goal is below.
        const float drop = std::min(std::max(-rise + walker_.HalfSize().y, jumpHeight_), kDeepestDrop);
        if (!motion_.Grounded) {
            if (gravity_ <= 0 || steering.x == 0 || motion_.Climbing) return steering;
            return steering * AirThrottle({motion_.Velocity, Sign(across), distance, gravity_, drop + jumpHeight_});
        }

        const FlightPlan jump{right_ * Dot(motion_.Velocity, right_) +
                                  up_ * std::sqrt(2 * std::max(gravity_, 0.F) * jumpHeight_),
                              Sign(across), distance, gravity_, drop + motion_.StepHeight};
        if (mover.Goal == MoverGoal::Target) {
            const std::optional<Walker::Neighbour> other = walker_.CharacterAhead(forward, 0.08F);
            mover.state.crowded = other && other->node == mover.Target;
        }
        // Right under a solid character it would only bump its head, so it comes up beside it.
        if (!level && rise > 0 && std::abs(across) <= 2 * walker_.HalfSize().x + kElbowRoom) {
            if (const std::optional<float> side = WayOutFromUnderCharacter()) return {*side / 2, 0};
            if (mover.Goal == MoverGoal::Target && ChangeFloor(rise)) return {};
        }
        const bool under = !level && std::abs(across) <= std::max(mover.state.reach, walker_.HalfSize().x);
        const bool goesOn = under ? ChangeFloor(rise) : PassWall(forward, jump) && PassEdge(forward, jump, drop);
        SetMoverBlocked(walker_.world, mover, !goesOn);
        return goesOn ? steering : Vec2{};
    }

    std::optional<Vec2> FindCover() {
        if (walker_.IsCoverAt(walker_.position)) return walker_.position;
        const float range = walker_.mover.CoverRange;
        const float stride = std::max(walker_.mover.CellSize, range / kMostCoverTries);
        std::array<std::optional<Vec2>, 2> ends{walker_.position, walker_.position};
        for (int i = 1; static_cast<float>(i) * stride <= range; i++) {
            for (size_t side = 0; side < ends.size(); side++) {
                std::optional<Vec2>& end = ends[side];
                if (!end) continue;
                const Vec2 move = right_ * (side == 0 ? stride : -stride);
                const std::optional<Vec2> walked = Hop(*end, move, motion_.StepHeight + stride, jumpHeight_);
                end = walked ? walked : Hop(*end, move, jumpHeight_, 0);
                if (end && walker_.IsCoverAt(*end)) return end;
            }
        }
        return {};
    }

private:
    Vec2 Travel(Vec2 from, Vec2 move) {
        const std::optional<CastHit> hit = walker_.Cast(from, move);
        return hit ? MoveToward(from + move * hit->fraction, from, Walker::kGap) : from + move;
    }

    std::optional<Vec2> FloorUnder(Vec2 place, float depth) {
        const Vec2 fall = up_ * -(depth + 2 * Walker::kGap + motion_.SafeMargin);
        const std::optional<CastHit> floor = walker_.Cast(place, fall);
        if (!floor) return {};
        return place + fall * floor->fraction + up_ * Walker::kGap;
    }

    // Where it would stand after going up by `lift`, across, and down to at most `drop` below where it began.
    std::optional<Vec2> Hop(Vec2 from, Vec2 move, float lift, float drop) {
        const Vec2 top = Travel(from, up_ * lift);
        if (!walker_.CanWalk(top, top + move)) return {};
        return FloorUnder(top + move, Dot(top - from, up_) + drop);
    }

    bool HasFloorAbove(Vec2 place) {
        const std::optional<Vec2> landing = Hop(place, {}, jumpHeight_, 0);
        return landing && Dot(*landing - place, up_) > motion_.StepHeight;
    }

    bool ChangeFloor(float rise) {
        if (rise < 0) return motion_.DropThrough(walker_.world);
        return JumpIf(HasFloorAbove(walker_.position));
    }

    // A side that has a floor to walk on and another to jump to. Nothing when no character is overhead.
    std::optional<float> WayOutFromUnderCharacter() {
        const std::optional<Walker::Neighbour> other = walker_.CharacterAhead(up_, jumpHeight_);
        if (!other) return {};
        const float across = Dot(other->center - walker_.position, right_);
        const float nearer = across > 0 ? -1 : 1;
        for (const float side : {nearer, -nearer}) {
            const Vec2 move = right_ * (across + side * (2 * walker_.HalfSize().x + kElbowRoom / 2));
            const std::optional<Vec2> place = Hop(walker_.position, move, motion_.StepHeight, motion_.StepHeight);
            if (place && HasFloorAbove(*place)) return side;
        }
        return {};
    }

    // How far it would run on, were it to brake now.
    float StoppingDistance(float speed) const {
        return speed * speed / (2 * std::max(motion_.Deceleration, 1.F)) + speed * walker_.world.time.FixedDelta;
    }

    // At the end of the move, or at the foot of a wall that cuts it short.
    bool HasFloorFor(Vec2 from, Vec2 move, float drop) {
        const Vec2 top = Travel(from, up_ * (motion_.StepHeight + Length(move)));
        return FloorUnder(Travel(top, move), Dot(top - from, up_) + drop).has_value();
    }

    bool HasRoomToStop(const Landing& landing, Vec2 forward) {
        const float skid = StoppingDistance(std::max(Dot(landing.velocity, forward), 0.F)) + kWallLook;
        for (int i = 1; i <= kSkidTries; i++) {
            const float length = skid * static_cast<float>(i) / kSkidTries;
            if (!HasFloorFor(landing.place, forward * length, motion_.StepHeight + length)) return false;
        }
        return true;
    }

    // The most of its steering with which it lands more than `beyond` ahead, with room to stop.
    std::optional<float> SafeThrottle(const FlightPlan& full, float beyond) {
        const Vec2 forward = right_ * full.steering;
        for (const float throttle : {1.F, 0.75F, 0.5F, 0.25F, 0.F}) {
            FlightPlan plan = full;
            plan.steering *= throttle;
            const std::optional<Landing> landing = ForeseeLanding(walker_, plan);
            if (!landing || Dot(landing->place - walker_.position, forward) <= beyond) continue;
            if (HasRoomToStop(*landing, forward)) return throttle;
        }
        return {};
    }

    float AirThrottle(FlightPlan plan) {
        if (const std::optional<float> safe = SafeThrottle(plan, -kLargestNumber)) return *safe;
        // Any floor is better than none.
        plan.steering = 0;
        return ForeseeLanding(walker_, plan) ? 0 : 1;
    }

    bool PassWall(Vec2 forward, const FlightPlan& jump) {
        const Vec2 move = forward * kWallLook;
        // Seen from higher up, a corner that has stopped a rounded body looks like a slope.
        const float lift = motion_.OnWall ? 0 : motion_.StepHeight;
        const std::optional<CastHit> wall = walker_.Cast(Travel(walker_.position, up_ * lift), move);
        if (!wall || Dot(wall->normal, up_) >= motion_.state.floorCosine) return true;
        const Vec2 top = Travel(walker_.position, up_ * (jumpHeight_ + motion_.LedgeClimb));
        return JumpIf(walker_.CanWalk(top, top + move * 2) && SafeThrottle(jump, kWallLook));
    }

    bool PassEdge(Vec2 forward, const FlightPlan& jump, float drop) {
        // It looks as far ahead as it needs to stop.
        const float speed = std::max(Dot(motion_.Velocity, forward), 0.F);
        const float ahead = walker_.HalfSize().x + StoppingDistance(speed);
        // Halfway too, since it may have landed or set off right before a narrow hole.
        const Vec2 move = forward * std::min(ahead, jump.distance);
        if (HasFloorFor(walker_.position, move, drop) && HasFloorFor(walker_.position, move / 2, drop)) return true;
        const float leap = gravity_ > 0 ? 2 * std::sqrt(2 * jumpHeight_ / gravity_) * motion_.MaxSpeed : 0;
        // Setting off from a stand costs some of that.
        const float furthest = std::min(leap - (motion_.MaxSpeed - speed) * 0.1F, jump.distance);
        for (int i = kLandingTries; i > 0 && furthest > ahead; i--) {
            const float length = Lerp(ahead, furthest, static_cast<float>(i) / kLandingTries);
            if (Hop(walker_.position, forward * length, jumpHeight_ / 2, drop))
                return JumpIf(SafeThrottle(jump, ahead).has_value());
        }
        return false;
    }

    bool JumpIf(bool useful) {
        if (useful) motion_.Jump(walker_.world);
        return useful;
    }

    Walker& walker_;
    Motion2D& motion_;
    Vec2 up_;
    Vec2 right_;
    float gravity_;
    float jumpHeight_;
};

} // namespace

Vec2 SteerOnPlatforms(Walker& walker) { return PlatformWalk(walker).Steer(); }

std::optional<Vec2> FindCoverOnPlatforms(Walker& walker) { return PlatformWalk(walker).FindCover(); }

} // namespace pinion
