#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The game's screen is 320 by 180 and lies about its camera, at one window pixel to each of its own.
class HudByMouse : public ::testing::Test, public HeadlessUser {
protected:
    void Show(const std::string& nodes) {
        home.Write("game/project.xml", R"(<Project Start="main.xml" Resolution="320 180"/>)");
        home.Write(
            "game/main.xml",
            fmt::format("<Scene>\n{}\n<Node Position='2 1'><VirtualCamera2D Zoom='2'/></Node>\n</Scene>\n", nodes));
        Start("game");
        TheEditor().Current()->camera = CameraView{{2, 1}, 2};
        Send({editor::GuiEvent::Type::Wheel});
    }
    Vec2 OnScreen(Vec2 pixel) { return Find("Game screen").box.min + pixel; }
    void Pull(const std::string& handle, Vec2 pixels) {
        const Vec2 from = Find(handle).box.Center();
        Drag(from, from + pixels);
    }
    bool IsSelected(const std::string& name) { return Find("Node " + name).text == "selected"; }
};

TEST_F(HudByMouse, AWidgetLiesInTheCamerasFrameAndADragSetsItsOffset) {
    Show("<Node Name='Go'><Button Anchor='bottomRight' Size='80 40'/></Node>");
    EXPECT_NEAR(Length(Find("Game screen").box.Size() - Vec2{320, 180}), 0, 1.5F);
    EXPECT_NEAR(Length(Find("Game screen").box.Center() - PixelOf({2, 1})), 0, 1.5F);
    Drag(OnScreen({280, 160}), OnScreen({247, 143}));
    EXPECT_THAT(Nodes(), HasSubstr("<Node Name='Go'><Button Anchor='bottomRight' Size='80 40' Offset='-32 -16'/>"));
    Press("Left");
    EXPECT_THAT(Nodes(), HasSubstr("Offset='-40 -16'"));
    Press("ctrl+z");
    Press("ctrl+z");
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(HudByMouse, ResizingKeepsTheOppositeCornerForEveryAnchor) {
    for (const char* anchor : {"topLeft", "center", "bottomRight", "right"}) {
        Show(fmt::format("<Node Name='Box'><Panel Anchor='{}' Size='80 48'/></Node>", anchor));
        Click("Node Box");
        const Vec2 fixed = Find("Bottom left handle").box.Center();
        Pull("Top right handle", {16, -16});
        EXPECT_THAT(Nodes(), HasSubstr("Size='96 64'")) << anchor;
        EXPECT_EQ(Find("Bottom left handle").box.Center(), fixed) << anchor;
        Press("ctrl+z");
    }
}

TEST_F(HudByMouse, ALabelIsHitOnItsTextAndKeepsItsPlaceWithANewAnchor) {
    Show("<Node Name='Score'><Label Text='Score: 100' FontSize='24' Anchor='topLeft' Offset='200 120'/></Node>");
    ClickAt(OnScreen({260, 134}));
    ASSERT_TRUE(IsSelected("Score"));
    const Vec2 corner = Find("Top left handle").box.Center();
    Pull("Anchor handle", {300, 170});
    EXPECT_THAT(Nodes(), HasSubstr("Anchor='bottomRight'"));
    EXPECT_NEAR(Length(Find("Top left handle").box.Center() - corner), 0, 1.5F);
}

TEST_F(HudByMouse, OnlyWhatIsGrabbedMovesAndAPanelTakesItsContentAlong) {
    Show("<Node Name='Two'><Bar Anchor='topLeft' Size='64 32'/><Image Anchor='topRight'/></Node>\n"
         "<Node Name='Box'><Panel Anchor='bottom' Layout='column' Padding='24 24'/><Node><Button Size='64 "
         "24'/></Node></Node>");
    Drag(OnScreen({30, 16}), OnScreen({46, 16}));
    EXPECT_THAT(Nodes(), HasSubstr("Size='64 32' Offset='16 0'/><Image Anchor='topRight'/>"));
    Drag(OnScreen({116, 168}), OnScreen({116, 144}));
    EXPECT_THAT(Nodes(), HasSubstr("Padding='24 24' Offset='0 -24'/><Node><Button Size='64 24'/>"));
}

TEST_F(HudByMouse, CreateHereAnchorsToTheNearestCornerAndAPanelPlacesItsOwn) {
    Show("");
    ClickAt(OnScreen({288, 26}), kRight);
    Choose({"Create Here", "Interface", "Row"});
    EXPECT_THAT(Nodes(), HasSubstr("Anchor='topRight' Offset='-32 26'"));
    ClickAt(Find("Node Row").box.Center(), kRight);
    Choose({"Create Child", "Interface", "Toggle"});
    EXPECT_THAT(Nodes(), HasSubstr("<Toggle Text='Toggle'/>"));
}

TEST_F(HudByMouse, ASignalIsConnectedInTheInspector) {
    home.Write("game/hud.as", "class Hud : Script { void Ready() {} void Begin() {} void Loud(float to) {} }");
    Show("<Node Name='Hud'><Script Class='Hud'/><Node Name='Go'><Button Anchor='top'/></Node></Node>");
    Click("Node Go");
    Click("Connect Button.Pressed");
    Find("Begin()");
    EXPECT_FALSE(Sees("Loud(float)") || Sees("Ready()"));
    Click("Begin()");
    EXPECT_THAT(Nodes(), HasSubstr("<SignalConnection Signal='Button.Pressed' Target='..' Method='Begin'/>"));
    Find("Component Pressed → Begin");
    Fill("Search fields", "pressed");
    AwaitText("Connect Button.Pressed", "→ Begin");
    Press("ctrl+z");
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(HudByMouse, TheSearchLeavesOnlyMatchingFields) {
    Show("<Node Name='N'><Collider2D/><Health/></Node>");
    Click("Node N");
    Fill("Search fields", "frict");
    EXPECT_TRUE(Sees("Collider2D.Friction"));
    EXPECT_FALSE(Sees("Collider2D.Size") || Sees("Node.Position") || Sees("Component Health"));
    Fill("Search fields", "health");
    EXPECT_TRUE(Sees("Health.Max"));
}

TEST_F(HudByMouse, HiddenAndLockedNodesAreNotHitAndStaySoWithNoChangeOfTheFile) {
    Show("<Node Name='Back' Position='2 1'><SpriteRenderer Size='3 3'/></Node>\n"
         "<Node Name='Mid' Position='2 1'><SpriteRenderer Size='2 2'/></Node>\n"
         "<Node Name='Top' Position='2 1'><Node><SpriteRenderer/></Node></Node>");
    Choose({"Hide Top", "Lock Mid"});
    ClickAt(PixelOf({2.2F, 1.2F}));
    EXPECT_TRUE(IsSelected("Back"));
    const World& world = TheEditor().preview.GetWorld();
    EXPECT_FALSE(world.Active(world.Find({}, "Top")));
    EXPECT_FALSE(TheEditor().Scene()->Modified());
    Start("game");
    EXPECT_EQ(Find("Hide Top").text + Find("Lock Mid").text + Find("Lock Top").text, "onon");
    Click("Node Top");
    Press("ctrl+h");
    EXPECT_TRUE(TheEditor().preview.GetWorld().Active(TheEditor().preview.GetWorld().Find({}, "Top")));
}

TEST_F(HudByMouse, TheGridCanBeInTheProjectsPixels) {
    Show("<Node Name='Box' Position='2 1'><SpriteRenderer Size='2 2'/></Node>");
    Choose({"Snap step", "12 px"});
    Start("game");
    EXPECT_EQ(TheEditor().preferences.snapStep, 0.375F);
    Choose({"Snap step", "1 m"});
    EXPECT_EQ(TheEditor().preferences.snapStep, 1);
}

TEST_F(HudByMouse, ClosingAProjectGivesItsCardAPicture) {
    Show("<Node Name='Box'><SpriteRenderer/></Node>");
    Choose({"File", "Close Project"});
    EXPECT_EQ(Find("Picture of game").text, "shown");
    EXPECT_EQ(Find("Picture of The guide").text, "shown");
    EXPECT_THAT(Folder(home.Path("game")).List(), Not(testing::Contains(HasSubstr(".png"))));
}

} // namespace
} // namespace pinion::test
