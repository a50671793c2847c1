#include "gameplay/motion/variants.h"

namespace pinion::test {
namespace {

TEST(MotionPlatform, RidesALiftHoweverItIsMoved) {
    enum Drive { kVelocity, kPosition, kParent };
    for (const Drive drive : {kVelocity, kPosition, kParent}) {
        for (const Vec2 way : {Vec2{0, 3}, Vec2{2, -3}, Vec2{0, 15}}) {
            EachVariant([&](VariedStage& s) {
                const NodeId holder = s.world.CreateNode();
                const NodeId lift = s.Block({-2, 0}, {2, 0.4F});
                if (drive == kParent) s.world.SetParent(lift, holder, true);
                if (drive != kParent) s.WithBody(lift, BodyType::Kinematic);
                Motion2D& m = s.Spawn({0.5F, 0});
                s.Settle();
                const Vec2 seat = s.At(s.hero) - s.At(lift);
                for (int i = 0; i < s.StepsIn(2.2F); i++) {
                    const Vec2 velocity = s.Way(way) * (i / s.StepsIn(1) % 2 == 0 ? 1.F : -1.F);
                    const NodeId moved = drive == kParent ? holder : lift;
                    if (drive == kVelocity) s.BodyOf(lift).Velocity = velocity;
                    if (drive != kVelocity)
                        s.world.SetPosition(moved, s.At(moved) + velocity * s.world.time.FixedDelta);
                    s.Step();
                    ASSERT_LT(Length(s.At(s.hero) - s.At(lift) - seat), 2e-3F);
                }
                EXPECT_EQ(m.Floor, lift);
                EXPECT_TRUE(s.signals.empty());
            });
        }
    }
}

TEST(MotionPlatform, OnePutDownOnASinkingLiftRidesItFromTheFirstStep) {
    for (const float gap : {0.F, 0.1F}) {
        EachVariant([&](VariedStage& s) {
            s.WithBody(s.Block({-2, 0}, {2, 0.4F}), BodyType::Kinematic, {0, 3});
            const Motion2D& m = s.Spawn({0, -gap});
            s.Watch(0.2F, [&] { EXPECT_EQ(m.Grounded, gap == 0); });
        });
    }
}

TEST(MotionPlatform, AChildOfItsPlatformIsCarriedOnce) {
    Stage s;
    const NodeId lift = s.WithBody(s.Box({0, 0.5F}, {4, 1}), BodyType::Kinematic, {2, 0});
    const NodeId hero = s.Character({});
    s.Settle();
    s.world.SetParent(hero, lift, true);
    const Vec2 seat = s.world.Position(hero);
    s.Play(1);
    EXPECT_LT(Length(s.world.Position(hero) - seat), 1e-3F);
}

TEST(MotionPlatform, ATeleportOfItsNodeLeavesTheLiftAndItsSpeedBehind) {
    Stage s;
    s.WithBody(s.Box({0, 0.5F}, {4, 1}), BodyType::Kinematic, {2, 0});
    const NodeId hero = s.Character({});
    s.Settle();
    Motion2D& motion = *s.world.Get<Motion2D>(hero);
    s.world.Teleport(hero, {20, -10});
    motion.Jump(s.world);
    s.Step();
    EXPECT_EQ(motion.Velocity.x, 0);
    EXPECT_GT(motion.Velocity.y, 0);
    EXPECT_FALSE(motion.CanJump());
}

TEST(MotionPlatform, ATeleportOfItsParentTakesItAlongTheFloor) {
    Stage s;
    s.Box({0, 0.5F}, {40, 1});
    const NodeId hero = s.Character({});
    const NodeId group = s.world.CreateNode();
    s.world.SetParent(hero, group, true);
    s.Settle();
    s.world.Teleport(group, {9, 0});
    s.Play(0.1F);
    EXPECT_EQ(s.At(hero).x, 9);
    EXPECT_TRUE(s.world.Get<Motion2D>(hero)->Grounded);
}

TEST(MotionPlatform, LandsOnceOnARisingOneWayPlatform) {
    for (const float start : {-1.F, -2.3F, -4.F}) {
        EachVariant([&](VariedStage& s) {
            const NodeId lift = s.Flagged(s.Block({-2, 0}, {2, 0.1F}), &Collider2D::OneWay);
            s.WithBody(lift, BodyType::Kinematic, {0, -4});
            Motion2D& m = s.Spawn({0, start});
            s.Play(2);
            EXPECT_EQ(m.Floor, lift);
            EXPECT_NEAR(s.Where().y, -8, 0.02F);
            EXPECT_EQ(s.signals.size(), 1U);
        });
    }
}

TEST(MotionPlatform, AFallingBlockCrushesOnce) {
    for (const float halfWidth : {0.3F, 3.F}) {
        EachVariant([&](VariedStage& s) {
            s.Floor();
            const NodeId block = s.WithBody(s.Block({-halfWidth, -4}, {halfWidth, -2}), BodyType::Kinematic, {0, 2});
            s.Spawn({0.1F, 0});
            s.Watch(1.5F, [&] { EXPECT_LE(s.Where().y, 0.0101F); });
            EXPECT_EQ(s.Count(Motion2D::Crushed), 1);
            EXPECT_EQ(s.FirstArgument(Motion2D::Crushed).As<NodeId>(), block);
        });
    }
}

TEST(MotionPlatform, ALiftCrushesAgainstARoofUnlessItIsOneWay) {
    for (const bool oneWay : {false, true}) {
        EachVariant([&](VariedStage& s) {
            s.Block({-5, -4}, {5, -3});
            const NodeId lift = s.WithBody(s.Block({-2, 0}, {2, 1}), BodyType::Kinematic, {0, -2});
            if (oneWay) s.Flagged(lift, &Collider2D::OneWay);
            s.Spawn({0, 0});
            EXPECT_LT(s.Apex(1.25F), 3.001F - 2 * Stage::HalfHeight(s.shape));
            EXPECT_EQ(s.Count(Motion2D::Crushed), oneWay ? 0 : 1);
        });
    }
}

TEST(MotionPlatform, AFastThinWallPushesItAhead) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        s.WithBody(s.Block({-2.1F, -3}, {-2, -0.05F}), BodyType::Kinematic, s.Way({20, 0}));
        s.Spawn({0, 0});
        s.Play(1);
        EXPECT_NEAR(s.Where().x, 18.41F, 0.02F);
        EXPECT_EQ(s.Count(Motion2D::Crushed), 0);
    });
}

TEST(MotionPlatform, GoesRoundWithATurningPlatform) {
    EachVariant([](VariedStage& s) {
        const NodeId plank = s.WithBody(s.Block({-6, 0}, {6, 0.2F}), BodyType::Kinematic);
        s.Spawn({4, 0});
        s.Settle();
        for (const float speed : {20.F, -20.F, -20.F, 20.F}) {
            s.BodyOf(plank).AngularVelocity = speed;
            s.Play(1);
            const Vec2 seat = s.world.WorldTransform(plank).Inverse().Point(s.Place(s.Where()));
            EXPECT_NEAR(seat.x * s.side, 4, 0.1F);
        }
        EXPECT_TRUE(s.signals.empty());
    });
}

TEST(MotionPlatform, PlatformOnLeaveSaysWhatAJumpGains) {
    const auto gain = [](PlatformLeave leave, bool rides) {
        Stage s;
        const NodeId lift = s.WithBody(s.Box({0, 0.5F}, {40, 1}), BodyType::Kinematic);
        Motion2D& m = s.MotionOf(s.Character({}));
        m.PlatformOnLeave = leave;
        m.MovingPlatforms = rides;
        m.JumpSpeed = 8;
        s.Settle();
        s.BodyOf(lift).Velocity = {3, -2};
        s.Step(5);
        m.Jump(s.world);
        s.Step();
        return m.Velocity - Vec2{0, -8 + 20 / 60.F};
    };
    EXPECT_LT(Length(gain(PlatformLeave::Keep, true) - Vec2{3, -2}), 1e-3F);
    EXPECT_LT(Length(gain(PlatformLeave::Add, true) - Vec2{3, 0}), 1e-3F);
    EXPECT_LT(Length(gain(PlatformLeave::Drop, true)), 1e-3F);
    EXPECT_LT(Length(gain(PlatformLeave::Keep, false)), 1e-3F);
}

TEST(MotionPlatform, APlatformThatIsTeleportedOrDestroyedLeavesItBehind) {
    for (const bool destroy : {false, true}) {
        Stage s;
        const NodeId lift = s.WithBody(s.Box({0, 0.5F}, {4, 1}), BodyType::Kinematic);
        const NodeId hero = s.Character({});
        s.Settle();
        if (destroy) s.world.Destroy(lift);
        if (!destroy) s.Queries().Teleport(lift, {50, 0});
        s.Play(0.5F);
        EXPECT_EQ(s.At(hero).x, 0);
        EXPECT_GT(s.At(hero).y, 1);
    }
}

TEST(MotionPlatform, ADisabledRiderIsLeftBehind) {
    Stage s;
    s.WithBody(s.Box({0, 0.5F}, {4, 1}), BodyType::Kinematic, {9, 0});
    const NodeId hero = s.Character({});
    s.Settle();
    const float x = s.At(hero).x;
    s.world.SetEnabled(hero, false);
    s.Play(1);
    s.world.SetEnabled(hero, true);
    s.Step();
    EXPECT_EQ(s.At(hero).x, x);
    EXPECT_FALSE(s.MotionOf(hero).Grounded);
}

TEST(MotionBodies, PushesACrateAtFullSpeedUntilItJams) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        s.Block({12, -5}, {13, 0});
        const NodeId first = s.Crate(s.Place({2, -0.5F}));
        const NodeId second = s.Crate(s.Place({4, -0.5F}));
        Motion2D& m = s.Spawn({0, 0});
        m.MaxSpeed = 4;
        s.Play(1.5F);
        m.Move(s.side);
        s.Play(1.5F);
        EXPECT_NEAR(s.Where().x, 5.9F, 0.1F);
        EXPECT_EQ(s.Count(Motion2D::HitWall), 0);
        s.Play(3);
        EXPECT_NEAR(s.Where().x, 9.6F, 0.06F);
        EXPECT_LT(Length(s.At(first) - s.Place({10.5F, -0.5F})), 0.06F);
        EXPECT_LT(Length(s.At(second) - s.Place({11.5F, -0.5F})), 0.06F);
        EXPECT_TRUE(m.OnWall);
    });
}

TEST(MotionBodies, WithoutPushBodiesACrateIsAWall) {
    EachVariant([](VariedStage& s) {
        s.Floor();
        const NodeId crate = s.Crate(s.Place({2, -0.5F}));
        Motion2D& m = s.Spawn({0, 0});
        m.PushBodies = false;
        m.Move(s.side);
        s.Play(2);
        EXPECT_NEAR(s.Where().x, 1.09F, 0.01F);
        EXPECT_LT(Length(s.At(crate) - s.Place({2, -0.5F})), 0.01F);
    });
}

TEST(MotionBodies, StandsOnACrateAndRidesWithIt) {
    EachVariant([](VariedStage& s) {
        const NodeId lift = s.WithBody(s.Block({-5, 0}, {5, 1}), BodyType::Kinematic);
        const NodeId crate = s.Crate(s.Place({0, -0.5F}));
        Motion2D& m = s.Spawn({0.2F, -3});
        s.Play(1.5F);
        s.BodyOf(lift).Velocity = s.Way({1, -2});
        s.Watch(2, [&] { EXPECT_LT(Length(s.Place(s.Where()) - s.At(crate) - s.Way({0.2F, -0.5F})), 0.03F); });
        EXPECT_EQ(m.Floor, crate);
        EXPECT_NEAR(s.Where().y, -5, 0.03F);
        EXPECT_EQ(s.signals.size(), 1U);
    });
}

TEST(MotionBodies, CharactersBlockAndCarryEachOther) {
    Stage s;
    s.Ground();
    const NodeId rider = s.Character({0, -1.61F});
    const NodeId mount = s.Character({0, 0});
    s.Character({4, 0});
    s.Settle();
    s.MotionOf(mount).Move(1);
    s.Play(2);
    EXPECT_NEAR(s.At(mount).x, 3.19F, 1e-3F);
    EXPECT_NEAR(s.At(rider).x, 3.19F, 1e-3F);
}

TEST(MotionBodies, PassengersSideBySideOrStackedAllKeepTheirSeats) {
    for (const bool stacked : {false, true}) {
        for (const bool reversed : {false, true}) {
            EachVariant([&](VariedStage& s) {
                const NodeId lift = s.WithBody(s.Block({-5, 0}, {5, 1}), BodyType::Kinematic);
                const Vec2 next = stacked ? Vec2{0, -2 * Stage::HalfHeight(s.shape) - 0.01F} : Vec2{0.81F, 0};
                std::vector<std::pair<NodeId, Vec2>> seats;
                for (const float place : {0.F, 1.F, 2.F}) {
                    seats.emplace_back(s.Character(s.Place(next * (reversed ? 2 - place : place)), s.shape), Vec2{});
                }
                s.Settle();
                for (auto& [rider, seat] : seats) seat = s.At(rider) - s.At(lift);
                s.BodyOf(lift).Velocity = s.Way({stacked ? 0.F : 2.F, -3});
                s.Play(0.5F);
                for (const auto& [rider, seat] : seats) EXPECT_LT(Length(s.At(rider) - s.At(lift) - seat), 0.01F);
                EXPECT_TRUE(s.signals.empty());
            });
        }
    }
}

} // namespace
} // namespace pinion::test
