#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

class ProjectPanels : public ::testing::Test, public HeadlessUser {
protected:
    void DoubleClickAt(Vec2 pixel) {
        Point(pixel);
        for (const bool down : {true, false, true, false}) {
            application->gui.Add(
                {editor::GuiEvent::Type::Key, static_cast<uint32_t>(FindInput(InputKind::Key, "MouseLeft")), down});
        }
        Settle();
    }
    Vec2 PreviewedPosition() {
        return TheEditor().preview.GetWorld().Position(TheEditor().preview.GetWorld().Find({}, "Lift"));
    }
};

TEST_F(ProjectPanels, AnAssetIsDraggedIntoTheSceneOrOpened) {
    home.Write("game/parts/coin.xml", "<Prefab><Node Name='Coin'/></Prefab>");
    StartOn("");
    Drag(Find("Asset parts/coin.xml").box.Center(), PixelOf({2, 1}));
    EXPECT_EQ(Nodes(), "  <Node Prefab='parts/coin.xml' Position='2 1'/>\n");
    DoubleClickAt(Find("Asset parts/coin.xml").box.Center());
    EXPECT_EQ(TheEditor().Scene()->Path(), "parts/coin.xml");
    Click("Asset parts/");
    EXPECT_FALSE(Sees("Asset parts/coin.xml"));
}

TEST_F(ProjectPanels, AClickOnAProblemSelectsItsNode) {
    StartOn("<Node Name='A'/>\n<Node Name='B'><Helth/></Node>\n");
    EXPECT_THAT(Find("Problem 0").text, HasSubstr("did you mean 'Health'"));
    Click("Problem 0");
    EXPECT_EQ(TheEditor().Scene()->Tree().At(TheEditor().Selected().Primary()).Label(), "B");
    Press("Delete");
    Await("the problem to go", [&] { return !Sees("Problem 0"); });
}

TEST_F(ProjectPanels, TheConsoleShowsTextAsItIs) {
    StartOn("");
    TheEditor().Log(editor::ConsoleLine{"100%s ##done\nsecond"});
    TheEditor().Log(editor::ConsoleLine{"other"});
    Click("Tab Console");
    AwaitText("Console 0", "100%s ##done");
    AwaitText("Console 1", "second");
    Fill("Search the console", "OTHER");
    AwaitText("Console 0", "other");
    Click("Clear");
    EXPECT_FALSE(Sees("Console 0"));
}

TEST_F(ProjectPanels, AClipIsMadePreviewedAndSavedWithoutTouchingTheScene) {
    StartOn("<Node Name='Lift' Position='1 0'/>\n");
    Choose({"Node Lift", "New File", "Clip…"});
    Press("Return");
    Choose({"Add Track", "Position"});
    const Bounds lane = Find("Track 0").box;
    DoubleClickAt({Lerp(lane.min.x, lane.max.x, 0.8F), lane.Center().y});
    Fill("Key Time", "1");
    FillVector("Key Value", "5", "0");
    const Vec2 first = Find("Key 0 0").box.Center();
    const Vec2 second = Find("Key 0 1").box.Center();
    ClickAt({Lerp(first.x, second.x, 0.5F), Find("Clip ruler").box.Center().y});
    EXPECT_EQ(PreviewedPosition(), (Vec2{3, 0}));

    Drag(second, Lerp(first, second, 0.5F));
    AwaitText("Key 0 1", "0.5");
    Press("Delete");
    EXPECT_FALSE(Sees("Key 0 1"));
    Press("ctrl+z");
    Press("ctrl+s");
    EXPECT_EQ(home.Read("game/clips/clip.xml"), R"(<Clip Version="1">
  <Property Field="Position">
    <Key Time="0" Value="1 0"/>
    <Key Time="0.5" Value="5 0"/>
  </Property>
</Clip>
)");
    Click("Tab Problems");
    EXPECT_EQ(PreviewedPosition(), (Vec2{1, 0}));
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(ProjectPanels, UnsavedWorkOnAClipIsOfferedBack) {
    home.Write("game/clip.xml", "<Clip><Call Time='1' Method='Go'/></Clip>");
    StartOn("");
    DoubleClickAt(Find("Asset clip.xml").box.Center());
    Click("Key 0 0");
    Fill("Key Time", "2");
    Await("the recovery file",
          [&] { return Sees("Key 0 0") && !editor::RecoverableFiles(TheEditor().project).empty(); });
    Start("game");
    Click("Recover");
    AwaitText("Key 0 0", "2");
}

} // namespace
} // namespace pinion::test
