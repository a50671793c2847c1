#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

// The view is about the origin, at 32 pixels to the metre.
class SceneView : public ::testing::Test, public HeadlessUser {
protected:
    void Show(const std::string& nodes) {
        StartOn(nodes);
        TheEditor().Current()->camera = CameraView{};
        Send({editor::GuiEvent::Type::Wheel});
    }
    void DragHandle(const std::string& name, Vec2 metres) {
        const Vec2 from = Find(name).box.Center();
        Drag(from, from + metres * 32);
    }
    std::string Selected() {
        std::string names;
        for (const editor::NodeKey key : TheEditor().Selected().Keys())
            names.append(names.empty() ? "" : " ").append(TheEditor().Scene()->Tree().At(key).Label());
        return names;
    }
};

TEST_F(SceneView, ADragMovesANodeOntoTheGridInOneUndoStep) {
    const std::string before = "  <Node Name='Box' Position='0.1 0'><SpriteRenderer Size='4 4'/></Node>\n";
    Show(before);
    Drag(PixelOf({-1, 1}), PixelOf({2.05F, 3}));
    EXPECT_THAT(Nodes(), HasSubstr("Position='3.25 2'"));
    Press("ctrl+z");
    EXPECT_EQ(Nodes(), before);
    EXPECT_EQ(TheEditor().Scene()->UndoLabel(), "");
}

TEST_F(SceneView, EscapeCancelsADrag) {
    Show("<Node Name='Box'><SpriteRenderer Size='4 4'/></Node>\n");
    Point(PixelOf({-1, 1}));
    SetButton(kLeft, true);
    Point(PixelOf({3, 3}));
    AwaitText("Scene drag", "4 2");
    Press("Escape");
    SetButton(kLeft, false);
    EXPECT_FALSE(TheEditor().Scene()->Modified());
    const World& world = TheEditor().preview.GetWorld();
    EXPECT_EQ(world.Position(world.Find({}, "Box")), Vec2{});
}

TEST_F(SceneView, AChildMovesInItsParentsSpace) {
    Show("<Node Rotation='90' Scale='2 2'><Node Name='Arm' Position='1 0'><SpriteRenderer/></Node></Node>\n");
    Click("Node Arm");
    DragHandle("Move x", {2, 5});
    EXPECT_THAT(Nodes(), HasSubstr("Position='1 -1'"));
}

TEST_F(SceneView, ACornerKeepsTheOppositeOneAndTakesAMatchingSpriteAlong) {
    Show("<Node Name='Pit'><KillZone2D Size='4 2'/><SpriteRenderer Size='4 2'/></Node>\n");
    Click("Node Pit");
    DragHandle("Top left handle", {-2, -1});
    EXPECT_THAT(Nodes(),
                HasSubstr("<KillZone2D Size='6 3' Offset='-1 -0.5'/><SpriteRenderer Size='6 3' Offset='-1 -0.5'/>"));
    SetKey("alt", true);
    DragHandle("Bottom handle", {3, 1});
    SetKey("alt", false);
    EXPECT_THAT(Nodes(),
                HasSubstr("<KillZone2D Size='6 4' Offset='-1 0'/><SpriteRenderer Size='6 3' Offset='-1 -0.5'/>"));
}

TEST_F(SceneView, AnEdgeOfATurnedAndMirroredColliderFollowsThePointer) {
    Show("<Node Name='Wall' Scale='-2 1'><Collider2D Size='4 2' Rotation='90'/></Node>\n");
    Click("Node Wall");
    DragHandle("Top handle", {-2, 0});
    EXPECT_THAT(Nodes(), HasSubstr("Size='4 3' Rotation='90' Offset='0.5 0'"));
}

TEST_F(SceneView, ACircleGrowsAboutItsCentre) {
    Show("<Node Name='Ball'><Collider2D Shape='circle' Size='2 2'/></Node>\n");
    Click("Node Ball");
    DragHandle("Left handle", {-1, 0});
    EXPECT_THAT(Nodes(), HasSubstr("<Collider2D Shape='circle' Size='4 4'/>"));
}

TEST_F(SceneView, PointsOfAPolygonAreMovedAddedAndRemoved) {
    Show("<Node Name='Hill'><Collider2D Shape='polygon' Points='-4 3, -4 -3, 4 3'/></Node>\n");
    Click("Node Hill");
    DragHandle("Point 1", {1, 0});
    DragHandle("New point 0", {0, 2});
    EXPECT_THAT(Nodes(), HasSubstr("Points='0 5, -4 3, -3 -3, 4 3'"));
    Click("Point 1");
    Click("Point 1");
    EXPECT_THAT(Nodes(), HasSubstr("Points='0 5, -3 -3, 4 3'"));
}

TEST_F(SceneView, TheKnockbackArrowCanBeDragged) {
    Show("<Node Name='Sword' Scale='-1 1'><Hitbox2D Knockback='10 0'/></Node>\n");
    Click("Node Sword");
    EXPECT_LT(Length(Find("Knockback handle").box.Center() - PixelOf({-2, 0})), 2);
    DragHandle("Knockback handle", {-1, -1});
    EXPECT_THAT(Nodes(), HasSubstr("Knockback='15 -5'"));
}

TEST_F(SceneView, RotatesASelectionAboutItsLastNodeAndScalesEach) {
    Show("<Node Name='A' Position='3 0'/>\n<Node Name='B'/>\n");
    Press("ctrl+a");
    Press("e");
    const Vec2 center = PixelOf({});
    const Vec2 grip = Find("Rotate ring").box.Center();
    Drag(grip, center + Perpendicular(grip - center));
    EXPECT_EQ(Nodes(), "<Node Name='A' Position='0 3' Rotation='90'/>\n<Node Name='B' Rotation='90'/>\n");
    Press("r");
    const Vec2 bar = Find("Scale x").box.Center();
    Drag(bar, bar + (bar - center));
    EXPECT_THAT(Nodes(), HasSubstr("<Node Name='B' Rotation='90' Scale='2 1'/>"));
}

TEST_F(SceneView, AClickTakesTheSmallestThenWhatIsUnderItAndABoxWhatItTouches) {
    home.Write("game/coin.xml", "<Prefab><Node><Node Name='Shine'><SpriteRenderer/></Node></Node></Prefab>");
    Show("<Node Name='Coin' Prefab='coin.xml'/>\n<Node Name='Sky'><SpriteRenderer Size='100 100'/></Node>\n"
         "<Node Name='Mark' Position='5 3'/>\n");
    for (const char* expected : {"Coin", "Sky", "Shine"}) {
        ClickAt(PixelOf({-0.25F, 0.25F}));
        EXPECT_EQ(Selected(), expected);
    }
    Drag(PixelOf({-3, 4}), PixelOf({6, 0}));
    EXPECT_EQ(Selected(), "Coin Mark");
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(SceneView, ZoomsAboutThePointerPansAndFrames) {
    Show("<Node Name='Far' Position='500 200'><SpriteRenderer/></Node>\n");
    const Vec2 pixel = PixelOf({4, 2});
    Point(pixel);
    Send({.type = editor::GuiEvent::Type::Wheel, .vector = {0, 3}});
    EXPECT_GT(TheEditor().Current()->camera->zoom, 1.5F);
    EXPECT_LT(Length(PixelOf({4, 2}) - pixel), 2);
    Drag(pixel, pixel + Vec2{-80, 40}, kMiddle);
    EXPECT_LT(Length(PixelOf({4, 2}) - pixel - Vec2{-80, 40}), 2);
    Click("Node Far");
    Press("f");
    EXPECT_EQ(TheEditor().Current()->camera->center, (Vec2{500, 200}));
}

TEST_F(SceneView, TakesAPrefabWhereItIsDroppedAndAScriptOnTheNodeUnderIt) {
    home.Write("game/crate.xml", "<Prefab><Node Name='Crate'><SpriteRenderer Size='2 2'/></Node></Prefab>");
    home.Write("game/spin.as", "class Spin : Script {}");
    Show("");
    Drag(Find("Asset crate.xml").box.Center(), PixelOf({3, -2}));
    Drag(Find("Asset spin.as").box.Center(), PixelOf({3.5F, -2}));
    EXPECT_EQ(Nodes(), "  <Node Prefab='crate.xml' Position='3 -2'>\n    <Script Class='Spin'/>\n  </Node>\n");
}

TEST_F(SceneView, ALongLevelOpensAtItsCameraAndASmallOneWhole) {
    const std::string camera = "<Node Position='-3 1'><VirtualCamera2D/></Node>\n";
    StartOn(camera + "<Node Position='200 0'><SpriteRenderer Size='400 1'/></Node>\n");
    EXPECT_EQ(TheEditor().Current()->camera->center, (Vec2{-3, 1}));
    StartOn(camera + "<Node Position='2 0'><SpriteRenderer Size='20 4'/></Node>\n");
    EXPECT_EQ(TheEditor().Current()->camera->center, (Vec2{2, 0}));
}

TEST_F(SceneView, TheRightButtonCreatesWhereItPoints) {
    Show("");
    ClickAt(PixelOf({-5, 2}), kRight);
    Choose({"Create Here", "Camera"});
    EXPECT_THAT(Nodes(), HasSubstr("<Node Name='Camera' Position='-5 2'>"));
    Press("Right");
    EXPECT_THAT(Nodes(), HasSubstr("Position='-4.75 2'"));
}

} // namespace
} // namespace pinion::test
