#include "gameplay/motion/motion_system.h"

#include "contracts/rigid_body2d.h"
#include "core/prefetch.h"
#include "gameplay/motion/ledge.h"
#include "gameplay/motion/platform.h"
#include "gameplay/motion/steering.h"

#include <utility>

namespace pinion {
namespace {

// Slower than this, away from the floor, is rounding.
constexpr float kLeastTakeOffSpeed = 1e-3F;
// A wall whose normal points up by less than this is upright.
constexpr float kLeastSlideSlant = 0.01F;
// How many characters ahead physics is told of.
constexpr size_t kLookAhead = 2;

// Found by MoveCharacters for FollowLateFloors in the same step, which spares it a walk through them all.
struct LateRiders {
    bool any = false;
};

// One fixed step of one character.
class CharacterStep {
public:
    CharacterStep(World& world, PhysicsQueries& physics, Motion2D& motion, float gravity)
        : world_(world), physics_(physics), motion_(motion), state_(motion.state), mover_(world, physics, motion),
          gravity_(gravity * motion.GravityScale), dt_(world.time.FixedDelta) {}

    void Run() {
        const bool topDown = motion_.Mode == MotionMode::TopDown;
        const Vec2 displacement = std::exchange(state_.displacement, {});
        if (state_.ridden) Ride(world_, physics_, motion_, mover_);
        if (state_.onOneWay && state_.ridden) KeepFeetOnOneWay();
        Recover();
        if (motion_.Dashing) motion_.Velocity = state_.action;
        motion_.Climbing = motion_.Climbing && !topDown && world_.Active(state_.ridden);
        if (motion_.Climbing) {
            Climb(world_, motion_, mover_);
        } else if (topDown) {
            MoveTopDown(displacement);
        } else {
            MovePlatformer(displacement);
        }
        CountDown();
        const bool wasGrounded = motion_.Grounded;
        ReportFloor();
        ReportBlocks(wasGrounded);
        if (motion_.Dashing) {
            motion_.Velocity = state_.action;
            if (--state_.actionSteps == 0) motion_.EndDash(world_);
        }
        motion_.Velocity = WithinWorld(motion_.Velocity);
        physics_.MoveKinematic(motion_.node, WithinWorld(mover_.body.position), motion_.Velocity, motion_.Floor);
    }

private:
    // Such a floor pushes nothing out, so one that stands up from a crouch would fall through.
    void KeepFeetOnOneWay() {
        const float growth = mover_.Reach(-mover_.body.up) - state_.legLength;
        if (growth > mover_.body.margin) mover_.Advance(mover_.body.up * growth);
    }

    void Recover() {
        const std::optional<BodyContact> crusher = mover_.Recover(!state_.crushed);
        if (crusher && !state_.crushed) world_.Emit(Motion2D::Crushed, motion_.node, crusher->node);
        state_.crushed = crusher.has_value();
    }

    void MoveTopDown(Vec2 displacement) {
        if (!motion_.Dashing) SteerTopDown(motion_, dt_);
        mover_.Slide(displacement, {});
        motion_.Velocity = mover_.Slide(motion_.Velocity * dt_, motion_.Velocity);
        // Taking hold of a ladder gives back its air jumps, as a landing does.
        state_.airJumpsUsed = state_.coyoteSteps = state_.bufferSteps = 0;
        if (motion_.FaceMovement && LengthSquared(motion_.Velocity) > 1e-4F) Face(AngleOf(motion_.Velocity));
    }

    // Its colliders turn too, so it stays as it was where there is no room to.
    void Face(float degrees) {
        const float before = world_.Pose(motion_.node).rotation;
        const Vec2 position = mover_.body.position;
        world_.SetWorldRotation(motion_.node, degrees);
        if (world_.Pose(motion_.node).rotation == before || !mover_.Recover(false)) return;
        world_.SetRotation(motion_.node, before);
        mover_.body.position = position;
    }

    void MovePlatformer(Vec2 displacement) {
        const Vec2 up = mover_.body.up;
        // After a teleport, or the loss of its floor, it may be standing on nothing.
        if (mover_.grounded && !world_.Active(state_.ridden)) mover_.Snap(motion_.SnapToGround);
        // Just put down on a lift, it would otherwise have to chase it.
        if (!mover_.grounded && motion_.Velocity == Vec2{} && gravity_ > 0) mover_.CatchSinkingFloor();
        if (state_.dropping) {
            // With its feet below the top, a one-way floor no longer holds it.
            mover_.Advance(-up * (3 * mover_.body.margin));
            tookOff_ = true;
        }
        const bool jumped = TryJump(world_, motion_, mover_.grounded && !state_.launched, gravity_);
        const float rising = Dot(motion_.Velocity, up);
        tookOff_ = tookOff_ || jumped || gravity_ < 0 ||
                   (rising > kLeastTakeOffSpeed && (state_.launched || Dot(motion_.Velocity, mover_.floor.normal) > 0));
        mover_.grounded = mover_.grounded && !tookOff_;
        if (!motion_.Dashing) SteerSideways(motion_, mover_.grounded, dt_);
        if (displacement != Vec2{}) Displace(displacement);

        if (mover_.grounded) {
            mover_.Walk(Dot(motion_.Velocity, mover_.right) * dt_);
        } else {
            const float fallen = FallenHeight(motion_, gravity_);
            mover_.Fly(motion_.Dashing ? motion_.Velocity * dt_ : Fall(motion_, gravity_, dt_), fallen);
        }
        LoseBlockedSpeed();
        if (mover_.wallNormal != Vec2{}) ledge_ = TryClimb(world_, motion_, mover_);
    }

    void Displace(Vec2 offset) {
        const bool lifts = Dot(offset, mover_.body.up) > 1e-6F;
        tookOff_ = tookOff_ || lifts;
        if (mover_.grounded && !lifts) {
            mover_.Walk(Dot(offset, mover_.right));
        } else {
            mover_.Fly(offset);
        }
        // It leaves Velocity alone, and so cannot end a jump by touching the floor either.
        mover_.stoppedSide = 0;
        mover_.ceilingNormal = {};
        if (Dot(motion_.Velocity, mover_.body.up) > kLeastTakeOffSpeed) mover_.grounded = false;
    }

    void LoseBlockedSpeed() {
        float side = Dot(motion_.Velocity, mover_.right);
        float rising = Dot(motion_.Velocity, mover_.body.up);
        landingSpeed_ = std::max(-rising, 0.F);
        if (side * mover_.stoppedSide > 0) side = 0;
        if (mover_.grounded || (mover_.ceilingNormal != Vec2{} && rising > 0)) rising = 0;
        if (rising <= 0) state_.cuttable = false;
        motion_.Velocity = mover_.right * side + mover_.body.up * rising;
    }

    void CountDown() {
        if (state_.coyoteSteps > 0) state_.coyoteSteps--;
        if (state_.bufferSteps > 0) state_.bufferSteps--;
        if (state_.dropSteps > 0) state_.dropSteps--;
        tookOff_ = tookOff_ || state_.launched;
        state_.launched = state_.dropping = false;
    }

    void ReportFloor() {
        const bool grounded = mover_.grounded;
        if (grounded && !motion_.Grounded) Land();
        if (!grounded && motion_.Grounded) LeaveGround();
        if (grounded) state_.airJumpsUsed = state_.coyoteSteps = 0;
        motion_.Grounded = grounded;
        motion_.Floor = grounded ? mover_.floor.node : NodeId{};
        motion_.FloorNormal = grounded ? mover_.floor.normal : Vec2{};
        state_.perched = grounded && mover_.perched;
        state_.onOneWay = grounded && mover_.floor.oneWay;
        state_.legLength = state_.onOneWay ? mover_.Reach(-mover_.body.up) : 0;
        state_.riddenMovesLate = grounded && mover_.floor.movesLate;
        const NodeId platform = ledge_ ? ledge_ : motion_.Floor;
        if ((ledge_ || !motion_.Climbing) && platform != state_.ridden) Mount(world_, physics_, motion_, platform);
    }

    void Land() {
        world_.Emit(Motion2D::Landed, motion_.node, landingSpeed_);
        // Velocity is now relative to the floor. What it shares with the floor would otherwise be a skid.
        const float side = Dot(motion_.Velocity, mover_.right);
        const float shared = Dot(InheritedVelocity(world_, physics_, motion_, mover_, mover_.floor.node), mover_.right);
        if (side * shared > 0) motion_.Velocity -= mover_.right * (std::abs(side) < std::abs(shared) ? side : shared);
    }

    void LeaveGround() {
        world_.Emit(Motion2D::LeftGround, motion_.node);
        if (motion_.Mode == MotionMode::TopDown || motion_.Climbing || !state_.ridden) return;
        if (!tookOff_) state_.coyoteSteps = world_.time.StepsIn(motion_.CoyoteTime);
        // After the move, because the platform has carried it in this step already.
        motion_.Velocity += InheritedVelocity(world_, physics_, motion_, mover_, state_.ridden);
    }

    // A slide down a steep slope ends a little way out from its foot. Closing that gap is no new hit.
    void NoteSlide(bool wasGrounded) {
        const bool onWall = mover_.wallNormal != Vec2{};
        const Vec2 wall = onWall ? mover_.wallNormal : motion_.WallNormal;
        if (onWall) state_.slidDown = {};
        if (!wasGrounded && Dot(wall, mover_.body.up) > kLeastSlideSlant) state_.slidDown = wall;
        if (!mover_.grounded || state_.steering.x * Dot(state_.slidDown, mover_.right) >= 0) state_.slidDown = {};
    }

    void ReportBlocks(bool wasGrounded) {
        const bool onWall = mover_.wallNormal != Vec2{};
        const bool onCeiling = mover_.ceilingNormal != Vec2{};
        // Going straight from one wall to the one opposite is a new hit.
        const bool begins = onWall && (!motion_.OnWall || Dot(mover_.wallNormal, motion_.WallNormal) < -0.9F);
        if (begins && Dot(mover_.wallNormal, state_.slidDown) < 0.9F) {
            world_.Emit(Motion2D::HitWall, motion_.node, mover_.wallNormal);
        }
        NoteSlide(wasGrounded);
        if (onCeiling && !motion_.OnCeiling) world_.Emit(Motion2D::HitCeiling, motion_.node);
        motion_.OnWall = onWall;
        motion_.OnCeiling = onCeiling;
        motion_.WallNormal = mover_.wallNormal;
    }

    World& world_;
    PhysicsQueries& physics_;
    Motion2D& motion_;
    Motion2D::State& state_;
    Mover mover_;
    float gravity_;
    float dt_;
    /// It left the floor by its own doing, and so has no coyote time.
    bool tookOff_ = false;
    float landingSpeed_ = 0;
    NodeId ledge_;
};

} // namespace

void MoveCharacters(World& world) {
    ProvideMotionReceiver(world);
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr) return;
    const float gravity = Length(physics->Gravity());
    const std::span<Motion2D> motions = world.All<Motion2D>();
    bool anyLateRider = false;
    for (size_t i = 0; i < motions.size(); i++) {
        if (i + 2 * kLookAhead < motions.size()) {
            PrefetchWhole(motions[i + 2 * kLookAhead]);
            PrefetchWhole(world.Info(motions[i + kLookAhead].node).teleports);
            physics->Expect(motions[i + kLookAhead].node);
        }
        Motion2D& motion = motions[i];
        RigidBody2D* body = world.Active(motion.node) ? world.Get<RigidBody2D>(motion.node) : nullptr;
        if (body != nullptr && body->Type == BodyType::Kinematic) {
            body->controllerMargin = std::max(motion.SafeMargin, kLeastMargin);
            world.stats.Controllers++;
            const uint32_t teleports = world.Info(motion.node).teleports;
            if (std::exchange(motion.state.teleports, teleports) != teleports) motion.ForgetPlace();
            CharacterStep(world, *physics, motion, gravity).Run();
        }
        anyLateRider = anyLateRider || motion.state.riddenMovesLate;
    }
    world.Resource<LateRiders>().any = anyLateRider;
}

void FollowLateFloors(World& world) {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr || !world.Resource<LateRiders>().any) return;
    for (Motion2D& motion : world.All<Motion2D>()) {
        if (!motion.state.riddenMovesLate || !world.Active(motion.node)) continue;
        Mover mover(world, *physics, motion);
        Ride(world, *physics, motion, mover);
        physics->MoveKinematic(motion.node, WithinWorld(mover.body.position), motion.Velocity, motion.Floor);
    }
}

} // namespace pinion
