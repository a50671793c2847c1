#include "explore/coverage.h"
#include "explore/explored_project.h"
#include "support/headless_user.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ExploringForFaults : public ExploredProject {
protected:
    /// Prints the hero's height in each step.
    void WriteTeller() const {
        folder.Write(
            "teller.as",
            R"(class Teller : Script { void Update(float dt) { print("" + scene.Find("Hero").Position.Y); } })");
    }
    static std::string Teller() { return R"(<Node><Script Class="Teller"/></Node>)"; }
};

TEST_F(ExploringForFaults, ASoundLevelHasNone) {
    WriteScene(Solid(-20, 0, 5, 1) + Solid(8, 0, 20, 1) + Solid(-21, -30, -20, 1) + Solid(20, -30, 21, 1) +
               Pickup("Coin", 15, -2) + R"(
        <Node Name="Hero" Position="0 -0.51"><Collider2D/><Motion2D/><Respawn/><Script Class="Walker"/></Node>
        <Node Position="0 60"><KillZone2D Size="200 4"/></Node>)");
    const Outcome outcome = Explore(30'000);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, Not(HasSubstr("warning")));
}

TEST_F(ExploringForFaults, FindsAGapInAWallAndShowsTheFall) {
    WriteTeller();
    WriteScene(Solid(-20, 0, 20, 1) + Solid(-21, -30, -20, 1) + Solid(20, -3, 21, 1) + Solid(20, -30, 21, -4.3F) +
               Solid(16, -1.7F, 18, 0) + Hero() + Teller());
    const Outcome outcome = Explore(60'000);
    EXPECT_EQ(outcome.status, 0);
    ASSERT_THAT(outcome.err, testing::ContainsRegex(
                                 "main.xml: warning: /Hero falls for ever out of the level of main.xml near 2[01]"));
    EXPECT_THAT(outcome.out, HasSubstr("1 way out of the level"));
    const Outcome replay = Replay(outcome, "fall");
    EXPECT_EQ(replay.status, 0) << replay.err;
    EXPECT_GT(std::stof(replay.out.substr(replay.out.rfind('\n', replay.out.size() - 2))), 10);
    EXPECT_LT(std::ranges::count(replay.out, '\n'), 600);
}

TEST_F(ExploringForFaults, FindsAGapInAWallFromAbove) {
    const std::string walls =
        Solid(-11, -11, 11, -10) + Solid(-11, 10, 11, 11) + Solid(-11, -10, -10, 10) + Solid(10, -10, 11, 5);
    WriteScene(walls + Solid(10, 6.3F, 11, 10) + Hero(R"(Mode="topDown")"));
    EXPECT_THAT(
        Explore(200'000).err,
        testing::ContainsRegex("/Hero gets out of the level through a gap in the walls of main.xml near 1[01]"));
    WriteScene(walls + Solid(10, 5, 11, 10) + Hero(R"(Mode="topDown")"));
    EXPECT_THAT(Explore(20'000).err, Not(HasSubstr("warning")));
}

TEST_F(ExploringForFaults, FindsAnExceptionThatNeedsTwoPickupsInOneOrder) {
    // The blue one lies on the way to the red one, so it must be jumped over.
    WriteScene(Room(-10, 40) + Hero() + Pickup("Blue", 8, -0.5F, "Gem") + Pickup("Red", 35, -0.5F, "Gem"));
    folder.Write("gem.as", R"(array<string> taken;
        class Gem : Script {
            void Ready() { node.Get<Pickup2D>().Collected.Connect(Take); }
            void Take(Node@ by) {
                taken.insertLast(node.Name);
                if (taken.length() == 2 && taken[0] == "Red") print(taken[2]);
            }
        })");
    WriteGoal("taken.length() == 2");
    const Outcome outcome = Explore(150'000);
    EXPECT_EQ(outcome.status, 1) << outcome.out;
    EXPECT_THAT(outcome.out, HasSubstr("found 1 error,"));
    EXPECT_THAT(outcome.err, HasSubstr("gem.as:6:"));
    const Outcome replay = Replay(outcome, "error", {"--stats"});
    EXPECT_THAT(replay.err, testing::StartsWith("gem.as:6:"));
    EXPECT_THAT(replay.err, Not(HasSubstr("differs")));
    EXPECT_LT(std::stoi(Match(replay.out, "\"steps\":(\\d+)")), 1200);
}

TEST_F(ExploringForFaults, ListsOnlyTheCoinAndTheCheckpointThatAreOutOfReach) {
    WriteScene(Room(-20, 20) + Hero() + Pickup("Low", -15, -2) + Pickup("High", 5, -8) + Pickup("Far", 18, -0.5F) +
               R"(<Node Name="Flag" Position="-5 -9"><Checkpoint2D/></Node>)");
    WriteGoal(R"(scene.Find("Hero").Position.X > 19)");
    const Outcome outcome = Explore(60'000);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("the pickup /High at 5.0 -8.0 in main.xml was never reached"));
    EXPECT_THAT(outcome.err, HasSubstr("the checkpoint /Flag"));
    EXPECT_THAT(outcome.out, HasSubstr("2 pickups or checkpoints not reached"));
    EXPECT_EQ(Replay(outcome, "missed").status, 0);
}

TEST_F(ExploringForFaults, FindsACharacterThatIsPutInsideASolid) {
    WriteScene(Room(-20, 20) + Solid(100, -100, 300, 100, "Rock") + Hero() + Pickup("Portal", 10, -0.5F, "Portal"));
    folder.Write("portal.as", R"(class Portal : Script {
        void Ready() { node.Get<Pickup2D>().Collected.Connect(Take); }
        void Take(Node@ by) { by.Add<Held>(); }
    }
    class Held : Script { void Update(float dt) { node.Teleport(Vec2(200, 0)); } })");
    const Outcome outcome = Explore(10'000);
    EXPECT_THAT(outcome.err, HasSubstr("/Hero is stuck in the solid /Rock"));
    EXPECT_EQ(Replay(outcome, "stuck").status, 0);
}

TEST(ExploredScene, TheEditorOffersItOnceThereIsARun) {
    HeadlessUser user;
    user.StartOn("<Node Name='Box'/>\n");
    EXPECT_FALSE(user.Sees("Explored switch"));
    const explore::SceneCoverage coverage{"main.xml", 1, {{1, 2}}, {{3, 4}}, {{{0, 0}, {5, 0.5F}}}};
    const std::string text = explore::WriteCoverage({coverage});
    EXPECT_EQ(explore::ReadCoverage(text).at(0).path, coverage.path);
    EXPECT_THAT(explore::ReadCoverage(text + "went 1 x\n"), testing::IsEmpty());
    WriteFileAtomically(explore::CoveragePath(user.TheEditor().project.Files().Root()), text);
    user.Point({600, 300});
    EXPECT_TRUE(user.Sees("Explored switch"));
}

} // namespace
} // namespace pinion::test
