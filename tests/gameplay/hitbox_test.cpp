#include "contracts/collider2d.h"
#include "contracts/rigid_body2d.h"
#include "gameplay/areas/hurtbox_index.h"
#include "gameplay/kit_world.h"
#include "gameplay/motion/motion2d.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class HitboxTest : public testing::Test, protected KitWorld {
protected:
    Hitbox2D& Blade() { return The<Hitbox2D>(sword); }
    int HitsIn(int steps = 1) {
        const int before = world.stats.Hits;
        Step(steps);
        return world.stats.Hits - before;
    }

    NodeId sword = With<Hitbox2D>(Node("Sword"));
    NodeId slime = Target("Slime", {0.5F, 0});
};

TEST_F(HitboxTest, OnEnterHitsEachTimeATargetComesIn) {
    EXPECT_THAT(Step(90), ElementsAre("Slime.Damaged(1, Sword)", "Sword.Hit(Slime, 1)"));
    world.SetPosition(slime, {1, 0});
    EXPECT_EQ(HitsIn(), 0);
    world.SetPosition(slime, {0.99F, 0});
    EXPECT_EQ(HitsIn(5), 1);
    Blade().Activate(world);
    world.Set(Blade(), &Hitbox2D::Active, true);
    EXPECT_EQ(HitsIn(), 0);
}

TEST_F(HitboxTest, ActivatingAgainOverAStillTargetHitsAgain) {
    for (const int gap : {0, 1, 10}) {
        EXPECT_EQ(HitsIn(3), 1);
        Blade().Deactivate(world);
        EXPECT_EQ(HitsIn(gap), 0);
        Blade().Activate(world);
    }
    EXPECT_EQ(HitsIn(), 1);
    world.SetEnabled(sword, false);
    world.SetEnabled(sword, true);
    EXPECT_EQ(HitsIn(), 1);
    The<Hurtbox2D>(slime).Active = false;
    EXPECT_EQ(HitsIn(), 0);
    The<Hurtbox2D>(slime).Active = true;
    EXPECT_EQ(HitsIn(), 1);
}

TEST_F(HitboxTest, OncePerActivationRemembersThoseWhoLeft) {
    Blade().Policy = HitPolicy::OncePerActivation;
    const NodeId bat = Target("Bat", {5, 0});
    const NodeId rat = Target("Rat", {10, 0});
    for (const float x : {10.F, 0.F, 5.F, 20.F, 0.F, 10.F, 5.F}) {
        world.SetPosition(sword, {x, 0});
        Step(2);
    }
    EXPECT_THAT((std::array{Hp(slime), Hp(bat), Hp(rat)}), ElementsAre(9, 9, 9));
    Blade().Activate(world);
    EXPECT_EQ(HitsIn(5), 1);
}

TEST_F(HitboxTest, PeriodicHitsOnEntryThenEveryPeriod) {
    Blade().Policy = HitPolicy::Periodic;
    EXPECT_EQ(HitsIn(), 1);
    EXPECT_EQ(HitsIn(29), 0);
    EXPECT_EQ(HitsIn(), 1);
    world.SetPosition(slime, {5, 0});
    Step();
    world.SetPosition(slime, {});
    EXPECT_EQ(HitsIn(), 1);
    EXPECT_EQ(HitsIn(60), 2);
}

TEST_F(HitboxTest, InvulnerabilityUsesUpAnEntryButOnlyDelaysOtherPolicies) {
    for (const HitPolicy policy : {HitPolicy::OnEnter, HitPolicy::OncePerActivation, HitPolicy::Periodic}) {
        Blade().Deactivate(world);
        Blade().Activate(world);
        Blade().Policy = policy;
        The<Health>(slime).SetInvulnerable(world, 0.1F);
        EXPECT_THAT(Step(6), IsEmpty());
        EXPECT_EQ(HitsIn(6), policy == HitPolicy::OnEnter ? 0 : 1);
    }
}

TEST_F(HitboxTest, APulseIsOneRoundOfHitsActiveOrNot) {
    Blade().Pulse();
    EXPECT_EQ(HitsIn(3), 1);
    Blade().Pulse();
    EXPECT_EQ(HitsIn(3), 1);
    Blade().Deactivate(world);
    for (int i = 0; i < 2; i++) {
        Blade().Pulse();
        Blade().Pulse();
        EXPECT_EQ(HitsIn(), 1);
    }
    EXPECT_EQ(HitsIn(3), 0);
    EXPECT_FALSE(Blade().Active);
}

TEST_F(HitboxTest, SeveralHurtboxesTakeOneHitAtTheHighestMultiplier) {
    With<Hurtbox2D>(Node("Head", {0, -0.2F}, slime), [](Hurtbox2D& head) { head.Multiplier = 3; });
    With<Hurtbox2D>(Node("Heart", {9, 0}, slime), [](Hurtbox2D& heart) { heart.Multiplier = 9; });
    With<Hurtbox2D>(Node("Doll"), [&](Hurtbox2D& doll) { doll.Health = slime; });
    EXPECT_THAT(Step(3), ElementsAre("Slime.Damaged(3, Sword)", "Sword.Hit(Slime, 3)"));
    EXPECT_EQ(world.diagnostics.Text(), "");
}

TEST_F(HitboxTest, AHurtboxWithNoHealthGivesGmp006AndIsIgnored) {
    world.Destroy(slime);
    With<Hurtbox2D>(Node("Orphan"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("warning: this Hurtbox2D finds no Health"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("[GMP006]"));
    EXPECT_THAT(Step(), IsEmpty());
}

TEST_F(HitboxTest, TeamsDecideWhoIsHurt) {
    const NodeId knight = Target("Knight", {}, 1);
    const NodeId squire = Target("Squire", {}, 1);
    Blade().Deactivate(world);
    const auto victims = [&](int team, bool friendlyFire) {
        Blade().Team = team;
        Blade().FriendlyFire = friendlyFire;
        Blade().Pulse();
        const std::array before{Hp(slime), Hp(knight), Hp(squire)};
        Step();
        return std::array{before[0] - Hp(slime), before[1] - Hp(knight), before[2] - Hp(squire)};
    };
    EXPECT_THAT(victims(-1, false), ElementsAre(1, 1, 1));
    EXPECT_THAT(victims(0, false), ElementsAre(0, 1, 1));
    EXPECT_THAT(victims(0, true), ElementsAre(1, 1, 1));
    world.SetParent(sword, Node("Hand", {}, knight), true);
    EXPECT_THAT(victims(-1, false), ElementsAre(1, 0, 0));
    EXPECT_THAT(victims(-1, true), ElementsAre(1, 0, 1));
}

TEST_F(HitboxTest, SimultaneousHitsAllLandInSceneOrderWithOneDeath) {
    The<Health>(slime).InvulnTime = 1;
    The<Health>(slime).DestroyOnDeath = true;
    Blade().Damage = 6;
    With<Hitbox2D>(Node("Axe"), [](Hitbox2D& axe) { axe.Damage = 7; });
    EXPECT_THAT(Step(), ElementsAre("Slime.Damaged(6, Sword)", "Sword.Hit(Slime, 6)", "Slime.Damaged(7, Axe)",
                                    "Slime.Died(Axe)", "Axe.Hit(Slime, 7)"));
    EXPECT_FALSE(world.Alive(slime));
    Target("Heir");
    EXPECT_EQ(HitsIn(), 2);
}

TEST_F(HitboxTest, AreasFollowRotationScaleAndMirroring) {
    Blade().Deactivate(world);
    Blade().Offset = {2, 0};
    Blade().Size = {2, 0.2F};
    The<Hurtbox2D>(slime).Size = {0.1F, 0.1F};
    const auto reaches = [&](Vec2 place) {
        world.Set(The<Health>(slime), &Health::Hp, 10);
        world.SetPosition(slime, place);
        Blade().Pulse();
        return HitsIn() == 1;
    };
    EXPECT_TRUE(reaches({2.9F, 0}));
    world.SetScale(sword, {-2, 1});
    EXPECT_FALSE(reaches({2.9F, 0}));
    EXPECT_TRUE(reaches({-5.9F, 0}));
    world.SetRotation(sword, 45);
    EXPECT_TRUE(reaches({-3, -3}));
    EXPECT_FALSE(reaches({-3, -2}));
    Blade().Shape = AreaShape::Circle;
    EXPECT_TRUE(reaches({-2.9F, -2.9F}));
    EXPECT_FALSE(reaches({-3, -3}));
}

TEST_F(HitboxTest, KnockbackTurnsAndMirrorsOrPointsAway) {
    With<Motion2D>(slime, [](Motion2D& motion) { motion.Mode = MotionMode::TopDown; });
    Blade().Knockback = {4, -3};
    const auto knock = [&] {
        world.SetPosition(slime, {0, 0.5F});
        The<Motion2D>(slime).Velocity = {};
        Blade().Pulse();
        Step();
        return The<Motion2D>(slime).Velocity;
    };
    EXPECT_EQ(knock(), (Vec2{4, -3}));
    world.SetScale(sword, {-3, 1});
    EXPECT_EQ(knock(), (Vec2{-4, -3}));
    world.SetRotation(sword, 90);
    EXPECT_EQ(knock(), (Vec2{3, -4}));
    Blade().KnockbackFromCenter = true;
    EXPECT_EQ(knock(), (Vec2{0, 5}));
    The<Health>(slime).SetInvulnerable(world, 1);
    EXPECT_EQ(knock(), Vec2{});
}

TEST_F(HitboxTest, TheLargestKnockbackLandsHoweverItIsTurned) {
    With<Motion2D>(slime);
    Blade().Knockback = {kLargestNumber, kLargestNumber};
    world.SetRotation(sword, 45);
    EXPECT_THAT(Step(), ElementsAre("Slime.Damaged(1, Sword)", "Sword.Hit(Slime, 1)"));
    EXPECT_EQ(world.diagnostics.Text(), "");
}

TEST_F(HitboxTest, KnockbackIsAnImpulseToADynamicBody) {
    With<Collider2D>(With<RigidBody2D>(slime), [](Collider2D& box) { box.Density = 2; });
    Blade().Knockback = {4, 0};
    Step();
    EXPECT_EQ(The<RigidBody2D>(slime).Velocity, (Vec2{2, 0}));
}

TEST(HitboxTeamsTest, EachOfManyTeamsHurtsAllTheOthers) {
    constexpr int kTeams = 6;
    KitWorld kit;
    kit.logging = false;
    std::vector<NodeId> fighters;
    // In several heaps, so that each side has enough for a grid.
    for (int i = 0; i < kTeams * 40; i++) {
        const int heap = i / kTeams;
        fighters.push_back(kit.With<Hitbox2D>(kit.Target("Fighter", {static_cast<float>(heap) * 3, 0}, i % kTeams)));
    }
    kit.Step(3);
    for (const NodeId fighter : fighters) ASSERT_EQ(kit.Hp(fighter), 10 - (kTeams - 1));
}

TEST(HitboxTeamsTest, ChangingSidesInsideAHitboxIsNoNewEntry) {
    KitWorld kit;
    const NodeId target = kit.Target("Target", {}, 1);
    kit.With<Hitbox2D>(kit.Node("Fire"), [](Hitbox2D& fire) { fire.Team = 2; });
    for (const int team : {2, 1, 2, 1}) {
        kit.The<Health>(target).Team = team;
        kit.Step(2);
    }
    EXPECT_EQ(kit.Hp(target), 9);
}

TEST_F(HitboxTest, ASweepFindsTheFirstLivingEnemy) {
    const NodeId far = Target("Far", {50, 0}, 1);
    const NodeId near = Target("Near", {20, 0}, 1);
    The<Hurtbox2D>(far).Shape = AreaShape::Circle;
    const Allegiance team0 = Allegiance::Of(world, {}, 0);
    const HurtboxIndex& index = HurtboxIndex::Build(world);
    std::optional<HurtboxSweep> hit = index.Sweep(world, {}, {100, 0}, team0);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->hurtbox->target, near);
    EXPECT_FLOAT_EQ(hit->fraction, 0.195F);
    EXPECT_FALSE(LandHit(world, team0, {sword, slime, 10}));
    EXPECT_TRUE(LandHit(world, team0, {sword, near, 10}));
    hit = index.Sweep(world, {}, {100, 0}, team0);
    ASSERT_TRUE(hit);
    EXPECT_FLOAT_EQ(hit->fraction, 0.495F);
    EXPECT_FALSE(index.Sweep(world, {}, {49, 0}, team0));
    EXPECT_FALSE(index.Sweep(world, {0, 0.6F}, {100, 0.6F}, team0));
}

} // namespace
} // namespace pinion::test
