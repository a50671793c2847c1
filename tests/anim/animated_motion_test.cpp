#include "anim/anim_project.h"
#include "gameplay/motion/motion2d.h"
#include "physics/physics.h"

namespace pinion::test {
namespace {

class AnimatedMotionTest : public AnimTest {
protected:
    Physics physics{world};
};

TEST_F(AnimatedMotionTest, ALungeGoesTheWayItFacesAndStopsAtAWall) {
    Save("lunge.xml", R"(<Clip><RootMotion Ease="quadOut"><Key Time="0.25" Value="3 0"/></RootMotion></Clip>)");
    Load(R"(<Node Position="0 -0.81"><Collider2D Size="0.8 1.6"/><Motion2D/><Animator/></Node>
        <Node Position="0 0.5"><Collider2D Size="40 1"/></Node>
        <Node Position="2.05 -2"><Collider2D Size="0.1 4"/></Node>)");
    Step(5);
    Anim().Play(world, "lunge.xml");
    Step();
    EXPECT_GT(X(), 0.3);
    Step(30);
    EXPECT_NEAR(X(), 1.59, 0.011);
    const float atWall = X();
    world.SetScale(hero, {-1, 1});
    Anim().Play(world, "lunge.xml");
    Step(30);
    EXPECT_NEAR(X(), atWall - 3, 1e-3);
    EXPECT_EQ(The<Motion2D>().Velocity.x, 0);
}

TEST_F(AnimatedMotionTest, ALiftMovedByAClipCarriesACharacter) {
    Save("lift.xml", R"(<Clip Loop="true"><Property Field="Position" Relative="true" Ease="sineInOut">
        <Key Time="0.25" Value="0 0"/><Key Time="1" Value="2 -3"/><Key Time="2" Value="0 0"/></Property></Clip>)");
    const NodeId lift = Load(R"(<Node Position="10 0.25">
        <RigidBody2D Type="kinematic"/><Collider2D Size="3 0.5"/><Animator Clip="lift.xml"/></Node>)");
    Load(R"(<Node Position="10 -0.81"><Collider2D Size="0.8 1.6"/><Motion2D/></Node>)");
    Step(10);
    for (int step = 11; step <= 300; step++) {
        Step();
        ASSERT_TRUE(The<Motion2D>().Grounded) << step;
        ASSERT_LT(Length(world.Position(hero) - world.Position(lift) - Vec2{0, -1.06F}), 0.011) << step;
    }
    EXPECT_EQ(world.Position(lift), (Vec2{12, -2.75F}));
}

} // namespace
} // namespace pinion::test
