#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

constexpr std::string_view kNodesToPlay =
    "<Node Name='Hero' Position='0 -0.51'><Collider2D/><Motion2D/><Health/><StateMachine States='Well Hurt'/>"
    "<Lifetime Seconds='1000'/><Script Class='Hero'/><Node Name='Hat'/></Node>\n"
    "<Node Name='Floor' Position='0 0.5'><Collider2D Size='600 1'/></Node>\n";

constexpr std::string_view kScriptToPlay = R"(int score = 5;
class Hero : Script {
    array<int> bag = {4, 5}; bool leaving;
    void Ready() { print("100%s ready"); }
    void FixedUpdate(float dt) {
        if (time.Step == 9) { node.Get<Health>().Damage(3); node.Get<StateMachine>().Go("Hurt"); }
        if (leaving) game.Quit(4);
    }
})";

class PlayUi : public ::testing::Test, public HeadlessUser {
protected:
    PlayUi() {
        size.y = 3000;
        home.Write("game/hero.as", kScriptToPlay);
        StartOn(kNodesToPlay);
        TheEditor().input.elapsed = 1.F / 60;
    }
    int ShownFrame() { return std::stoi(Find("Timeline").text); }
    Vec2 OnRuler(float share) {
        const Bounds ruler = Find("Timeline").box;
        return {Lerp(ruler.min.x, ruler.max.x, share), ruler.Center().y};
    }
    void PlayAndPause() {
        Choose({"Node Hero", "Play"});
        Await("some play", [this] { return ShownFrame() > 30; });
        Click("Pause");
    }
};

TEST_F(PlayUi, ShowsTheSelectedNodeLiveAndItsEditsCanBeDiscarded) {
    PlayAndPause();
    EXPECT_EQ(TheEditor().console.back().text, "100%s ready");
    EXPECT_EQ(Find("Health bar").text, "7 of 10");
    EXPECT_THAT(Find("State").text, testing::StartsWith("Hurt for "));
    EXPECT_THAT(Find("Seconds left").text, testing::StartsWith("999."));
    Fill("Health.Hp", "2");
    EXPECT_EQ(Find("Health bar").text, "2 of 10");
    Fill("Health.Max", "-1");
    EXPECT_THAT(Find("Status").text, testing::HasSubstr("Max"));
    Click("bag");
    Fill("1", "8");
    Press("F7");
    EXPECT_EQ(Find("Health bar").text + ", " + Find("1").text, "7 of 10, 5");
    Press("F8");
    EXPECT_EQ(Find("Health bar").text + ", " + Find("1").text, "2 of 10, 8");
    Click("Globals");
    EXPECT_EQ(Find("score").text, "5");
    Choose({"Stop", "Discard"});
    EXPECT_FALSE(Sees("Timeline"));
    EXPECT_FALSE(TheEditor().Scene()->Modified());
    EXPECT_EQ(Nodes(), kNodesToPlay);
}

TEST_F(PlayUi, TheRulerScrubsAndMarksALoopAndAnEventLeadsToItsFrame) {
    PlayAndPause();
    const int last = ShownFrame();
    ClickAt(OnRuler(0.5F));
    EXPECT_NEAR(ShownFrame(), last / 2.0, 1);
    SetKey("shift", true);
    Drag(OnRuler(0.6F), OnRuler(0.9F));
    SetKey("shift", false);
    for (int i = 0; i < last; i++) ASSERT_NEAR(ShownFrame(), last * 0.75, last * 0.15 + 1);
    Choose({"Live Floor", "Tab Events", "Event 0", "Tab Timeline"});
    EXPECT_EQ(ShownFrame(), 10);
    EXPECT_EQ(Find("Health bar").text, "7 of 10");
    Click("Tab Profiler");
    EXPECT_THAT(Find("Counts").text, testing::HasSubstr("1 controllers"));
    EXPECT_THAT(Find("Hero::FixedUpdate").text, testing::StartsWith("×1 "));
}

TEST_F(PlayUi, AnErrorBlocksPlayAndAGameThatQuitsStops) {
    PlayAndPause();
    Choose({"leaving", "Pause"});
    AwaitText("Status", "The game quit with status 4.");
    home.Write("game/hero.as", "class Hero : Script { oops }");
    Await("the error", [this] { return Tick() && !TheEditor().project.Problems().empty(); });
    Press("F5");
    EXPECT_FALSE(TheEditor().playing);
    EXPECT_THAT(Find("Status").text, testing::StartsWith("Cannot play: "));
}

} // namespace
} // namespace pinion::test
