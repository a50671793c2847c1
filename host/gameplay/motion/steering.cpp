#include "gameplay/motion/steering.h"

#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

void SetSpeedAlong(Vec2& velocity, Vec2 axis, float speed) {
    const Vec2 other = Perpendicular(axis);
    velocity = other * Dot(velocity, other) + axis * speed;
}

// How much the velocity may change in `dt`, on its way from this speed to the wanted one.
float SteeringStep(const Motion2D& motion, float speed, float wanted, bool opposed, float dt) {
    if (speed > motion.MaxSpeed * 1.0001F || (!opposed && wanted < speed * 0.9999F)) return motion.Deceleration * dt;
    // Turning round is never slower than letting go.
    const float braking = opposed ? std::min(motion.Deceleration * dt, speed) : 0;
    return std::max(motion.Acceleration * dt, braking);
}

// The apex falls on a step, so it is JumpHeight at any step rate and not only between two steps.
float JumpSpeedOf(const Motion2D& motion, float gravity, float dt) {
    if (motion.JumpSpeed > 0 || gravity <= 0 || motion.JumpHeight == 0) return motion.JumpSpeed;
    const float seconds = std::max(std::round(std::sqrt(2 * motion.JumpHeight / gravity) / dt), 1.F) * dt;
    return std::min(motion.JumpHeight / seconds + gravity * seconds / 2, kLargestNumber);
}

} // namespace

void SteerSideways(Motion2D& motion, bool grounded, float dt) {
    const Vec2 right = Perpendicular(motion.Up());
    const float speed = Dot(motion.Velocity, right);
    const float target = motion.state.steering.x * motion.MaxSpeed;
    const float step = SteeringStep(motion, std::abs(speed), std::abs(target), speed * target < 0,
                                    grounded ? dt : dt * motion.AirControl);
    if (speed != target && step > 0) SetSpeedAlong(motion.Velocity, right, MoveToward(speed, target, step));
}

void SteerTopDown(Motion2D& motion, float dt) {
    const Vec2 target = motion.state.steering * motion.MaxSpeed;
    const float step =
        SteeringStep(motion, Length(motion.Velocity), Length(target), Dot(motion.Velocity, target) < 0, dt);
    motion.Velocity = MoveToward(motion.Velocity, target, step);
}

// By the mean of the speeds before and after, which follows the parabola exactly.
Vec2 Fall(Motion2D& motion, float gravity, float dt) {
    const float before = std::max(Dot(motion.Velocity, motion.Up()), -motion.MaxFallSpeed);
    const float after = std::max(before - gravity * dt, -motion.MaxFallSpeed);
    Vec2 mean = motion.Velocity;
    SetSpeedAlong(mean, motion.Up(), (before + after) / 2);
    SetSpeedAlong(motion.Velocity, motion.Up(), after);
    return mean * dt;
}

float FallenHeight(const Motion2D& motion, float gravity) {
    const float falling = -Dot(motion.Velocity, motion.Up());
    if (falling <= 0) return 0;
    // At its limit, the speed says nothing.
    return gravity > 0 && falling < motion.MaxFallSpeed ? falling * falling / (2 * gravity) : kLargestNumber;
}

bool TryJump(World& world, Motion2D& motion, bool grounded, float gravity) {
    Motion2D::State& state = motion.state;
    if (!motion.JumpPending() || motion.Dashing) return false;
    const float speed = JumpSpeedOf(motion, gravity, world.time.FixedDelta);
    if (speed == 0) return false;
    if (!grounded && state.coyoteSteps == 0) {
        if (state.airJumpsUsed >= motion.AirJumps) return false;
        state.airJumpsUsed++;
        motion.Velocity *= motion.AirJumpBoost;
    }
    SetSpeedAlong(motion.Velocity, motion.Up(), speed);
    state.bufferSteps = state.coyoteSteps = 0;
    state.cuttable = true;
    if (std::exchange(state.releasedEarly, false)) motion.JumpReleased();
    world.Emit(Motion2D::Jumped, motion.node);
    return true;
}

} // namespace pinion
