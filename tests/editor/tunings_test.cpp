#include "editor/model/project_bytes.h"
#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kNodesToTune =
    "<Node Name='Hero' Prefab='hero.xml'><Script Class='Tuner' Pace='3'/></Node>\n";

class TuningUi : public ::testing::Test, public HeadlessUser {
protected:
    TuningUi() {
        size.y = 3000;
        home.Write("game/tuner.as", R"(class Tuner : Script {
            [Export] float Pace = 1; [Export] array<float> Steps = {0.12345, 2}; int secret;
            void Ready() { scene.Spawn("bat.xml", Vec2(9, 9)); } })");
        home.Write("game/hero.xml", "<Prefab><Node><Script Class='Tuner'/><SpriteRenderer/></Node></Prefab>");
        home.Write("game/bat.xml", "<Prefab><Node Name='Bat'><Motion2D/></Node></Prefab>");
        StartOn(kNodesToTune);
        TheEditor().input.elapsed = 1.F / 60;
        Choose({"Node Hero", "Play", "Pause"});
    }
};

TEST_F(TuningUi, OneFieldGoesToTheSceneOrThePrefabAsAnUndoStep) {
    const auto files = editor::ProjectBytes(TheEditor().project.Files());
    Fill("Pace", "5");
    Fill("Pace", "3");
    EXPECT_FALSE(Sees("Tuned count"));
    Fill("Pace", "7");
    Find("Mark of Pace");
    Choose({"Tuned count", "Keep Hero Tuner.Pace in the scene"});
    EXPECT_THAT(Nodes(), HasSubstr("Pace='7'"));
    EXPECT_FALSE(Sees("Mark of Pace"));
    Fill("Pace", "8");
    Click("Keep Hero Tuner.Pace in the prefab");
    EXPECT_THAT(home.Read("game/hero.xml"), HasSubstr("Pace=\"8\""));
    EXPECT_EQ(Nodes(), "<Node Name='Hero' Prefab='hero.xml'/>\n");
    Choose({"Undo button", "Undo button"});
    EXPECT_EQ(Nodes(), kNodesToTune);
    EXPECT_EQ(editor::ProjectBytes(TheEditor().project.Files()), files);
    Choose({"Redo button", "Redo button"});
    EXPECT_THAT(home.Read("game/hero.xml"), HasSubstr("Pace=\"8\""));
}

TEST_F(TuningUi, StopOffersToKeepAllThatAFileCanSet) {
    Fill("secret", "1");
    Click("Steps");
    Fill("1", "4");
    Choose({"Live Bat", "Live section RigidBody2D"});
    Fill("Search fields", "damping");
    Fill("RigidBody2D.AngularDamping", "2");
    Choose({"Stop", "Keep in the Scene"});
    EXPECT_THAT(Nodes(), testing::ContainsRegex("<Item>0.12345</Item>.*<Item>4</Item>"));
    EXPECT_THAT(home.Read("game/bat.xml"),
                testing::ContainsRegex("<RigidBody2D Type=\"[kK]inematic\" AngularDamping=\"2\""));
    Click("Undo button");
    EXPECT_EQ(Nodes(), kNodesToTune);
    EXPECT_THAT(home.Read("game/bat.xml"), testing::Not(HasSubstr("RigidBody2D")));
}

TEST_F(TuningUi, TheSceneIsEditedDuringPlayAndAClickSelectsInThePausedGame) {
    Click("Globals");
    ClickAt(Find("Game").box.Center());
    EXPECT_EQ(Find("Pace").text, "3");
    Choose({"Tab main.xml", "Node Hero"});
    Drag(PixelOf({0.3F, 0.3F}), PixelOf({2.3F, 0.3F}));
    Press("ctrl+s");
    EXPECT_THAT(home.Read("game/main.xml"), HasSubstr("Position=\"2 0\""));
    Click("Tab Game");
    AwaitText("Position", "2 0");
}

} // namespace
} // namespace pinion::test
