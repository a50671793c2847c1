#include "tactics/ai/mover_system.h"

#include "gameplay/crowd/crowd_index.h"
#include "tactics/ai/walker.h"
#include "tactics/enemies.h"
#include "tactics/turns.h"
#include "world/world.h"

namespace pinion {
namespace {

// Another enemy must be this much nearer to take the place of one in view, or two would take turns.
constexpr float kMuchNearer = 0.7F;
// Having arrived, it stays until its goal is this much further off.
constexpr float kArrivalSlack = 0.1F;

NodeId PickEnemy(const EnemyFinder& enemies, const AIMover& mover) {
    const NodeId old = mover.Target;
    if (!enemies.IsEnemy(old)) return enemies.Nearest(mover.SightRange);
    if (mover.Goal == MoverGoal::Cover) return old;
    const float distance = enemies.DistanceTo(old);
    if (distance > mover.SightRange) return enemies.Nearest(mover.SightRange);
    const bool inView = !mover.NeedsSight || enemies.Sees(old);
    const NodeId better = enemies.Nearest(inView ? distance * kMuchNearer : mover.SightRange);
    return better ? better : old;
}

// False when there is nowhere to go.
bool FindDestination(const World& world, AIMover& mover) {
    if (mover.Goal == MoverGoal::Point) mover.Destination = mover.state.point;
    if (mover.Goal != MoverGoal::Target) return mover.Goal != MoverGoal::Hold;
    if (mover.Target) mover.Destination = world.WorldPosition(mover.Target);
    return static_cast<bool>(mover.Target);
}

void Think(World& world, AIMover& mover) {
    AIMover::State& state = mover.state;
    const uint32_t teleports = world.Info(mover.node).teleports;
    if (std::exchange(state.teleports, teleports) != teleports) mover.Replan();
    const bool driving = mover.IsDriving(world);
    const bool turn = IsTurnOf(world, mover.node, mover.ThinkTime);
    ChooseMoverTarget(world, mover, turn || state.thinkNow);
    if (!driving && (state.steering || state.search != AIMover::Search::None || mover.Goal == MoverGoal::Cover)) {
        mover.LetGo(world);
    }
    const bool due = std::exchange(state.thinkNow, false) || turn;
    if (!driving || !FindDestination(world, mover) || !due) return;
    Walker walker(world, mover);
    PlanMove(walker);
}

// On platforms only the way sideways is exact, since a point may be given at the height of the feet.
float DistanceToGo(const Walker& walker) {
    const Vec2 offset = walker.mover.Destination - walker.position;
    if (walker.motion.Mode == MotionMode::TopDown) return Length(offset);
    const Vec2 up = walker.motion.Up();
    const float height = std::max(std::abs(Dot(offset, up)) - walker.HalfSize().y - walker.motion.StepHeight, 0.F);
    return Length({Cross(offset, up), height});
}

// Not all of a crowd can stand on one point. One that is held up by another who has got there has come as near as it
// can, and one that such a fellow jostles off the point does not push back.
bool JoinsGathering(const Walker& walker) {
    constexpr float kHeldUp = 0.8F;
    constexpr float kPatienceSeconds = 1.5F;
    constexpr float kTouchingShare = 1.1F;
    const AIMover& mover = walker.mover;
    const Separation2D* own = mover.Goal == MoverGoal::Point ? walker.world.Get<Separation2D>(mover.node) : nullptr;
    const std::optional<Circle> circle = own != nullptr && own->Contacts > 0 ? own->Placed(walker.world) : std::nullopt;
    if (!circle) return false;
    const Vec2 move = walker.motion.Velocity * walker.world.time.FixedDelta;
    const bool heldUp = -Dot(own->Push, move) > kHeldUp * LengthSquared(move);
    // Until its turn it pushes on, which takes it round the others and keeps the point in their middle.
    if (!mover.AtGoal && !(heldUp && IsTurnOf(walker.world, mover.node, kPatienceSeconds))) return false;
    bool joins = false;
    const Box4 around = Box4::Of({circle->center, circle->center}).Grown(circle->radius * kTouchingShare);
    CrowdIndex::Of(walker.world).Each(walker.world, around, [&](const CrowdIndex::Member& other) {
        const AIMover* fellow = other.node != mover.node ? walker.world.Get<AIMover>(other.node) : nullptr;
        joins = joins || (fellow != nullptr && fellow->Goal == MoverGoal::Point && (fellow->AtGoal || mover.AtGoal) &&
                          Length(fellow->Destination - mover.Destination) <= mover.state.reach &&
                          Length(other.circle.center - circle->center) <=
                              (other.circle.radius + circle->radius) * kTouchingShare);
    });
    return joins;
}

bool IsThere(Walker& walker) {
    AIMover& mover = walker.mover;
    mover.state.crowded = mover.state.crowded || JoinsGathering(walker);
    if (mover.state.crowded) return true;
    if (DistanceToGo(walker) > mover.state.reach + (mover.AtGoal ? kArrivalSlack : 0)) return false;
    if (mover.Goal != MoverGoal::Target && walker.motion.Mode == MotionMode::Platformer) return walker.motion.Grounded;
    return (mover.AtGoal && !IsTurnOf(walker.world, mover.node, mover.ThinkTime)) ||
           walker.SeesDestination(walker.position);
}

Vec2 SteeringOf(World& world, AIMover& mover) {
    if (!FindDestination(world, mover) || (mover.Goal == MoverGoal::Cover && !mover.state.coverFound)) return {};
    Walker walker(world, mover);
    const bool there = IsThere(walker);
    if (std::exchange(mover.AtGoal, there) != there) {
        mover.state.route = {};
        mover.state.search = AIMover::Search::None;
        mover.state.thinkNow = !there;
        mover.Blocked = false;
        if (there) world.Emit(AIMover::Arrived, mover.node);
    }
    if (there) return {};
    return walker.motion.Mode == MotionMode::TopDown ? SteerAlongRoute(walker) : SteerOnPlatforms(walker);
}

void Steer(World& world, AIMover& mover) {
    if (!mover.IsDriving(world)) return;
    const Vec2 steering = SteeringOf(world, mover);
    // At rest it leaves the Motion2D alone, so that a script can steer meanwhile.
    if (std::exchange(mover.state.steering, steering != Vec2{}) || mover.state.steering) {
        world.Get<Motion2D>(mover.node)->MoveDir(steering);
    }
}

} // namespace

void ChangeMoverTarget(World& world, AIMover& mover, NodeId target) {
    if (std::exchange(mover.Target, target) == target) return;
    mover.SeesTarget = false;
    if (!target) mover.LeaveCover();
    if (mover.Goal == MoverGoal::Target || mover.Goal == MoverGoal::Cover) mover.Replan();
    world.Emit(AIMover::TargetChanged, mover.node, target);
}

void ChooseMoverTarget(World& world, AIMover& mover, bool looking) {
    if (!looking && (!mover.Target || IsPresentAndAlive(world, mover.Target))) return;
    const EnemyFinder enemies(world, mover.node, mover.Team, mover.NeedsSight, mover.SightMask);
    NodeId target;
    if (mover.state.given != mover.node && IsPresentAndAlive(world, mover.state.given)) {
        target = mover.state.given;
    } else if (mover.PickEnemies && IsPresentAndAlive(world, mover.node)) {
        target = PickEnemy(enemies, mover);
    }
    ChangeMoverTarget(world, mover, target);
    mover.SeesTarget = target && enemies.Sees(target);
}

void SetMoverBlocked(World& world, AIMover& mover, bool blocked) {
    if (!std::exchange(mover.Blocked, blocked) && blocked) world.Emit(AIMover::PathFailed, mover.node);
}

void RunMovers(World& world) {
    const FixedTeams teams(world);
    for (AIMover& mover : world.Each<AIMover>()) Think(world, mover);
    ServeSearches(world);
    for (AIMover& mover : world.Each<AIMover>()) Steer(world, mover);
}

} // namespace pinion
