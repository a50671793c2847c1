#include "gameplay/motion/platform.h"

#include <utility>

namespace pinion {
namespace {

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

} // namespace

void Mount(const World& world, PhysicsQueries& physics, Motion2D& motion, NodeId platform) {
    if (std::exchange(motion.state.ridden, platform) == platform || !platform) return;
    motion.state.parentSlot = world.Pose(motion.node).parent;
    motion.state.riddenPose = PlatformPose(world, physics, motion);
    motion.state.riddenTeleports = world.Info(platform).teleports;
}

void Ride(const World& world, PhysicsQueries& physics, Motion2D& motion, Mover& mover) {
    Motion2D::State& state = motion.state;
    if (!world.Active(state.ridden)) return;
    const Transform pose = PlatformPose(world, physics, motion);
    if (std::exchange(state.parentSlot, world.Pose(motion.node).parent) != world.Pose(motion.node).parent)
        state.riddenPose = pose;
    if (pose == state.riddenPose) return;
    const Transform before = std::exchange(state.riddenPose, pose);
    const uint32_t teleports = world.Info(state.ridden).teleports;
    if (std::exchange(state.riddenTeleports, teleports) != teleports || !motion.MovingPlatforms) return;
    const Transform space = ParentSpace(world, motion);
    const Vec2 shift = space.Vector(ShiftBetween(before, pose, space.Inverse().Point(FeetOf(mover))));
    if (IsFinite(shift)) mover.Carry(state.ridden, shift);
}

Vec2 InheritedVelocity(const World& world, PhysicsQueries& physics, const Motion2D& motion, const Mover& mover,
                       NodeId platform) {
    if (!motion.MovingPlatforms || motion.PlatformOnLeave == PlatformLeave::Drop || !world.Active(platform)) return {};
    const Vec2 velocity = physics.BodyVelocity(platform, FeetOf(mover));
    return motion.PlatformOnLeave == PlatformLeave::Keep ? velocity : mover.right * Dot(velocity, mover.right);
}

} // namespace pinion
