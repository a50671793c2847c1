#include "contracts/body_observer.h"
#include "physics/stage.h"
#include "support/errors.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

TEST(PhysicsDynamics, EveryShapeComesToRestOnTheFloor) {
    Stage s;
    s.Ground();
    const NodeId level = s.world.CreateNode();
    s.world.SetPosition(level, {3, -7});
    s.world.SetScale(level, {-1, 1});
    const std::array nodes{
        s.Crate({0, -2}), s.Crate({3, -2}, {1, 1}, ColliderShape::Circle),
        s.Crate({6, -2}, {2, 1}, ColliderShape::Capsule),
        s.WithBody(s.Outline({10, -9}, {{0, 5}, {1, 5}, {1, 4}, {2, 4}, {2, 5}, {3, 5}, {3, 3}, {0, 3}}),
                   BodyType::Dynamic),
        s.WithBody(s.Solid({20, 0}, Stage::Sized({1, 1}), level), BodyType::Dynamic)};
    s.Play(3);
    for (const NodeId node : nodes) {
        EXPECT_NEAR(ColliderBounds(s.world, node)->max.y, 0, 0.004F) << node.index;
        EXPECT_EQ(s.BodyOf(node).Velocity, Vec2{});
    }
}

TEST(PhysicsDynamics, ForcesImpulsesAndFieldsAct) {
    Stage s;
    const NodeId node = s.Crate({}, {2, 1});
    RigidBody2D& body = s.BodyOf(node);
    body.GravityScale = 0;
    EXPECT_TRUE(s.Queries().ApplyImpulse(node, {4, 0}));
    EXPECT_EQ(body.Velocity, (Vec2{2, 0}));
    body.ApplyForce({0, 120});
    body.AngularVelocity = 90;
    s.Play(1);
    EXPECT_LT(Length(s.At(node) - Vec2{2, 1}), 1e-3F);
    EXPECT_NEAR(s.world.WorldRotation(node), 90, 0.01F);
    s.world.Set(body, &RigidBody2D::FixedRotation, true);
    s.world.Set(body, &RigidBody2D::LinearDamping, 2);
    s.world.SetPosition(node, {50, 0});
    s.Play(1);
    EXPECT_NEAR(s.world.WorldRotation(node), 90, 0.01F);
    EXPECT_NEAR(body.Velocity.x, 2 * std::exp(-2.F), 0.02F);
    EXPECT_NEAR(s.At(node).x, 50.86F, 0.02F);
    s.world.Set(body, &RigidBody2D::Type, BodyType::Static);
    s.Play(1);
    EXPECT_NEAR(s.At(node).x, 50.86F, 0.02F);
    EXPECT_FALSE(s.Queries().ApplyImpulse(node, {4, 0}));
}

TEST(PhysicsDynamics, NothingCatchesOnTheSeamsBetweenBoxes) {
    Random random(5);
    for (int run = 0; run < 24; run++) {
        Stage s;
        Collider2D ice = Stage::Sized({1, 1});
        ice.Friction = 0;
        for (float x = -30; x < 30; x++) s.Solid({x, 0.5F}, ice);
        const NodeId crate =
            s.Crate({random.Unit(), -0.5F}, {1, 1}, run % 3 == 0 ? ColliderShape::Circle : ColliderShape::Box);
        s.Play(0.3F);
        const float speed = random.Range(0.5F, 12) * (run % 2 == 0 ? 1.F : -1.F);
        s.BodyOf(crate).Velocity = {speed, 0};
        for (int i = 0; i < 120; i++) {
            s.Step();
            ASSERT_NEAR(s.At(crate).y, -0.5F, 0.01F) << run;
        }
        EXPECT_NEAR(s.BodyOf(crate).Velocity.x, speed, 0.01F * std::abs(speed)) << run;
    }
}

TEST(PhysicsDynamics, AOneWayFloorHoldsOnlyFromAbove) {
    Stage s;
    s.Flagged(s.Box({0, 0.25F}, {6, 0.5F}), &Collider2D::OneWay);
    const NodeId clears = s.Crate({-2, 2});
    const NodeId fallsBack = s.Crate({0, 2});
    const NodeId dropped = s.Crate({2, -30});
    s.BodyOf(clears).Velocity = {0, -12};
    s.BodyOf(fallsBack).Velocity = {0, -9.5F};
    s.Play(3);
    EXPECT_NEAR(s.At(clears).y, -0.5F, 0.01F);
    EXPECT_NEAR(s.At(dropped).y, -0.5F, 0.01F);
    EXPECT_GT(s.At(fallsBack).y, 10);
}

TEST(PhysicsDynamics, ASleepingCrateNoticesWhatHappensToItsFloor) {
    for (int change = 0; change < 6; change++) {
        Stage s;
        const NodeId floor = s.Box({0, 0.5F}, {9, 1});
        const NodeId crate = s.Crate({0, -0.5F});
        s.Play(2);
        if (change == 0) s.world.Destroy(floor);
        if (change == 1) s.world.SetEnabled(floor, false);
        if (change == 2) s.world.Set(s.ColliderOf(floor), &Collider2D::Mask, 1U << 20U);
        if (change == 3) s.world.Set(s.ColliderOf(floor), &Collider2D::Sensor, true);
        if (change == 4) s.Queries().Teleport(floor, {40, 0});
        if (change == 5) s.world.SetScale(floor, {1, 0.2F});
        s.Play(1);
        EXPECT_NEAR(s.At(crate).y, change == 5 ? -0.1F : 9.6F, change == 5 ? 0.01F : 0.4F) << change;
    }
}

TEST(PhysicsDynamics, AnEditBesideALargeTileLeavesWhatStandsOnIt) {
    struct OneLargeTile final : StaticGeometry {
        void EachShape(const Bounds& /*bounds*/, FunctionRef<void(const WorldShape&)> visit) override { visit(tile); }
        std::optional<Bounds> Extent() override { return tile.convex.WorldBounds(); }
        WorldShape tile{.kind = SurfaceKind::Tile, .convex = Convex::Box({0, 8}, {16, 16})};
    } level;
    Stage s;
    level.tile.node = s.world.CreateNode();
    s.world.Provide<StaticGeometry>(&level);
    const NodeId crate = s.Crate({0, -0.5F});
    s.Play(1);
    s.world.Provider<BodyObserver>()->GeometryChanged({{8, 0}, {24, 16}});
    for (int i = 0; i < 60; i++) {
        s.Step();
        ASSERT_NEAR(s.At(crate).y, -0.5F, 0.02F);
    }
}

TEST(PhysicsDynamics, AnUpsideDownBodyTurnsOnlyAsItIsTold) {
    for (const BodyType type : {BodyType::Dynamic, BodyType::Kinematic}) {
        for (const Vec2 scale : {Vec2{1, -1}, Vec2{-1, -1}, Vec2{-1, 1}}) {
            for (const bool nested : {false, true}) {
                Stage s;
                const NodeId parent = nested ? s.world.CreateNode() : NodeId{};
                const NodeId node = s.WithBody(s.Solid({}, Stage::Sized({2, 1}), parent), type);
                s.world.SetScale(node, scale);
                s.BodyOf(node).AngularVelocity = 60;
                s.Step(15);
                EXPECT_NEAR(s.world.Rotation(node), 15, 0.01F);
            }
        }
    }
}

TEST(PhysicsDynamics, AKinematicFloorCarriesACrateHoweverItIsMoved) {
    for (const bool byPosition : {false, true}) {
        Stage s;
        const NodeId lift = s.WithBody(s.Box({0, 0.5F}, {4, 1}), BodyType::Kinematic);
        const NodeId crate = s.Crate({0, -0.5F});
        s.Play(2);
        for (int i = 0; i < 600; i++) {
            if (byPosition) s.world.SetPosition(lift, s.At(lift) + Vec2{1, -1} / 60);
            if (!byPosition) s.BodyOf(lift).Velocity = {1, -1};
            s.Step();
        }
        EXPECT_LT(Length(s.At(crate) - Vec2{10, -10.5F}), 0.08F);
    }
}

TEST(PhysicsDynamics, AFastBodyDoesNotOutrunTheLevel) {
    Stage s;
    s.Outline({60, 0}, {{0, -50}, {0, 50}}, ColliderShape::Chain);
    const NodeId shot = s.Crate({}, {0.1F, 0.1F}, ColliderShape::Circle);
    s.BodyOf(shot).Velocity = {500, 0};
    s.Play(1);
    EXPECT_NEAR(s.At(shot).x, 59.95F, 0.02F);
}

class PhysicsJoint : public testing::Test, public Stage {
protected:
    Joint2D& Join(JointType type, NodeId other, Vec2 anchor = {}) {
        Joint2D joint;
        joint.Type = type;
        joint.Other = other;
        joint.Anchor = anchor;
        return world.Add(bob, joint);
    }

    NodeId post = WithBody(Box({}, {1, 1}), BodyType::Kinematic);
    NodeId bob = Crate({3, 0});
};

TEST_F(PhysicsJoint, ARodKeepsItsLengthAndARopeGoesSlack) {
    Joint2D& joint = Join(JointType::Distance, post);
    BodyOf(bob).LinearDamping = 2;
    Play(6);
    EXPECT_LT(Length(At(bob) - Vec2{0, 3}), 0.02F);
    world.Set(joint, &Joint2D::Limit, true);
    world.Set(joint, &Joint2D::Upper, 5);
    Play(3);
    EXPECT_NEAR(At(bob).y, 5, 0.02F);
    world.Destroy(post);
    Play(1);
    EXPECT_GT(At(bob).y, 9);
}

TEST_F(PhysicsJoint, AHingeHasAMotorAndLimits) {
    Joint2D& joint = Join(JointType::Revolute, {}, {-1, 0});
    joint.MotorForce = 1000;
    joint.MotorSpeed = -45;
    Play(1);
    EXPECT_NEAR(world.WorldRotation(bob), -45, 1);
    joint.Limit = true;
    joint.Lower = -90;
    Play(2);
    EXPECT_LT(Length(At(bob) - Vec2{2, -1}), 0.05F);
}

TEST_F(PhysicsJoint, ASliderKeepsToItsAxis) {
    Joint2D& joint = Join(JointType::Prismatic, post);
    world.Set(joint, &Joint2D::Axis, {1, 1});
    joint.Limit = true;
    joint.Upper = std::sqrt(8.F);
    Play(2);
    EXPECT_LT(Length(At(bob) - Vec2{5, 2}), 0.02F);
}

TEST_F(PhysicsJoint, AWeldFollowsAKinematicBodyAndOutlastsARebuild) {
    world.SetPosition(bob, {0.6F, 0});
    Join(JointType::Weld, post);
    Step();
    BodyOf(post).Velocity = {2, 0};
    BodyOf(post).AngularVelocity = 270;
    Play(1);
    world.Set(ColliderOf(bob), &Collider2D::Density, 3);
    Play(1);
    EXPECT_LT(Length(At(bob) - Vec2{3.4F, 0}), 0.02F);
    EXPECT_NEAR(std::abs(world.WorldRotation(bob)), 180, 1);
}

TEST_F(PhysicsJoint, NonsenseIsRefused) {
    Joint2D& joint = Join(JointType::Revolute, bob);
    EXPECT_THAT(world.diagnostics.Text(), testing::HasSubstr("Joint2D.Other"));
    Step();
    EXPECT_THAT(ErrorOf([&] { world.Set(joint, &Joint2D::Other, bob); }), testing::HasSubstr("Joint2D.Other"));
    EXPECT_THAT(ErrorOf([&] { world.Set(joint, &Joint2D::Axis, {}); }), testing::HasSubstr("Joint2D.Axis"));
}

Value EdgeValue(const Field& field, Random& random, const std::vector<NodeId>& nodes) {
    const auto number = [&] {
        constexpr std::array kEdges{0.F, 1e-30F, 1e-6F, 0.004F, 0.5F, 1.F, 3.F, 90.F, 1000.F, 1e4F, 1e5F, 1e9F, NAN};
        return kEdges[random.Next() % kEdges.size()] * (random.Chance(0.3F) ? -1.F : 1.F);
    };
    switch (field.type.kind) {
    case Kind::Bool: return random.Chance(0.5F);
    case Kind::Float: return number();
    case Kind::Vec2: return Vec2{number(), number()};
    case Kind::Node: return nodes[random.Next() % nodes.size()];
    default: return random.Int(0, 4);
    }
}

// Box2D's asserts abort the process, so passing is getting to the end with finite positions.
TEST(PhysicsDynamics, NoAcceptedValueReachesAnAssert) {
    const char* setting = std::getenv("PINION_PHYSICS_ROUNDS");
    for (int seed = 0; seed < (setting != nullptr ? std::stoi(setting) : 60); seed++) {
        Stage s;
        Random random(static_cast<uint64_t>(seed));
        std::vector<NodeId> nodes{s.Ground(), s.Character({2, 0}),
                                  s.Outline({0, -3}, {{0, 0}, {1e-3F, 0}, {2, 1}, {0, 2}})};
        for (float i = 0; i < 4; i++) nodes.push_back(s.Crate({i / 2, -1 - i}));
        for (size_t i = 2; i < 5; i++) s.world.Add<Joint2D>(nodes[i]).Other = nodes[i + 1];
        for (int step = 0; step < 150; step++) {
            const NodeId node = nodes[random.Next() % nodes.size()];
            const Description& type = *s.world.registry.Components()[random.Next() % 4];
            const Field& field = type.fields[random.Next() % type.fields.size()];
            void* component = s.world.StoreOf(type).Find(node);
            if (component != nullptr)
                ErrorOf([&] { s.world.SetField(field, component, EdgeValue(field, random, nodes)); });
            const Vec2 vector = EdgeValue(Field{.type = {Kind::Vec2}}, random, nodes).As<Vec2>();
            if (IsFinite(vector) && step % 20 == 5) s.world.SetScale(node, LimitLength(vector, 1e4F));
            if (IsFinite(vector) && step % 30 == 7) s.world.SetPosition(node, vector);
            if (IsFinite(vector) && step % 10 == 9) s.Queries().ApplyImpulse(node, vector);
            s.Step();
            for (const NodeId each : nodes)
                ASSERT_TRUE(IsFinite(s.At(each))) << "seed " << seed << ", step " << step << ", node " << each.index;
        }
    }
}

} // namespace
} // namespace pinion::test
