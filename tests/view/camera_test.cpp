#include "view/camera.h"

#include "view/camera_follow.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

class CameraTest : public ViewListTest {
protected:
    void LoadFollower(std::string_view attributes) {
        Load(fmt::format("<Node Name='Hero' Position='3 1'><SpriteRenderer/></Node>"
                         "<Node Name='Cam'><CameraFollow2D Target='../Hero' {}/></Node>",
                         attributes));
        Step();
    }
    void PutHero(Vec2 position) { world.SetPosition(Find("Hero"), position); }

    Camera& camera = world.Service<Camera>();
};

TEST_F(CameraTest, WithNoneTheOriginIsCentred) {
    input.mouse = {352, 180};
    Step();
    EXPECT_THAT(world.input.MouseWorld(), IsAt(1, 0));
}

TEST_F(CameraTest, TheFirstStepAimsThroughTheScenesCamera) {
    Load("<Node Position='10 5'><VirtualCamera2D Zoom='2' Offset='0 -1'/></Node>");
    Quads();
    EXPECT_THAT(list.center, IsAt(10, 4));
    Vec2 aimed;
    world.AddSystem(Phase::ScriptFixed, [&](World& w) { aimed = w.input.MouseWorld(); });
    input.screenSize = {1000, 500};
    input.mouse = {564, 250};
    Step();
    EXPECT_THAT(aimed, IsAt(11, 4));
    EXPECT_THAT(camera.ToScreen(world, aimed), IsAt(564, 250));
}

TEST_F(CameraTest, LimitsHoldTheViewAndCentreASmallRoom) {
    Load("<Node Position='-50 50'><VirtualCamera2D LimitMin='0 0' LimitMax='100 4'/></Node>");
    Step();
    EXPECT_THAT(camera.Position, IsAt(10, 2));
    Load("<Node>\n<VirtualCamera2D LimitMin='0 5' LimitMax='9 -5'/></Node>");
    EXPECT_THAT(Problems(), testing::HasSubstr("main.xml:2:1: error: VirtualCamera2D.LimitMin"));
}

TEST_F(CameraTest, AChangeOfPriorityBlendsAndSnapCuts) {
    Load("<Node Name='A'><VirtualCamera2D Priority='1'/></Node>"
         "<Node Name='B' Position='10 0'><VirtualCamera2D BlendTime='1' Zoom='2'/></Node>");
    Step();
    The<VirtualCamera2D>("B").Priority = 2;
    Step(30);
    EXPECT_THAT(camera.Position, IsAt(5, 0));
    Step(31);
    EXPECT_THAT(camera.Position, IsAt(10, 0));
    EXPECT_EQ(camera.Zoom, 2);
    world.SetEnabled(Find("B"), false);
    Step();
    EXPECT_GT(camera.Position.x, 9);
    camera.Snap();
    Step();
    EXPECT_THAT(camera.Position, IsAt(0, 0));
}

TEST_F(CameraTest, ANewSceneCuts) {
    Load("<Node Name='Old'><VirtualCamera2D/></Node>");
    Step();
    world.Destroy(Find("Old"));
    Load("<Node Position='40 0'><VirtualCamera2D/></Node>");
    Step();
    EXPECT_THAT(camera.Position, IsAt(40, 0));
}

TEST_F(CameraTest, TheTargetMovesFreelyInTheDeadZone) {
    LoadFollower("DeadZone='4 2' Smoothing='0'");
    PutHero({4.9F, 0.1F});
    Step();
    EXPECT_THAT(camera.Position, IsAt(3, 1));
    PutHero({8, 1});
    Step();
    EXPECT_THAT(camera.Position, IsAt(6, 1));
    EXPECT_THAT(world.WorldPosition(Find("Cam")), IsAt(6, 1));
}

TEST_F(CameraTest, SmoothingIsTheSameAtAnyFrameRate) {
    LoadFollower("Smoothing='0.5'");
    PutHero({13, 1});
    Snapshot start;
    world.Save(start);
    for (const int rate : {30, 60, 144}) {
        world.Restore(start);
        for (int i = 0; i < rate / 2; i++) RunFor(1.F / static_cast<float>(rate));
        EXPECT_NEAR(camera.Position.x, 13 - 10 / std::exp(1.F), 1e-2) << rate;
    }
}

TEST_F(CameraTest, LooksAheadOfAMovingTargetWithoutJitter) {
    LoadFollower("Smoothing='0' LookAhead='0.5 0'");
    world.AddSystem(Phase::Motion, [&](World& w) { PutHero(w.Position(Find("Hero")) + Vec2{0.1F, 0.1F}); });
    for (int i = 0; i < 600; i++) RunFor(1.F / 144);
    for (int i = 0; i < 12; i++) {
        RunFor(1.F / 144);
        const Vec2 hero = BoxOf(0).Center();
        EXPECT_LT(Length(list.DrawnCenter() - hero - Vec2{3, 0}), 5e-3F);
    }
}

TEST_F(CameraTest, CutsWithATeleportAndStaysWhenTheTargetDies) {
    LoadFollower("Smoothing='1'");
    PutHero({50, 0});
    world.MarkTeleported(Find("Hero"));
    Step();
    EXPECT_THAT(camera.Position, IsAt(50, 0));
    world.Destroy(Find("Hero"));
    Step(5);
    EXPECT_THAT(camera.Position, IsAt(50, 0));
}

TEST_F(CameraTest, OnItsTargetItLagsWithoutMovingIt) {
    Load("<Node Name='Hero'><Node Name='Cam'><CameraFollow2D Target='..'/></Node></Node>");
    Step();
    PutHero({10, 0});
    Step();
    EXPECT_LT(camera.Position.x, 2);
    EXPECT_THAT(world.Position(Find("Cam")), IsAt(0, 0));
}

TEST_F(CameraTest, AShakeMovesOnlyThePictureAndFades) {
    Snapshot start;
    world.Save(start);
    Step(5);
    const uint64_t calm = world.Hash();
    world.Restore(start);
    camera.Shake(0.5F, 0.3F);
    camera.Shake(0.01F, 9);
    Step(5);
    Quads();
    EXPECT_GT(Length(list.center), 0.3F);
    EXPECT_LE(Length(list.center), 0.5F);
    EXPECT_THAT(world.input.MouseWorld(), IsAt(-10, -5.625));
    EXPECT_EQ(world.Hash(), calm);
    world.time.Paused = true;
    Step(20);
    Quads();
    EXPECT_EQ(list.center, Vec2{});
}

} // namespace
} // namespace pinion::test
