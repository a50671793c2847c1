// Under gravity there is no search. A mover heads for its goal, and deals with each wall and edge as it comes to it.
#include "tactics/ai/mover_system.h"
#include "tactics/ai/walker.h"
#include "world/world.h"

namespace pinion {
namespace {

constexpr int kLandingTries = 8;
constexpr int kMostCoverTries = 64;
constexpr float kDeepestDrop = 50;
constexpr float kElbowRoom = 0.4F;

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
        if (!motion_.Grounded) return steering;

        const Vec2 forward = right_ * Sign(across);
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
        const bool goesOn = under ? ChangeFloor(rise) : PassWall(forward) && PassEdge(forward, distance, rise);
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

    // Where it would stand after going up by `lift`, across, and down to at most `drop` below where it began.
    std::optional<Vec2> Hop(Vec2 from, Vec2 move, float lift, float drop) {
        const Vec2 top = Travel(from, up_ * lift);
        if (!walker_.CanWalk(top, top + move)) return {};
        const Vec2 fall = up_ * -(Dot(top - from, up_) + drop + 2 * Walker::kGap + motion_.SafeMargin);
        const std::optional<CastHit> floor = walker_.Cast(top + move, fall);
        if (!floor) return {};
        return top + move + fall * floor->fraction + up_ * Walker::kGap;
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

    bool PassWall(Vec2 forward) {
        const Vec2 move = forward * 0.1F;
        const std::optional<CastHit> wall = walker_.Cast(Travel(walker_.position, up_ * motion_.StepHeight), move);
        if (!wall || Dot(wall->normal, up_) >= motion_.state.floorCosine) return true;
        const Vec2 top = Travel(walker_.position, up_ * (jumpHeight_ + motion_.LedgeClimb));
        return JumpIf(walker_.CanWalk(top, top + move * 2));
    }

    bool PassEdge(Vec2 forward, float distance, float rise) {
        // It looks as far ahead as it needs to stop.
        const float speed = std::max(Dot(motion_.Velocity, forward), 0.F);
        const float stopping = speed * speed / (2 * std::max(motion_.Deceleration, 1.F));
        const float ahead = walker_.HalfSize().x + stopping + speed * walker_.world.time.FixedDelta;
        const Vec2 move = forward * std::min(ahead, distance);
        const float lift = motion_.StepHeight + Length(move);
        const Vec2 top = Travel(walker_.position, up_ * lift);
        // It drops as far as it can jump back, or as far as its goal is below.
        const float drop = std::min(std::max(-rise + walker_.HalfSize().y, jumpHeight_), kDeepestDrop);
        if (!walker_.CanWalk(top, top + move) || Hop(walker_.position, move, lift, drop)) return true;
        const float leap = gravity_ > 0 ? 2 * std::sqrt(2 * jumpHeight_ / gravity_) * motion_.MaxSpeed : 0;
        // Setting off from a stand costs some of that.
        const float furthest = std::min(leap - (motion_.MaxSpeed - speed) * 0.1F, distance);
        for (int i = kLandingTries; i > 0 && furthest > ahead; i--) {
            const float length = Lerp(ahead, furthest, static_cast<float>(i) / kLandingTries);
            if (Hop(walker_.position, forward * length, jumpHeight_ / 2, drop)) return JumpIf(true);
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
