#include "contracts/collider2d.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/kit_world.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/respawn.h"
#include "physics/physics.h"

namespace pinion::test {
namespace {

class KitWithPhysicsTest : public testing::Test, protected KitWorld {
protected:
    KitWithPhysicsTest() : KitWorld(60, {0, 20}) {
        With<Collider2D>(Node("Floor", {0, 0.5F}), [](Collider2D& floor) { floor.Size = {10, 1}; });
        With<KillZone2D>(Node("Pit", {0, 15}), [](KillZone2D& pit) { pit.Size = {100, 0.01F}; });
    }
    Physics physics{world};
};

TEST_F(KitWithPhysicsTest, ARunnerFallsThroughAThinPitAndComesBackAtRestAtItsCheckpoint) {
    With<Checkpoint2D>(Node("Flag", {3, -0.51F}));
    const NodeId hero = With<Respawn>(With<Motion2D>(With<Collider2D>(Target("Hero", {0, -0.51F}))));
    The<Motion2D>(hero).Move(1);
    for (int i = 0; i < 300 && !The<Health>(hero).Dead; i++) Step();
    ASSERT_TRUE(The<Health>(hero).Dead);
    The<Motion2D>(hero).Move(0);
    Step(90);
    EXPECT_LT(Length(world.Position(hero) - Vec2{3, -0.51F}), 0.01);
    EXPECT_TRUE(The<Motion2D>(hero).Grounded);
    EXPECT_EQ(world.stats.Deaths, 1);
    EXPECT_EQ(world.stats.Respawns, 1);
}

TEST_F(KitWithPhysicsTest, ACrateKnockedOffTheEdgeComesBackAndStays) {
    const NodeId crate = With<Respawn>(With<RigidBody2D>(With<Collider2D>(Target("Crate", {4, -0.5F}))));
    const NodeId boot = With<Hitbox2D>(Node("Boot", {3.5F, -0.5F}), [](Hitbox2D& kick) { kick.Knockback = {8, -2}; });
    Step();
    world.Destroy(boot);
    Step(240);
    EXPECT_EQ(world.stats.Respawns, 1);
    EXPECT_LT(Length(world.Position(crate) - Vec2{4, -0.5F}), 0.05);
}

} // namespace
} // namespace pinion::test
