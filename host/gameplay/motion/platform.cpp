#include "gameplay/motion/platform.h"

#include <utility>

namespace pinion {
namespace {

// Of the characters that make way for one: those that touch it, and those beyond them.
constexpr int kMostPassengers = 2;
constexpr int kLongestRow = 8;

Vec2 FeetOf(const Mover& mover) {
    const Vec2 down = -mover.body.up;
    return mover.body.position + down * mover.Reach(down) +
           mover.right * ((mover.Reach(mover.right) - mover.Reach(-mover.right)) / 2);
}

Transform ParentSpace(const World& world, const Motion2D& motion) {
    const NodeId parent = world.Parent(motion.node);
    return parent ? world.WorldTransform(parent) : Transform{};
}

// In the space of the character's parent, since what moves both, such as a ship, has carried it already.
Transform PlatformPose(const World& world, PhysicsQueries& physics, const Motion2D& motion) {
    const Transform pose = physics.BodyPose(motion.state.ridden);
    return world.Pose(motion.node).parent == 0 ? pose : ParentSpace(world, motion).Inverse() * pose;
}

// How far its platform has taken its feet since the last call.
Vec2 TakeShift(const World& world, PhysicsQueries& physics, Motion2D& motion, const Mover& mover) {
    Motion2D::State& state = motion.state;
    if (!world.Active(state.ridden)) return {};
    const Transform pose = PlatformPose(world, physics, motion);
    if (std::exchange(state.parentSlot, world.Pose(motion.node).parent) != world.Pose(motion.node).parent)
        state.riddenPose = pose;
    if (pose == state.riddenPose) return {};
    const Transform before = std::exchange(state.riddenPose, pose);
    const uint32_t teleports = world.Info(state.ridden).teleports;
    if (std::exchange(state.riddenTeleports, teleports) != teleports || !motion.MovingPlatforms) return {};
    const Transform space = ParentSpace(world, motion);
    const Vec2 shift = space.Vector(ShiftBetween(before, pose, space.Inverse().Point(FeetOf(mover))));
    return IsFinite(shift) ? shift : Vec2{};
}

// Characters move one at a time, so a fellow passenger may still be in the way: beside it, or standing on its head.
// That one is carried first, or a rising lift would crush whoever is underneath.
[[gnu::noinline]] void CarryWithOthers(World& world, PhysicsQueries& physics, const Motion2D& motion, Mover& mover,
                                       Vec2 shift, int depth) {
    const NodeId platform = motion.state.ridden;
    const Vec2 start = mover.body.position;
    for (int tries = 0; !mover.Carry(platform, shift) && tries < kMostPassengers && depth < kLongestRow; tries++) {
        const Vec2 reached = std::exchange(mover.body.position, start);
        Motion2D* other = world.Get<Motion2D>(mover.InTheWay(platform, shift));
        const bool onTop = other != nullptr && other->state.ridden == motion.node;
        if (onTop || (other != nullptr && other->state.ridden == platform)) {
            Mover passenger(world, physics, *other);
            const Vec2 from = passenger.body.position;
            const Vec2 due = onTop ? start + shift - reached : TakeShift(world, physics, *other, passenger);
            CarryWithOthers(world, physics, *other, passenger, due, depth + 1);
            const Vec2 moved = passenger.body.position - from;
            physics.MoveKinematic(other->node, passenger.body.position, other->Velocity, other->Floor);
            // So that it is not carried again when it sees that its floor has moved.
            if (onTop) other->state.riddenPose.origin += ParentSpace(world, *other).Inverse().Vector(moved);
            if (moved != Vec2{}) continue;
        }
        mover.body.position = reached;
        return;
    }
}

} // namespace

void Mount(const World& world, PhysicsQueries& physics, Motion2D& motion, NodeId platform) {
    if (std::exchange(motion.state.ridden, platform) == platform || !platform) return;
    motion.state.parentSlot = world.Pose(motion.node).parent;
    motion.state.riddenPose = PlatformPose(world, physics, motion);
    motion.state.riddenTeleports = world.Info(platform).teleports;
}

[[gnu::flatten]] void Ride(World& world, PhysicsQueries& physics, Motion2D& motion, Mover& mover) {
    const Vec2 shift = TakeShift(world, physics, motion, mover);
    if (shift != Vec2{}) CarryWithOthers(world, physics, motion, mover, shift, 0);
}

Vec2 InheritedVelocity(const World& world, PhysicsQueries& physics, const Motion2D& motion, const Mover& mover,
                       NodeId platform) {
    if (!motion.MovingPlatforms || motion.PlatformOnLeave == PlatformLeave::Drop || !world.Active(platform)) return {};
    const Vec2 velocity = physics.BodyVelocity(platform, FeetOf(mover));
    return motion.PlatformOnLeave == PlatformLeave::Keep ? velocity : mover.right * Dot(velocity, mover.right);
}

} // namespace pinion
