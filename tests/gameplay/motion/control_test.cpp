#include "contracts/motion_receiver.h"
#include "physics/stage.h"
#include "support/errors.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

// The least that Motion2D needs of a provider: boxes in a list, with no broad phase and no Box2D.
class ListOfBoxes final : public PhysicsQueries {
public:
    explicit ListOfBoxes(World& world) : world_(world) { world.Provide<PhysicsQueries>(this); }

    std::optional<BodyHit> CastBody(const BodyQuery& body, Vec2 motion) override {
        std::optional<BodyHit> first;
        for (const Collider2D& other : world_.Each<Collider2D>()) {
            if (other.node == body.node || other.node == body.ignore) continue;
            const auto impact =
                SweepWithMargin(BoxOf(body.node), body.position, motion, BoxOf(other.node), body.margin);
            if (!impact || (first && first->fraction <= impact->fraction)) continue;
            const float top = body.position.y - BoxOf(other.node).WorldBounds().min.y;
            first = {other.node, impact->fraction, impact->normal, false, false, top, top, impact->normal};
        }
        return first;
    }
    std::span<const BodyContact> Penetration(const BodyQuery& body) override {
        contacts_.clear();
        for (const Collider2D& other : world_.Each<Collider2D>()) {
            const Separation gap = Separate(BoxOf(body.node), body.position, BoxOf(other.node));
            if (other.node != body.node && gap.distance < body.margin / 2)
                contacts_.push_back({other.node, gap.normal, gap.distance});
        }
        std::ranges::sort(contacts_, {}, &BodyContact::gap);
        return contacts_;
    }
    float BodyReach(NodeId node, Vec2 direction) override { return BoxOf(node).Reach(direction); }
    Transform BodyPose(NodeId node) override { return world_.WorldTransform(node); }
    Vec2 BodyVelocity(NodeId, Vec2) override { return {}; }
    void MoveKinematic(NodeId node, Vec2 position, Vec2, NodeId) override { Teleport(node, position); }
    void Teleport(NodeId node, Vec2 position) override { world_.SetWorldPosition(node, position); }
    Vec2 Gravity() const override { return {0, 20}; }
    std::optional<CastHit> CastShape(const Convex&, Vec2, const QueryFilter&) override { return {}; }
    std::span<const NodeId> Overlapping(const Convex&, const QueryFilter&) override { return {}; }
    void EachShape(const Bounds&, const QueryFilter&, FunctionRef<void(const WorldShape&)>) override {}
    bool ApplyImpulse(NodeId, Vec2) override { return false; }

private:
    Convex BoxOf(NodeId node) const {
        return Convex::Box(world_.WorldPosition(node), world_.Get<Collider2D>(node)->Size);
    }

    World& world_;
    std::vector<BodyContact> contacts_;
};

// The parameter says whether the provider is Physics or the minimal one. The floor ends at x = 30.
class MotionControl : public testing::TestWithParam<bool>, public Stage {
protected:
    MotionControl() : Stage(60, GetParam()) {
        if (!GetParam()) minimal.emplace(world);
        Settle();
    }
    float Apex(int steps) {
        float highest = 0;
        for (int i = 0; i < steps; i++) {
            Step();
            highest = std::max(highest, -Feet(hero));
        }
        return highest;
    }
    void WalkOffTheEdge() {
        m.Teleport(world, {29, -0.81F});
        m.Move(1);
        for (int i = 0; i < 100 && m.Grounded; i++) Step();
    }

    std::optional<ListOfBoxes> minimal;
    NodeId floor = Box({0, 0.5F}, {60, 1});
    NodeId hero = Character({});
    Motion2D& m = MotionOf(hero);
};

INSTANTIATE_TEST_SUITE_P(Providers, MotionControl, testing::Bool(),
                         [](const auto& test) { return test.param ? "Physics" : "Minimal"; });

TEST_P(MotionControl, AcceleratesToMaxSpeedAndStops) {
    m.Deceleration = 30;
    m.Move(5);
    Step(3);
    EXPECT_NEAR(m.Velocity.x, 3, 1e-4F);
    Step(30);
    EXPECT_EQ(m.Velocity, (Vec2{6, 0}));
    EXPECT_EQ(m.Floor, floor);
    EXPECT_EQ(m.FloorNormal, (Vec2{0, -1}));
    EXPECT_EQ(world.stats.Controllers, 1);
    EXPECT_EQ(world.stats.Casts, 2);
    m.Move(0);
    Step(6);
    EXPECT_NEAR(m.Velocity.x, 3, 1e-4F);
    m.Move(1);
    m.Stop(world);
    Step();
    EXPECT_EQ(m.Velocity, Vec2{});
}

TEST_P(MotionControl, ExtraSpeedDecaysAndAirControlScalesIt) {
    m.Deceleration = 30;
    m.Move(1);
    m.AddVelocity({20, 0});
    Step(2);
    EXPECT_NEAR(m.Velocity.x, 19, 1e-4F);
    m.Velocity.y = -10;
    Step(10);
    EXPECT_NEAR(m.Velocity.x, 16, 1e-3F);
    EXPECT_FALSE(m.Grounded || m.CanJump());
}

TEST_P(MotionControl, WalksUpAStepAndStopsAtAWall) {
    Box({5, -0.1F}, {6, 0.2F});
    Box({7, -2}, {2, 4});
    m.Move(1);
    Step(120);
    EXPECT_LT(Length(At(hero) - Vec2{5.59F, -1.01F}), 1e-3F);
    EXPECT_EQ(signals.size(), 1U);
    EXPECT_EQ(FirstArgument(Motion2D::HitWall).As<Vec2>(), (Vec2{-1, 0}));
    m.Move(0);
    Step();
    EXPECT_FALSE(m.OnWall);
}

TEST_P(MotionControl, RidesAFloorThatMoves) {
    for (int i = 0; i < 30; i++) {
        world.SetPosition(floor, At(floor) + Vec2{0.1F, -0.1F});
        Step();
    }
    EXPECT_LT(Length(At(hero) - Vec2{3, -3.81F}), 1e-3F);
}

TEST_P(MotionControl, JumpSpeedWinsAndACutAppliesOnce) {
    m.JumpSpeed = 12;
    m.Jump(world);
    EXPECT_TRUE(m.JumpPending());
    Step(6);
    EXPECT_NEAR(m.Velocity.y, -10, 1e-4F);
    m.JumpReleased();
    m.JumpReleased();
    EXPECT_NEAR(m.Velocity.y, -5, 1e-4F);
}

TEST_P(MotionControl, ATapWithinOneStepIsAShortJumpAndKnockbackIsNeverCut) {
    m.Jump(world);
    m.JumpReleased();
    EXPECT_NEAR(Apex(60), 0.5F, 0.01F);
    m.AddVelocity({0, -10});
    Step();
    m.JumpReleased();
    EXPECT_NEAR(Apex(70), 2.5F, 0.01F);
}

TEST_P(MotionControl, CoyoteTimeLastsItsTime) {
    for (const int wait : {5, 6}) {
        signals.clear();
        WalkOffTheEdge();
        Step(wait);
        EXPECT_EQ(m.CanJump(), wait == 5);
        m.Jump(world);
        Step();
        m.Jump(world);
        Step(10);
        EXPECT_EQ(Count(Motion2D::Jumped), wait == 5 ? 1 : 0);
        m.Teleport(world, {0, -0.81F});
        Step(2);
    }
}

TEST_P(MotionControl, ABufferedJumpWaitsItsTimeForALanding) {
    for (const int early : {6, 7}) {
        signals.clear();
        // This fall ends in its 19th step.
        m.Teleport(world, {0, -1.76F});
        Step(19 - early);
        m.Jump(world);
        Step(90);
        EXPECT_EQ(Count(Motion2D::Jumped), early == 6 ? 1 : 0);
        EXPECT_FALSE(m.JumpPending());
    }
}

TEST_P(MotionControl, AirJumpsAreCountedAndBoosted) {
    m.AirJumps = 1;
    m.AirJumpBoost = 1.5F;
    m.AirControl = 0;
    m.Move(1);
    Step(10);
    for (int i = 0; i < 3; i++) {
        m.Jump(world);
        Step(27);
    }
    EXPECT_EQ(Count(Motion2D::Jumped), 2);
    EXPECT_NEAR(m.Velocity.x, 9, 1e-4F);
    EXPECT_FALSE(m.CanJump());
    Step(30);
    m.Jump(world);
    Step(5);
    EXPECT_TRUE(m.CanJump());
}

TEST_P(MotionControl, LaunchUsesUpTheBufferAndCoyoteTimeAndCanBeCut) {
    WalkOffTheEdge();
    m.Jump(world);
    m.Launch(world, {0, -12});
    EXPECT_FALSE(m.JumpPending() || m.CanJump());
    Step(6);
    m.JumpReleased();
    EXPECT_NEAR(m.Velocity.y, -5, 1e-4F);
    EXPECT_EQ(Count(Motion2D::Jumped), 1);
}

TEST_P(MotionControl, ADashHoldsItsVelocityAndKeepsIt) {
    m.Move(-1);
    m.Dash(world, {12, -6}, 0.25F);
    Step(14);
    EXPECT_TRUE(m.Dashing);
    Step();
    EXPECT_FALSE(m.Dashing);
    EXPECT_LT(Length(At(hero) - Vec2{3, -2.31F}), 1e-3F);
    EXPECT_EQ(m.Velocity, (Vec2{12, -6}));
    for (int call = 0; call < 3; call++) {
        m.Dash(world, {1, 0}, 9);
        if (call == 0) m.Launch(world, {});
        if (call == 1) m.Stop(world);
        if (call == 2) m.Teleport(world, {0, -5});
        EXPECT_FALSE(m.Dashing);
    }
    Step();
    EXPECT_EQ(Count(Motion2D::DashEnded), 4);
}

TEST_P(MotionControl, DisplacementCollidesAndLeavesVelocityAlone) {
    Box({4, -2}, {2, 4});
    MotionReceiver& receiver = *world.Provider<MotionReceiver>();
    EXPECT_FALSE(receiver.AddDisplacement(floor, {1, 0}));
    EXPECT_TRUE(receiver.AddDisplacement(hero, {1, 0}));
    m.AddDisplacement({0.5F, 0});
    Step(2);
    EXPECT_NEAR(At(hero).x, 1.5F, 1e-4F);
    m.AddDisplacement({9, -1});
    Step();
    EXPECT_NEAR(At(hero).x, 2.59F, 1e-3F);
    EXPECT_NEAR(Feet(hero), -1, 0.01F);
    EXPECT_EQ(m.Velocity.x, 0);
}

TEST_P(MotionControl, ChangingModeKeepsVelocity) {
    m.Deceleration = 0;
    m.Velocity = {2, -5};
    Step(3);
    world.Set(m, &Motion2D::Mode, MotionMode::TopDown);
    Step(30);
    EXPECT_LT(Length(m.Velocity - Vec2{2, -4}), 1e-4F);
    m.MoveDir({0, -7});
    Step(30);
    world.Set(m, &Motion2D::Mode, MotionMode::Platformer);
    Step(3);
    EXPECT_LT(Length(m.Velocity - Vec2{0, -5}), 1e-4F);
}

TEST(MotionSetUp, ProblemsHaveCodesAndNonsenseIsRefused) {
    using testing::HasSubstr;
    Stage s;
    const NodeId bare = s.world.CreateNode();
    Motion2D weightless;
    weightless.GravityScale = 0;
    s.world.Add(bare, weightless);
    EXPECT_EQ(s.BodyOf(bare).Type, BodyType::Kinematic);
    EXPECT_THAT(s.world.diagnostics.Text(), HasSubstr("[GMP002]"));
    EXPECT_FALSE(s.world.diagnostics.HasErrors());
    s.world.Add<Motion2D>(s.Crate({}));
    EXPECT_THAT(s.world.diagnostics.Text(), HasSubstr("[GMP001]"));
    EXPECT_TRUE(s.world.diagnostics.HasErrors());

    Motion2D& m = s.MotionOf(bare);
    EXPECT_THAT(ErrorOf([&] { m.AddVelocity({NAN, 0}); }), HasSubstr("Motion2D.AddVelocity"));
    EXPECT_THAT(ErrorOf([&] { m.Dash(s.world, {}, -1); }), HasSubstr("seconds"));
    EXPECT_THAT(ErrorOf([&] { s.world.Set(m, &Motion2D::UpDirection, {}); }), HasSubstr("Motion2D.UpDirection"));
    EXPECT_THAT(ErrorOf([&] { s.world.Set(s.BodyOf(bare), &RigidBody2D::Type, BodyType::Dynamic); }),
                HasSubstr("RigidBody2D.Type"));
    s.Step();
    EXPECT_EQ(s.world.stats.Controllers, 1);
}

TEST(MotionSetUp, SensorsOtherLayersAndItsOwnChildrenDoNotBlock) {
    Stage s;
    s.Ground();
    s.Flagged(s.Box({2, -1}, {1, 2}), &Collider2D::Sensor);
    s.world.Set(s.ColliderOf(s.Box({4, -1}, {1, 2})), &Collider2D::Mask, 2);
    const NodeId hero = s.Character({});
    s.Solid({0.7F, 0}, Stage::Sized({1, 1}), hero);
    s.MotionOf(hero).Move(1);
    s.Play(1.5F);
    EXPECT_GT(s.At(hero).x, 8);
}

} // namespace
} // namespace pinion::test
