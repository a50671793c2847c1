#include "gameplay/motion/motion2d.h"

#include "contracts/body_observer.h"
#include "contracts/motion_receiver.h"
#include "contracts/rigid_body2d.h"
#include "gameplay/motion/motion_system.h"
#include "reflect/describer.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

constexpr const char* kHasNoUp = "Motion2D.UpDirection must have a direction, not 0 0";
constexpr float kLongestWait = 1e4F;
// Long enough for gravity to take the feet clear of a floor that is itself sinking.
constexpr float kDropSeconds = 0.08F;

void RequireUsable(Vec2 value, const char* method) {
    if (!(std::abs(value.x) <= kLargestNumber && std::abs(value.y) <= kLargestNumber)) {
        Fail("Motion2D.{} needs finite numbers of at most {}, not {} {}", method, kLargestNumber, value.x, value.y);
    }
}

class DisplacementReceiver final : public MotionReceiver {
public:
    bool AddDisplacement(NodeId node, Vec2 offset) override {
        Motion2D* motion = world->Get<Motion2D>(node);
        if (motion != nullptr) motion->AddDisplacement(offset);
        return motion != nullptr;
    }

    World* world = nullptr;
};

void MakeKinematic(RigidBody2D& body) { body.Type = BodyType::Kinematic; }

} // namespace

const EnumInfo& DescribeEnum(MotionMode) {
    static const EnumInfo info{"MotionMode", {"Platformer", "TopDown"}};
    return info;
}

const EnumInfo& DescribeEnum(PlatformLeave) {
    static const EnumInfo info{"PlatformLeave", {"Keep", "Drop", "Add"}};
    return info;
}

void ProvideMotionReceiver(World& world) {
    if (world.Provider<MotionReceiver>() != nullptr) return;
    auto& receiver = world.Resource<DisplacementReceiver>();
    receiver.world = &world;
    world.Provide<MotionReceiver>(&receiver);
}

void Motion2D::Move(float x) {
    RequireUsable({x, 0}, "Move");
    state.steering = {std::clamp(x, -1.F, 1.F), 0};
}

void Motion2D::MoveDir(Vec2 direction) {
    RequireUsable(direction, "MoveDir");
    state.steering = LimitLength(direction, 1);
}

void Motion2D::Jump(World& world) {
    if (Mode == MotionMode::TopDown) return;
    state.bufferSteps = 1 + world.time.StepsIn(JumpBuffer);
    state.releasedEarly = false;
}

void Motion2D::JumpReleased() {
    state.releasedEarly = JumpPending();
    if (!std::exchange(state.cuttable, false)) return;
    const float rising = Dot(Velocity, Up());
    if (rising > 0) Velocity -= Up() * (rising * (1 - JumpCutMultiplier));
}

void Motion2D::Launch(World& world, Vec2 velocity) {
    RequireUsable(velocity, "Launch");
    EndDash(world);
    Climbing = false;
    Velocity = velocity;
    state.bufferSteps = state.coyoteSteps = 0;
    state.launched = state.cuttable = true;
    world.Emit(Jumped, node);
}

bool Motion2D::DropThrough(World& world) {
    if (!Grounded || !state.onOneWay) return false;
    state.dropping = true;
    state.dropSteps = world.time.StepsIn(kDropSeconds);
    return true;
}

void Motion2D::Dash(World& world, Vec2 velocity, float seconds) {
    RequireUsable(velocity, "Dash");
    if (!(seconds >= 0 && seconds <= kLongestWait)) {
        Fail("Motion2D.Dash: seconds must be from 0 to {}, not {}", kLongestWait, seconds);
    }
    Climbing = state.cuttable = false;
    Dashing = true;
    Velocity = state.action = velocity;
    state.actionSteps = std::max(world.time.StepsIn(seconds), 1);
}

void Motion2D::EndDash(World& world) {
    if (std::exchange(Dashing, false)) world.Emit(DashEnded, node);
}

void Motion2D::AddVelocity(Vec2 velocity) {
    RequireUsable(velocity, "AddVelocity");
    Climbing = false;
    Velocity += velocity;
}

void Motion2D::AddDisplacement(Vec2 offset) {
    RequireUsable(offset, "AddDisplacement");
    state.displacement += offset;
}

void Motion2D::Stop(World& world) {
    EndDash(world);
    Climbing = state.cuttable = false;
    Velocity = state.steering = state.displacement = {};
    state.bufferSteps = 0;
}

void Motion2D::Teleport(World& world, Vec2 position) {
    RequireUsable(position, "Teleport");
    EndDash(world);
    ForgetPlace();
    state.cuttable = false;
    Velocity = state.displacement = {};
    world.SetWorldPosition(node, position);
    world.MarkTeleported(node);
}

void Motion2D::ForgetPlace() {
    Climbing = state.crushed = state.perched = false;
    state.slidDown = {};
    state.ridden = {};
    state.coyoteSteps = 0;
}

bool Motion2D::CanJump() const {
    if (Mode == MotionMode::TopDown || Climbing || Dashing) return false;
    return (Grounded && !state.launched) || state.coyoteSteps > 0 || state.airJumpsUsed < AirJumps;
}

float Motion2D::FloorAngle() const {
    return Grounded ? Degrees(libm::Atan2(std::abs(Cross(FloorNormal, Up())), Dot(FloorNormal, Up()))) : 0;
}

void Motion2D::SetUpDirection(Vec2 direction) {
    if (Normalized(direction) == Vec2{}) Fail("{}", kHasNoUp);
    // Walking round a planet turns up a little in each step. Left as it was, the velocity would point off the ground.
    const Vec2 turn{Dot(Up(), Normalized(direction)), Cross(Up(), Normalized(direction))};
    if (Grounded && turn.x >= state.floorCosine && direction != UpDirection) Velocity = Rotated(Velocity, turn);
    UpDirection = direction;
}

void Motion2D::Added(World& world) {
    ProvideMotionReceiver(world);
    Refresh(world);
}

void Motion2D::Refresh(World& world) {
    // A hair is taken off so that a slope of exactly MaxSlope is a floor however its normal was rounded.
    state.floorCosine = std::max(libm::Cos(Radians(MaxSlope)) - 1e-4F, 1e-2F);
    if (const Vec2 up = Normalized(UpDirection); up != Vec2{}) state.up = up;
    RigidBody2D* body = world.Get<RigidBody2D>(node);
    if (body != nullptr && body->Type == BodyType::Kinematic)
        body->controllerMargin = std::max(SafeMargin, kLeastMargin);
}

void Motion2D::Removed(World& world) const {
    if (RigidBody2D* body = world.Get<RigidBody2D>(node); body != nullptr && body->controllerMargin > 0) {
        body->controllerMargin = 0;
        body->Velocity = {};
        body->floor = {};
        if (BodyObserver* observer = world.Provider<BodyObserver>()) observer->CollidersChanged(node);
    }
}

void Motion2D::Check(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    const RigidBody2D* body = world.Get<RigidBody2D>(node);
    if (body != nullptr && body->Type != BodyType::Kinematic) {
        diagnostics.Error(position, "Motion2D needs a kinematic body; set Type=\"kinematic\" on the RigidBody2D",
                          "GMP001");
    }
    if (Mode == MotionMode::Platformer && GravityScale == 0 && JumpSpeed == 0) {
        diagnostics.Warning(
            position, "with GravityScale 0, JumpHeight gives no jump; set JumpSpeed, or Mode=\"topDown\"", "GMP002");
    }
    if (Normalized(UpDirection) == Vec2{}) diagnostics.Error(position, kHasNoUp);
}

void Motion2D::Describe(Describer<Motion2D>& d) {
    using M = Motion2D;
    d.Named("Motion2D", "A character controller: it walks, jumps and slides a kinematic body through the level.");
    d.Requires<RigidBody2D, &MakeKinematic>();
    d.Authored("Mode", &M::Mode, "A platformer falls and has floors; topDown has neither, and MoveDir steers it.");
    d.Authored("MaxSpeed", &M::MaxSpeed, "The speed that steering aims for, in metres a second.").AtLeast(0);
    d.Authored("Acceleration", &M::Acceleration, "How quickly it gains speed, in m/s².").AtLeast(0);
    d.Authored("Deceleration", &M::Deceleration, "How quickly it loses speed, also above MaxSpeed, in m/s².")
        .AtLeast(0);
    d.Authored("AirControl", &M::AirControl, "The factor on Acceleration and Deceleration in the air.").AtLeast(0);
    d.Authored("GravityScale", &M::GravityScale, "The factor on gravity, which pulls against UpDirection.")
        .Range(-1e4F, 1e4F);
    d.Authored("MaxFallSpeed", &M::MaxFallSpeed, "It falls no faster, in metres a second.").AtLeast(0);
    d.Authored("JumpHeight", &M::JumpHeight, "How high a full jump goes, in metres.").AtLeast(0);
    d.Authored("JumpSpeed", &M::JumpSpeed, "Above 0, the speed of a jump, in place of JumpHeight.").AtLeast(0);
    d.Authored("JumpCutMultiplier", &M::JumpCutMultiplier, "What JumpReleased leaves of the rising speed.").Range(0, 1);
    d.Authored("CoyoteTime", &M::CoyoteTime, "Seconds for which a jump still works after walking off an edge.")
        .Range(0, kLongestWait);
    d.Authored("JumpBuffer", &M::JumpBuffer, "Seconds for which a Jump in the air waits for a landing.")
        .Range(0, kLongestWait);
    d.Authored("AirJumps", &M::AirJumps, "Extra jumps between two landings.").AtLeast(0);
    d.Authored("AirJumpBoost", &M::AirJumpBoost, "The factor on sideways speed at each air jump.").Range(0, 1000);
    d.Authored("UpDirection", &M::UpDirection, "Which way is up for this character.").SetBy<&M::SetUpDirection>();
    d.Authored("MaxSlope", &M::MaxSlope, "A surface steeper than this many degrees is a wall.").Range(0, 90);
    d.Authored("SnapToGround", &M::SnapToGround, "How far down it stays with the floor, in metres.").Range(0, 1000);
    d.Authored("StepHeight", &M::StepHeight, "Steps this high are walked up.").Range(0, 1000);
    d.Authored("SafeMargin", &M::SafeMargin, "The gap that it keeps to every surface, in metres.").Range(0, 10);
    d.Authored("LedgeClimb", &M::LedgeClimb, "In the air, it climbs a ledge this far above its feet.").Range(0, 1000);
    d.Authored("ClimbTime", &M::ClimbTime, "Seconds that a ledge climb takes.").Range(0, kLongestWait);
    d.Authored("MovingPlatforms", &M::MovingPlatforms, "It rides what it stands on, rotation included.");
    d.Authored("PlatformOnLeave", &M::PlatformOnLeave,
               "Of a platform's velocity it gains all (keep), none (drop) or the sideways part (add).");
    d.Authored("PushBodies", &M::PushBodies, "It pushes dynamic bodies out of its way, and can stand on them.");
    d.Authored("IgnoreOneWay", &M::IgnoreOneWay, "It passes through one-way floors.");
    d.Authored("FaceMovement", &M::FaceMovement, "In topDown mode, turns the node's x axis along its motion.");
    d.Writable("Velocity", &M::Velocity, "In metres a second; on the ground, relative to the floor.");
    d.ReadOnly("Grounded", &M::Grounded, "Whether it stands on a floor.");
    d.ReadOnly("OnWall", &M::OnWall, "Whether a wall blocked the last move.");
    d.ReadOnly("OnCeiling", &M::OnCeiling, "Whether a ceiling blocked the last move.");
    d.ReadOnly("WallNormal", &M::WallNormal, "Points away from that wall; zero without one.");
    d.ReadOnly("FloorNormal", &M::FloorNormal, "Points out of the floor; zero in the air.");
    d.Computed<&M::FloorAngle>("FloorAngle", "The floor's slope in degrees; 0 when level or in the air.");
    d.ReadOnly("Floor", &M::Floor, "The node that it stands on, or null.");
    d.ReadOnly("Climbing", &M::Climbing, "Whether it is climbing a ledge.");
    d.ReadOnly("Dashing", &M::Dashing, "Whether a dash is holding its velocity.");
    d.Computed<&M::CanJump>("CanJump",
                            "Whether Jump would work now: on the ground, in coyote time, or as an air jump.");
    d.Computed<&M::JumpPending>("JumpPending", "Whether a Jump has been asked for and has not yet happened.");
    d.Hidden("state", &M::state);
    d.Method<&M::Move>("Move", "x", "Steers sideways, from -1 to 1, until the next call.");
    d.Method<&M::MoveDir>("MoveDir", "dir", "Steers in a direction of length up to 1, until the next call.");
    d.Method<&M::Jump>("Jump", "", "Jumps in the next move, or at a landing within JumpBuffer.");
    d.Method<&M::JumpReleased>("JumpReleased", "", "Cuts a rising jump short, once.");
    d.Method<&M::Launch>("Launch", "velocity", "Jumps from anywhere with this velocity.");
    d.Method<&M::DropThrough>("DropThrough", "", "Falls through the one-way floor under it; false if there is none.");
    d.Method<&M::Dash>("Dash", "velocity, seconds",
                       "Holds a velocity against gravity and steering, and keeps it afterwards.");
    d.Method<&M::AddVelocity>("AddVelocity", "v", "Adds to Velocity, as knockback does.");
    d.Method<&M::AddDisplacement>("AddDisplacement", "offset", "Adds to the next move, and leaves Velocity alone.");
    d.Method<&M::Stop>("Stop", "", "Clears Velocity, steering and a waiting jump, and ends a dash or a climb.");
    d.Method<&M::Teleport>("Teleport", "position", "Puts it at a world position, at rest, and ends a dash or a climb.");
    d.Emits(Landed, "speed", "It came down on a floor at this speed.");
    d.Emits(LeftGround, "", "It jumped, fell or was thrown off the floor.");
    d.Emits(Jumped, "", "A Jump or a Launch took place.");
    d.Emits(HitWall, "normal", "A wall began to block it.");
    d.Emits(HitCeiling, "", "A ceiling began to block it.");
    d.Emits(Climbed, "", "It finished climbing a ledge.");
    d.Emits(DashEnded, "", "A dash ran out or was ended.");
    d.Emits(Crushed, "by", "A solid pressed into it and left no way out.");
    d.OnAdded<&M::Added>();
    d.OnChanged<&M::Refresh>();
    d.OnActiveChanged<&M::Dismount>();
    d.OnRemoved<&M::Removed>();
    d.Check<&M::Check>();
    d.System(Phase::Motion, MoveCharacters);
    d.System(Phase::Post, FollowLateFloors);
}

} // namespace pinion
