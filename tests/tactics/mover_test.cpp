#include "contracts/collider2d.h"
#include "physics/fake_tiles.h"
#include "support/allocations.h"
#include "support/errors.h"
#include "tactics/ai/path_search.h"
#include "tactics/battlefield.h"
#include "tactics/control_source.h"
#include "tactics/teams.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using B = Battlefield;

std::string Scout(Vec2 at = {}, std::string_view fields = "") {
    return B::Unit("A", at, 0, fmt::format("<AIMover {}/>", fields));
}

std::string Pen(Vec2 center, float half) {
    return B::Wall(center + Vec2{half, 0}, {0.2F, 2 * half}, "East") +
           B::Wall(center - Vec2{half, 0}, {0.2F, 2 * half}, "West") +
           B::Wall(center + Vec2{0, half}, {2 * half, 0.2F}) + B::Wall(center - Vec2{0, half}, {2 * half, 0.2F});
}

TEST(AIMoverTest, StopsAtItsDistanceFromAPointAtAnyRate) {
    for (const float rate : {20.F, 60.F, 240.F}) {
        B field(Scout({}, "StopDistance='2'"), rate);
        field.The<AIMover>("A").MoveTo({6, 8});
        field.Play(3);
        EXPECT_NEAR(Length(field.At("A") - Vec2{6, 8}), 2, 0.06) << rate;
        EXPECT_EQ(field.The<Motion2D>("A").Velocity, Vec2{});
        EXPECT_EQ(field.Count(AIMover::Arrived), 1);
        field.The<AIMover>("A").MoveTo({6, 8}, 0);
        field.Play(1);
        EXPECT_LT(Length(field.At("A") - Vec2{6, 8}), 0.06) << rate;
    }
}

TEST(AIMoverTest, LeavesADeadEndByAShortWay) {
    B field(Scout() + B::Wall({3, 0}, {0.05F, 8}) + B::Wall({0, 4}, {6, 0.05F}) + B::Wall({0, -4}, {6, 0.05F}));
    field.The<AIMover>("A").MoveTo({6, 0});
    // The shortest way is 17.5 m, at 6 m/s.
    EXPECT_TRUE(field.Arrives("A", 3.6F));
}

TEST(AIMoverTest, FindsANarrowDoorWhereverItFallsOnTheGridButNotOneTooNarrow) {
    Random random(3);
    for (int i = 0; i < 48; i++) {
        const float door = i % 4 == 3 ? 0.75F : 0.92F;
        const Vec2 at{random.Range(2, 3), random.Range(-2, 2)};
        const Vec2 size{random.Range(0.05F, 1), 8};
        const Vec2 half{0, 4 + door / 2};
        B field(Scout({0, 3}) + Pen({2, 0}, 4) + B::Wall(at + half, size) + B::Wall(at - half, size));
        if (i % 2 == 0) field.world.Set(field.The<Collider2D>("A"), &Collider2D::Shape, ColliderShape::Box);
        field.The<AIMover>("A").MoveTo({5, 3});
        EXPECT_EQ(field.Arrives("A", 4), door > 0.8F) << i;
        EXPECT_EQ(field.Count(AIMover::PathFailed), door > 0.8F ? 0 : 1) << i;
    }
}

TEST(AIMoverTest, CrossesRandomRubble) {
    for (uint64_t seed = 50; seed < 110; seed++) {
        Random random(seed);
        std::string nodes = Scout({-12, 0}, "StopDistance='0'");
        for (int i = 0; i < 50; i++) {
            nodes += B::Wall({random.Range(-8, 8), random.Range(-8, 8)}, {random.Range(0.1F, 4), random.Range(0.1F, 1)},
                             "Wall", fmt::format("Rotation='{}'", random.Range(0, 180)));
        }
        B field(nodes);
        if (seed % 2 == 0) field.world.Set(field.The<Collider2D>("A"), &Collider2D::Shape, ColliderShape::Box);
        field.The<AIMover>("A").MoveTo({12, 0});
        EXPECT_TRUE(field.Arrives("A", 15)) << seed;
    }
}

TEST(AIMoverTest, WindsThroughTilesWithMoreCornersThanARouteHolds) {
    B field(Scout({0.5F, 1.5F}));
    FakeTiles tiles(field.world, 100);
    for (int x = 0; x <= 24; x++) {
        for (int y = 1; y <= 5; y++) {
            if (x % 2 == 0 || y == (x % 4 == 1 ? 5 : 1)) tiles.Set(x, y, FakeTiles::Tile::Empty);
        }
    }
    field.The<AIMover>("A").MoveTo({24.5F, 5.5F});
    EXPECT_TRUE(field.Arrives("A", 20));
    EXPECT_EQ(field.Count(AIMover::PathFailed), 0);
}

TEST(AIMoverTest, WaitsAtAShutDoorAndGoesOnOnceItOpens) {
    B field(Scout() + Pen({8, 0}, 2));
    field.The<AIMover>("A").MoveTo({8, 0});
    EXPECT_FALSE(field.Arrives("A", 4));
    EXPECT_TRUE(field.The<AIMover>("A").Blocked);
    EXPECT_LT(Length(field.At("A") - Vec2{8, 0}), 3);
    EXPECT_EQ(field.Count(AIMover::PathFailed), 1);
    field.world.SetEnabled(field["East"], false);
    EXPECT_TRUE(field.Arrives("A", 5));
    EXPECT_FALSE(field.The<AIMover>("A").Blocked);
}

TEST(AIMoverTest, ALongSearchIsSpreadOverStepsAndResumesAfterARestore) {
    B field(Scout() + B::Wall({3, 0}, {1, 60}));
    field.The<AIMover>("A").MoveTo({6, 0});
    field.Step(3);
    ASSERT_TRUE(field.world.Service<PathSearch>().seeker);
    Snapshot snapshot;
    field.world.Save(snapshot);
    ASSERT_TRUE(field.Arrives("A", 13));
    const uint64_t hash = field.world.Hash();
    field.world.Restore(snapshot);
    ASSERT_TRUE(field.Arrives("A", 13));
    EXPECT_EQ(field.world.Hash(), hash);

    field.world.Restore(snapshot);
    field.world.Destroy(field["A"]);
    field.Step();
    EXPECT_TRUE(field.world.Service<PathSearch>().cells.empty());
}

TEST(AIMoverTest, TwoPassHeadOnAndACrowdSettlesRoundOnePoint) {
    B pair(Scout() + B::Unit("B", {6, 0}, 0, "<AIMover/>"));
    pair.The<AIMover>("A").MoveTo({6, 0});
    pair.The<AIMover>("B").MoveTo({0, 0});
    pair.Play(2);
    EXPECT_LT(Length(pair.At("A") - Vec2{6, 0}), 0.6);
    EXPECT_LT(Length(pair.At("B")), 0.6);

    std::string nodes = B::Wall({4, 5}, {1, 4});
    for (int i = 0; i < 12; i++) nodes += B::Unit("U", {0, static_cast<float>(i)}, 0, "<AIMover/>");
    B crowd(nodes);
    for (AIMover& mover : crowd.world.Each<AIMover>()) mover.MoveTo({10, 5});
    crowd.Play(6);
    for (const AIMover& mover : crowd.world.Each<AIMover>()) {
        EXPECT_TRUE(mover.AtGoal);
        EXPECT_LT(Length(crowd.world.WorldPosition(mover.node) - Vec2{10, 5}), 4);
    }
}

TEST(AIMoverTest, ACrowdFilesThroughADoorFromOneSideOrBoth) {
    for (uint64_t seed = 0; seed < 16; seed++) {
        Random random(seed);
        const float door = random.Range(1, 2);
        std::string nodes = B::Wall({0, 20 + door / 2}, {1, 40}) + B::Wall({0, -20 - door / 2}, {1, 40});
        const auto sideOf = [seed](int unit) { return seed % 4 >= 2 && unit % 2 == 1 ? -1.F : 1.F; };
        for (int i = 0; i < 8; i++) {
            nodes += B::Unit("U", {random.Range(3, 5) * sideOf(i), static_cast<float>(i - 4)}, 0, "<AIMover/>");
        }
        B field(nodes);
        const std::span<AIMover> movers = field.world.All<AIMover>();
        for (Collider2D& collider : field.world.All<Collider2D>()) {
            if (seed % 2 == 1) field.world.Set(collider, &Collider2D::Shape, ColliderShape::Box);
        }
        for (int i = 0; i < 8; i++) movers[i].MoveTo({-9 * sideOf(i), 0});
        field.Play(10);
        for (int i = 0; i < 8; i++) EXPECT_LT(field.world.WorldPosition(movers[i].node).x * sideOf(i), -2) << seed;
    }
}

TEST(AIMoverTest, PicksTheNearestLivingEnemyInRangeAndSight) {
    B field(Scout({}, "StopDistance='20'") + B::Unit("Friend", {0, 1}, 0) + B::Unit("Neutral", {0, -1}, -1) +
            B::Unit("Hidden", {-3, 0}, 1) + B::Wall({-2, 0}, {0.1F, 2}) + B::Unit("First", {0, 5}, 1) +
            B::Unit("Tied", {5, 0}, 2) + B::Unit("Far", {13, 0}, 1));
    field.world.Set(field.The<Health>("Tied"), &Health::Hp, 1);
    for (const char* name : {"First", "Tied"}) {
        field.Step();
        EXPECT_EQ(field.The<AIMover>("A").Target, field[name]);
        field.The<Health>(name).Kill(field.world);
    }
    field.Step();
    EXPECT_FALSE(field.The<AIMover>("A").Target);
    field.world.Set(field.The<AIMover>("A"), &AIMover::NeedsSight, false);
    field.Step();
    EXPECT_EQ(field.The<AIMover>("A").Target, field["Hidden"]);
    EXPECT_EQ(field.Count(AIMover::TargetChanged), 4);
    // Within its stop distance, but it goes round the wall until it has a view.
    EXPECT_TRUE(field.Arrives("A", 2));
    EXPECT_TRUE(Teams().CanSee(field.world, field["A"], field["Hidden"]));
}

TEST(AIMoverTest, KeepsAGivenTargetThroughItsDeathAndStopsAgainstIt) {
    B field(Scout({}, "Target='/Leader' PickEnemies='false'") + B::Unit("Leader", {20, 0}, 0));
    EXPECT_TRUE(field.Arrives("A", 4));
    EXPECT_NEAR(field.At("A").x, 19.15, 0.1);
    field.The<Health>("Leader").Kill(field.world);
    field.The<Motion2D>("Leader").Teleport(field.world, {20, 9});
    field.Play(1);
    EXPECT_NEAR(field.At("A").y, 0, 0.01);
    field.The<Health>("Leader").Revive(field.world, 1);
    field.Play(3);
    EXPECT_GT(field.At("A").y, 8);
    field.world.Destroy(field["Leader"]);
    field.Step();
    EXPECT_FALSE(field.The<AIMover>("A").Target);
    EXPECT_THAT(ErrorOf([&] { field.The<AIMover>("A").Follow(field.world, field["A"]); }), testing::HasSubstr("own"));
}

TEST(AIMoverTest, TakesCoverApartFromOthersAndMovesWhenFlanked) {
    B field(Scout({0, 3}, "StopDistance='20' SightRange='20'") +
            B::Unit("B", {1, 3.5F}, 0, "<AIMover StopDistance='20' SightRange='20'/>") + B::Unit("Foe", {10, 0}, 1) +
            B::Wall({2, 0}, {1, 3}));
    const auto hidden = [&](const char* name) {
        return field.The<AIMover>(name).InCover() && !Teams().CanSee(field.world, field["Foe"], field[name]);
    };
    EXPECT_TRUE(field.The<AIMover>("A").RequestCover(field.world));
    EXPECT_TRUE(field.The<AIMover>("B").RequestCover(field.world));
    field.Step();
    EXPECT_NE(field.The<Motion2D>("A").Velocity, Vec2{});
    field.Play(3);
    EXPECT_TRUE(hidden("A") && hidden("B"));
    field.The<Motion2D>("Foe").Teleport(field.world, {-8, 0});
    field.Play(4);
    EXPECT_TRUE(hidden("A") && hidden("B"));
    field.The<Health>("Foe").Kill(field.world);
    field.Step();
    EXPECT_EQ(field.The<AIMover>("A").Goal, MoverGoal::Target);
    EXPECT_FALSE(field.The<AIMover>("A").RequestCover(field.world));
}

TEST(AIMoverTest, CoverThatItCannotReachIsNoCover) {
    // The fence stops feet but not sight.
    B field(Scout({}, "SightMask='1'") + B::Unit("Foe", {10, 0}, 1) +
            B::Wall({0, 1}, {60, 0.1F}, "Fence", "Layer='2'") + B::Wall({2, 3}, {1, 3}));
    field.The<AIMover>("A").Stop();
    EXPECT_TRUE(field.The<AIMover>("A").RequestCover(field.world));
    field.Play(1);
    EXPECT_EQ(field.Count(AIMover::CoverFailed), 1);
    EXPECT_EQ(field.The<AIMover>("A").Goal, MoverGoal::Hold);
    EXPECT_EQ(field.At("A"), Vec2{});
}

std::string Hiker() {
    return "<Node Name='A' Position='0 -0.81'><Collider2D Size='0.8 1.6'/><Health/><AIMover/></Node>";
}

TEST(AIMoverTest, OnPlatformsItJumpsWallsAndGapsButNotIntoPits) {
    for (const float side : {1.F, -1.F}) {
        B field(Hiker() + B::Wall({0, 0.5F}, {20, 1}) + B::Wall({4 * side, -0.75F}, {1, 1.5F}) +
                B::Wall({18 * side, 0.5F}, {10, 1}) + B::Wall({40 * side, 0.5F}, {10, 1}));
        field.The<AIMover>("A").MoveTo({20 * side, 0});
        EXPECT_TRUE(field.Arrives("A", 6));
        field.The<AIMover>("A").MoveTo({40 * side, 0});
        EXPECT_FALSE(field.Arrives("A", 4));
        EXPECT_TRUE(field.The<AIMover>("A").Blocked);
        EXPECT_NEAR(field.At("A").y, -0.81, 0.02);
        EXPECT_EQ(field.Count(Motion2D::Jumped), 2);
    }
}

TEST(AIMoverTest, OnPlatformsAJumpOverAWallDoesNotEndInThePitBehindIt) {
    for (const float height : {0.75F, 1.25F, 1.9F}) {
        for (const float gap : {2.F, 9.F}) {
            for (int halves = 0; halves < 12; halves++) {
                const float wall = 8.5F - static_cast<float>(halves) / 2;
                B field(Hiker() + B::Wall({0, 0.5F}, {18, 1}) + B::Wall({wall, -height / 2}, {1, height}) +
                        B::Wall({19 + gap, 0.5F}, {20, 1}));
                field.The<AIMover>("A").MoveTo({25, 0});
                SCOPED_TRACE(fmt::format("wall {} at {}, gap {}", height, wall, gap));
                EXPECT_EQ(field.Arrives("A", 8), gap == 2);
                EXPECT_EQ(field.The<AIMover>("A").Blocked, gap != 2);
                EXPECT_LT(field.At("A").y, 0);
            }
        }
    }
}

TEST(AIMoverTest, OnPlatformsItLandsOnAnIslandAndEitherClearsAGapOrStops) {
    for (int tenths = 10; tenths < 70; tenths++) {
        const float gap = static_cast<float>(tenths) / 10;
        B field(Hiker() + B::Wall({0, 0.5F}, {10, 1}) + B::Wall({5.5F + gap, 0.5F}, {1, 1}) +
                B::Wall({19 + gap, 0.5F}, {20, 1}));
        field.The<AIMover>("A").MoveTo({20, 0});
        const bool arrives = field.Arrives("A", 8);
        EXPECT_NE(arrives, field.The<AIMover>("A").Blocked) << gap;
        EXPECT_TRUE(arrives || gap > 4) << gap;
        EXPECT_LT(field.At("A").y, 0) << gap;
    }
}

TEST(AIMoverTest, OnPlatformsItSeesANarrowHoleBeforeAWallAndALowWallBeforeARoundBody) {
    for (int tenths = 0; tenths < 40; tenths++) {
        const float edge = 7 + static_cast<float>(tenths) / 10;
        B field(Hiker() + B::Wall({0, 0.5F}, {6, 1}) + B::Wall({(5 + edge) / 2, 0.5F}, {edge - 5, 1}) +
                B::Wall({edge + 11, 0}, {20, 1.6F}));
        field.The<AIMover>("A").MoveTo({20, -1.6F});
        EXPECT_TRUE(field.Arrives("A", 8)) << edge;
    }
    B field(Hiker() + B::Wall({0, 0.5F}, {40, 1}) + B::Wall({3, -0.2F}, {1, 0.42F}));
    field.world.Set(field.The<Collider2D>("A"), &Collider2D::Shape, ColliderShape::Capsule);
    field.The<AIMover>("A").MoveTo({9, 0});
    EXPECT_TRUE(field.Arrives("A", 5));
}

TEST(AIMoverTest, OnPlatformsItJumpsOnlyAtAWallThatItCanGetOver) {
    const auto passes = [](float height, float airControl, float ledgeClimb) {
        B field(Hiker() + B::Wall({0, 0.5F}, {40, 1}) + B::Wall({3, -height / 2}, {1, height}));
        field.world.Set(field.The<Motion2D>("A"), &Motion2D::AirControl, airControl);
        field.world.Set(field.The<Motion2D>("A"), &Motion2D::LedgeClimb, ledgeClimb);
        field.The<AIMover>("A").MoveTo({9, 0});
        const bool arrives = field.Arrives("A", 5);
        EXPECT_NE(arrives, field.The<AIMover>("A").Blocked);
        EXPECT_EQ(field.Count(Motion2D::Jumped), arrives ? 1 : 0);
        return arrives;
    };
    EXPECT_TRUE(passes(1.95F, 0.6F, 0));
    EXPECT_TRUE(passes(2.8F, 0.6F, 1));
    EXPECT_FALSE(passes(2.8F, 0.6F, 0));
    EXPECT_FALSE(passes(1.5F, 0, 0));
}

TEST(AIMoverTest, OnPlatformsItChangesFloorsAndHidesBehindABlock) {
    B field(Hiker() + B::Wall({0, 0.5F}, {60, 1}) + B::Wall({5, -1.7F}, {3, 0.2F}, "Shelf", "OneWay='true'") +
            B::Wall({-3, -0.9F}, {1, 1.8F}) + "<Node Name='Foe' Position='20 -0.8'/>");
    field.The<AIMover>("A").MoveTo({5, -2.6F});
    EXPECT_TRUE(field.Arrives("A", 4));
    EXPECT_NEAR(field.At("A").y, -2.61, 0.02);
    field.The<AIMover>("A").MoveTo({5, 0});
    EXPECT_TRUE(field.Arrives("A", 2));
    field.The<AIMover>("A").MoveTo({0, 0});
    EXPECT_TRUE(field.Arrives("A", 2));
    field.world.Set(field.The<AIMover>("A"), &AIMover::Target, field["Foe"]);
    EXPECT_TRUE(field.The<AIMover>("A").RequestCover(field.world));
    EXPECT_TRUE(field.Arrives("A", 4));
    EXPECT_FALSE(Teams().CanSee(field.world, field["Foe"], field["A"]));
}

TEST(AIMoverTest, OnPlatformsItComesUpBesideASolidTarget) {
    for (const float start : {0.F, 6.F, 6.3F, 12.F}) {
        for (const float target : {4.4F, 6.F, 7.6F}) {
            const std::string body = "<Collider2D Size='0.8 1.6'/><Motion2D/>";
            Battlefield field(Battlefield::Wall({0, 0.5F}, {60, 1}) +
                              Battlefield::Wall({6, -1.7F}, {4, 0.2F}, "Shelf", "OneWay='true'") +
                              fmt::format("<Node Name='T' Position='{1} -2.61'>{0}</Node>"
                                          "<Node Name='A' Position='{2} -0.81'>{0}<AIMover Target='../T'/></Node>",
                                          body, target, start));
            field.Play(5);
            EXPECT_TRUE(field.The<AIMover>("A").AtGoal) << start << " " << target;
            EXPECT_NEAR(field.At("A").y, -2.61F, 0.02F) << start << " " << target;
        }
    }
}

TEST(ControlSourceTest, OnlyTheDriverSteers) {
    B field(B::Unit("A", {}, 0, "<AIMover/><ControlSource/>"));
    field.The<AIMover>("A").MoveTo({100, 0});
    FrameInput down;
    down.Set(1, 1);
    const auto velocityUnder = [&](Driver driver) {
        field.The<ControlSource>("A").SetDriver(field.world, driver);
        for (int i = 0; i < 30; i++) field.world.RunFrame(down);
        return field.The<Motion2D>("A").Velocity;
    };
    EXPECT_EQ(velocityUnder(Driver::AI), (Vec2{6, 0}));
    EXPECT_EQ(velocityUnder(Driver::Nobody), Vec2{});
    EXPECT_EQ(velocityUnder(Driver::Player), (Vec2{0, 6}));
    EXPECT_EQ(velocityUnder(Driver::Nobody), Vec2{});
    EXPECT_GT(velocityUnder(Driver::AI).x, 5.9);
    EXPECT_EQ(field.Count(ControlSource::DriverChanged), 4);
    field.The<Health>("A").Kill(field.world);
    EXPECT_EQ(velocityUnder(Driver::AI), Vec2{});
    EXPECT_EQ(velocityUnder(Driver::Player), Vec2{});
}

TEST(ControlSourceTest, EmptyingTheActionsEndsThePlayersSteering) {
    B field(B::Unit("A", {}, 0, "<ControlSource Driver='player'/>"));
    FrameInput right;
    right.Set(0, 1);
    field.world.RunFrame(right);
    EXPECT_GT(field.The<Motion2D>("A").Velocity.x, 0);
    field.world.Set(field.The<ControlSource>("A"), &ControlSource::MoveAction, Name());
    field.world.Set(field.The<ControlSource>("A"), &ControlSource::MoveYAction, Name());
    field.Play(1);
    EXPECT_EQ(field.The<Motion2D>("A").Velocity, Vec2{});
}

TEST(ControlSourceTest, ThePlayerJumpsAndAMissingActionIsNamed) {
    B field("<Node Name='A' Position='0 -0.51'><Collider2D/><ControlSource Driver='player'/></Node>" +
            B::Wall({0, 0.5F}, {9, 1}));
    field.Step(3);
    FrameInput jump;
    jump.Set(2, 1);
    field.world.RunFrame(jump);
    EXPECT_EQ(field.Count(Motion2D::Jumped), 1);
    const B wrong("<Node><ControlSource Driver='player' JumpAction='Jmup'/></Node>");
    EXPECT_THAT(wrong.world.diagnostics.Text(), testing::ContainsRegex("scene.xml:1.*no input action 'Jmup'"));
}

TEST(EndlessBattleTest, AllocatesNothingOnceWarmAndRestoresExactly) {
    EndlessBattle battle(48);
    battle.Step(900);
    Snapshot snapshot;
    battle.world.Save(snapshot);
    battle.onPaths = battle.inCover = 0;
    const int deaths = battle.world.stats.Deaths;
    EXPECT_EQ(CountAllocations([&] { battle.Step(300); }), 0);
    EXPECT_GT(battle.onPaths, 300);
    EXPECT_GT(battle.inCover, 300);
    EXPECT_GT(battle.world.stats.Deaths, deaths);
    const uint64_t hash = battle.world.Hash();
    battle.world.Restore(snapshot);
    for (int i = 0; i < 30; i++) {
        battle.Step(10);
        battle.world.Save(snapshot);
        battle.world.Restore(snapshot);
    }
    EXPECT_EQ(battle.world.Hash(), hash);
    EXPECT_EQ(battle.world.diagnostics.Text(), "");
}

} // namespace
} // namespace pinion::test
