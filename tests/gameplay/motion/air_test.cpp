#include "gameplay/motion/variants.h"

namespace pinion::test {
namespace {

TEST(MotionAir, TheApexIsJumpHeight) {
    for (const float height : {0.15F, 2.F, 7.F}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            Motion2D& m = s.Spawn({0, 0});
            m.JumpHeight = height;
            m.GravityScale = 1.7F;
            s.Settle();
            m.Jump(s.world);
            EXPECT_NEAR(s.Apex(1.5F), height, height * 0.01F);
            EXPECT_EQ(s.Count(Motion2D::Jumped), 1);
            EXPECT_EQ(s.Count(Motion2D::LeftGround), 1);
            EXPECT_EQ(s.Count(Motion2D::Landed), 1);
            EXPECT_NEAR(s.FirstArgument(Motion2D::Landed).As<float>(), std::sqrt(68 * height), 1.2F);
        });
    }
}

TEST(MotionAir, FallingAlongAWallOfBoxesIsFreeFall) {
    EachVariant([](VariedStage& s) {
        for (float y = -3; y < 37; y++) s.Block({0.5F, y}, {1.5F, y + 1});
        const NodeId free = s.Character(s.Place({-9, 0}), s.shape);
        Motion2D& m = s.Spawn({0, 0});
        m.Move(s.side);
        s.Watch(1.9F, [&] { EXPECT_NEAR(s.At(s.hero).y, s.At(free).y, 2e-3F); });
        EXPECT_TRUE(m.OnWall);
        EXPECT_EQ(m.WallNormal, s.Way({-1, 0}));
        EXPECT_EQ(m.Velocity, (Vec2{0, 25}));
        EXPECT_EQ(s.signals.size(), 1U);
    });
}

TEST(MotionAir, AWallAddsNoHeight) {
    for (const float lean : {0.F, 2.F, 5.F}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            s.Shape({{1, 0}, {1 + lean, -6}, {9, -6}, {9, 0}});
            Motion2D& m = s.Spawn({0, 0});
            m.MaxSpeed = 20;
            m.Acceleration = 500;
            s.Settle();
            m.Move(s.side);
            m.Jump(s.world);
            EXPECT_NEAR(s.Apex(2), 2, 0.01F);
            EXPECT_TRUE(m.Grounded);
        });
    }
}

TEST(MotionAir, NothingHangsOnACorner) {
    for (const float below : {0.15F, 0.25F, 0.35F}) {
        EachVariant([&](VariedStage& s) {
            s.Block({0, 0}, {5, 0.2F});
            const float gap =
                s.shape == ColliderShape::Box ? 0.41F : std::sqrt(0.41F * 0.41F - (0.41F - below) * (0.41F - below));
            Motion2D& m = s.Spawn({-gap, below});
            m.Acceleration = 1000;
            m.Move(s.side);
            s.Play(1);
            EXPECT_GT(s.Where().y, 5);
        });
    }
}

TEST(MotionAir, ASlantedCeilingDoesNotDeflectAJump) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        const float roof = -1 - 2 * Stage::HalfHeight(s.shape);
        s.Shape({{-2, roof + 2 * std::tan(Radians(30))}, {2, roof - 2 * std::tan(Radians(30))}, {-2, -6}});
        Motion2D& m = s.Spawn({0, 0});
        s.Settle();
        const float x = s.Where().x;
        m.Jump(s.world);
        EXPECT_LT(s.Apex(1), 1);
        EXPECT_EQ(s.Where().x, x);
        EXPECT_EQ(s.Count(Motion2D::HitCeiling), 1);
        EXPECT_TRUE(m.Grounded);
    });
}

TEST(MotionAir, ADashStopsAtAThinWall) {
    for (const float height : {0.F, -3.F}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            s.Block({7, -9}, {7.1F, 0});
            Motion2D& m = s.Spawn({0, height});
            s.Step(2);
            const float y = s.Where().y;
            m.Dash(s.world, s.Way({120, 0}), 0.5F);
            s.Watch(0.5F, [&] { EXPECT_LT(s.Where().x, 6.6F); });
            EXPECT_NEAR(s.Where().x, 6.59F, 1e-3F);
            EXPECT_NEAR(s.Where().y, y, 1e-3F);
            EXPECT_FALSE(m.Dashing);
            EXPECT_EQ(s.Count(Motion2D::DashEnded), 1);
            EXPECT_EQ(s.Count(Motion2D::HitWall), 1);
        });
    }
}

TEST(MotionAir, AJumpThatDoesNotClearAOneWayPlatformIgnoresIt) {
    for (const Vec2 corner : {Vec2{1, -2.05F}, {1, -2.4F}, {0.5F, -2.03F}, {0.42F, -2.08F}}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            s.Flagged(s.Block({-1, corner.y}, corner + Vec2{0, 0.3F}), &Collider2D::OneWay);
            const NodeId free = s.Character(s.Place({-9, 0}), s.shape);
            Motion2D& m = s.Spawn({0.7F, 0});
            s.Settle();
            m.Jump(s.world);
            s.MotionOf(free).Jump(s.world);
            s.Watch(1.2F, [&] { EXPECT_EQ(s.At(s.hero).y, s.At(free).y); });
            EXPECT_NEAR(s.Where().x, 0.7F, 1e-3F);
        });
    }
}

TEST(MotionAir, ARoundFootThatHasClearedAOneWayCornerLandsOnIt) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        const NodeId shelf = s.Flagged(s.Block({-1, -1.98F}, {0.5F, -1.7F}), &Collider2D::OneWay);
        Motion2D& m = s.Spawn({0.7F, 0});
        s.Settle();
        m.Jump(s.world);
        s.Play(1.2F);
        EXPECT_EQ(m.Floor, shelf);
    });
}

TEST(MotionAir, OneWayFloorsAreJumpedOntoAndDroppedThrough) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        const NodeId shelf = s.Flagged(s.Block({-3, -1.9F}, {3, -1.7F}), &Collider2D::OneWay);
        s.Flagged(s.Block({-3, -1.2F}, {3, -1.1F}), &Collider2D::OneWay);
        Motion2D& m = s.Spawn({0, 0});
        s.Settle();
        m.DropThrough(s.world);
        s.Play(0.1F);
        EXPECT_TRUE(s.signals.empty());
        m.Jump(s.world);
        s.Play(1);
        EXPECT_EQ(m.Floor, shelf);
        m.DropThrough(s.world);
        s.Step();
        EXPECT_FALSE(m.CanJump());
        s.Play(1);
        EXPECT_NEAR(s.Where().y, -1.2F, 1e-3F);
        m.IgnoreOneWay = true;
        s.Play(1);
        EXPECT_NEAR(s.Where().y, 0, 1e-3F);
    });
}

TEST(MotionAir, OneThatGrowsOnAOneWayFloorStaysOnIt) {
    EachVariant([](VariedStage& s) {
        s.Flagged(s.Block({-3, 0}, {3, 0.1F}), &Collider2D::OneWay);
        s.Spawn({0, 0});
        s.Settle();
        s.world.Set(s.ColliderOf(s.hero), &Collider2D::Size, {1.5F, 3});
        s.Play(0.5F);
        EXPECT_NEAR(s.Feet(s.hero), s.origin.y, 2e-3F);
        EXPECT_TRUE(s.signals.empty());
    });
}

TEST(MotionAir, ClimbsALedgeWithinReach) {
    for (const float depth : {0.1F, 5.F}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            for (float y = -3; y < 0; y += 0.5F) s.Block({1, y}, {1 + depth, y + 0.5F});
            Motion2D& m = s.Spawn({0.5F, 0});
            m.LedgeClimb = 1.2F;
            s.Settle();
            m.Move(s.side);
            m.Jump(s.world);
            int climbing = 0;
            for (int i = 0; i < 300 && s.Count(Motion2D::Climbed) == 0; i++) {
                s.Step();
                if (!m.Climbing) continue;
                climbing++;
                EXPECT_EQ(m.Velocity, Vec2{});
                m.AddDisplacement({5, 5});
            }
            EXPECT_EQ(climbing, s.StepsIn(0.25F));
            EXPECT_TRUE(m.Grounded);
            EXPECT_NEAR(s.Where().y, -3, 2e-3F);
            EXPECT_GT(s.Where().x, 1);
        });
    }
}

TEST(MotionAir, ALedgeNeedsReachRoomAndAPress) {
    const auto climbs = [](float height, float room, float press) {
        Stage s;
        s.Ground();
        s.Box({3, -height / 2}, {5, height});
        s.Box({3, -height - room - 2}, {5, 4});
        Motion2D& m = s.MotionOf(s.Character({0.09F, 0}));
        m.LedgeClimb = 1;
        s.Settle();
        m.Move(press);
        m.Jump(s.world);
        s.Play(2);
        return s.Count(Motion2D::Climbed) == 1;
    };
    EXPECT_TRUE(climbs(2.9F, 1.65F, 1));
    EXPECT_FALSE(climbs(3.1F, 1.65F, 1));
    EXPECT_FALSE(climbs(2.9F, 1.55F, 1));
    EXPECT_FALSE(climbs(2.9F, 1.65F, 0));
}

TEST(MotionAir, FourCallsCancelAClimb) {
    for (int call = 0; call < 4; call++) {
        Stage s;
        s.Box({3, 0}, {5, 2});
        Motion2D& m = s.MotionOf(s.Character({0.09F, -0.5F}));
        m.LedgeClimb = 1;
        m.Move(1);
        s.Step(3);
        ASSERT_TRUE(m.Climbing);
        m.Move(0);
        if (call == 0) m.Teleport(s.world, {-5, 0});
        if (call == 1) m.Dash(s.world, {-5, 0}, 0.1F);
        if (call == 2) m.Stop(s.world);
        if (call == 3) m.AddVelocity({-5, 0});
        EXPECT_FALSE(m.Climbing);
        s.Play(1);
        EXPECT_EQ(s.Count(Motion2D::Climbed), 0);
    }
}

TEST(MotionTopDown, RestsInAWedge) {
    for (const float halfAngle : {30.F, 10.F, 60.F}) {
        EachVariant([&](VariedStage& s) {
            const Vec2 arm = Direction(halfAngle) * 20;
            s.Shape({{8 - arm.x, -arm.y}, {8, 0}, {8, -20}});
            s.Shape({{8 - arm.x, arm.y}, {8, 0}, {8, 20}});
            Motion2D& m = s.Spawn({1, 1});
            m.Mode = MotionMode::TopDown;
            m.MoveDir(s.Way({1, 0.1F}));
            s.Play(2);
            const Vec2 rest = s.Where();
            s.Watch(1, [&] { EXPECT_LT(Length(s.Where() - rest), 1e-3F); });
            EXPECT_TRUE(m.OnWall && !m.Grounded);
            EXPECT_GT(rest.x, 2);
        });
    }
}

TEST(MotionTopDown, SlidesAlongAWallOfBoxesAndFacesItsWay) {
    EachVariant([](VariedStage& s) {
        for (float x = -3; x < 20; x++) s.Block({x, 1}, {x + 1, 2});
        Motion2D& m = s.Spawn({0, 0});
        m.Mode = MotionMode::TopDown;
        m.FaceMovement = true;
        m.MoveDir(s.Way({3, 4}));
        s.Play(0.2F);
        EXPECT_NEAR(Length(m.Velocity), 6, 2.5F);
        s.Play(2);
        EXPECT_LT(Length(m.Velocity - s.Way({3.6F, 0})), 0.02F);
        EXPECT_LT(Length(Direction(s.world.WorldRotation(s.hero)) - s.Way({1, 0})), 1e-3F);
        EXPECT_LT(ColliderBounds(s.world, s.hero)->max.y, s.origin.y + 1);
        EXPECT_EQ(s.Count(Motion2D::Crushed), 0);
    });
}

} // namespace
} // namespace pinion::test
