#include "bindings/bindings.h"
#include "explore/explored_project.h"
#include "explore/stage.h"
#include "platform/picture.h"
#include "sim/testing/determinism.h"

#include <csignal>
#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class ExploringForAGoal : public ExploredProject {
protected:
    /// The key is up five ledges on the right, and its door is far to the left.
    void WriteKeyAndDoor() const {
        std::string ledges;
        for (int i = 0; i < 5; i++) {
            const auto n = static_cast<float>(i);
            ledges += Solid(22 + n * 4.5F, -1.7F * (n + 1), 23.5F + n * 4.5F, -1.7F * (n + 1) + 0.3F);
        }
        WriteScene(Room(-50, 50) + ledges + Hero() + Pickup("Key", 40.7F, -9.3F, "Key") + R"(
            <Node Name="Door" Position="-40 -15"><Collider2D Size="1 30"/><Script Class="Door"/></Node>
            <Node Name="Bat" Position="0 -20"><Script Class="Bat"/></Node>)");
        folder.Write("rules.as", R"(bool hasKey; int ticks; float clock;
            class Key : Script {
                void Ready() { node.Get<Pickup2D>().Collected.Connect(Take); }
                void Take(Node@ by) { hasKey = true; }
            }
            class Door : Script {
                void FixedUpdate(float dt) { if (hasKey && scene.Find("Hero").Position.X < -38) node.Destroy(); }
            }
            class Bat : Script {
                int mood;
                void FixedUpdate(float dt) {
                    ticks++;
                    clock += dt;
                    if (random.Chance(0.02)) mood = int(random.Range(0, 5));
                    node.Position = node.Position + random.Direction() * 0.2;
                }
            })");
        WriteGoal(R"(scene.Find("Hero").Position.X < -45)");
    }
    void WriteCorridor(const std::string& more = "") const {
        WriteScene(Room(-10, 40) + Hero() + more);
        WriteGoal(R"(scene.Find("Hero").Position.X > 30)");
    }
    static int StepsToGoal(const Outcome& outcome) { return std::stoi(Match(outcome.out, "after (\\d+) steps")); }
    int StepsOfWin() const { return std::stoi(Match(folder.Read("tests/win.input"), "^# steps (\\d+)")); }

    const std::string win = folder.Path("tests/win.input");
};

TEST_F(ExploringForAGoal, CarriesAKeyBackToItsDoorWhereRandomInputDoesNot) {
    WriteKeyAndDoor();
    const Outcome outcome = Explore(600'000, {"--out", win});
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_EQ(Pinion("test").out, "ok   tests/win.input\n1 passed, 0 failed\n");

    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    OpenProject project(engine, folder.Path(), diagnostics);
    ASSERT_TRUE(project.Compile(true));
    explore::Stage stage(project, {"main.xml", 0, "Won"});
    Random random;
    FrameInput input;
    for (int step = StepsToGoal(outcome); step > 0; step--) {
        StirInput(input, stage.GetWorld().settings.actions.size(), random);
        stage.game.RunFrame(input);
        ASSERT_FALSE(stage.AtGoal());
    }
}

TEST_F(ExploringForAGoal, ShortensTheRunAndRepeatsExactlyWithOneWorker) {
    WriteCorridor();
    std::vector<std::string> files;
    for (const char* megabytes : {"1024", "128"}) {
        ASSERT_EQ(Explore(20'000, {"--out", win, "--fresh", "--seed", "3", "--memory", megabytes}).status, 0);
        files.push_back(folder.Read("tests/win.input"));
    }
    EXPECT_EQ(files[0], files[1]);
    EXPECT_THAT(files[0], HasSubstr("Version 3\nGoal Won\nSeed 3\n"));
    // Running all the way takes 303.
    EXPECT_LT(StepsOfWin(), 320);
}

TEST_F(ExploringForAGoal, SeveralWorkersShareTheSearch) {
    WriteKeyAndDoor();
    const Outcome outcome = Pinion("explore", {"--workers", "3", "--seconds", "300", "--out", win});
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_EQ(Pinion("test", {"--determinism", "--filter", "win"}).status, 0);
}

TEST_F(ExploringForAGoal, AnInputFileIsATestAndIsMendedFromThePartThatWorks) {
    WriteCorridor();
    folder.Write("tests/win.input", "Goal Won\n0 Move 1\n");
    EXPECT_EQ(Pinion("test").status, 0);
    EXPECT_THAT(Explore(2000, {"--out", win}).out, HasSubstr("still reaches the goal"));
    EXPECT_EQ(folder.Read("tests/win.input"), "Goal Won\n0 Move 1\n");

    WriteCorridor(Solid(27, -1.5F, 28, 0));
    const Outcome broken = Pinion("test");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, HasSubstr("tests/win.input: error: this input does not reach the goal Won"));
    const Outcome mended = Explore(20'000, {"--out", win});
    EXPECT_THAT(mended.out, HasSubstr("starting from the part that works"));
    ASSERT_EQ(mended.status, 0);
    EXPECT_EQ(Pinion("test").status, 0);
}

TEST_F(ExploringForAGoal, WorksMenusAndThePointerAndKeepsSavesInMemory) {
    WriteScene(R"(<Node Name="List"><Menu/><Panel Anchor="center" Layout="column"/><Script Class="Title"/>
        <Node Name="Quit"><Button Text="Quit"/></Node><Node Name="Idle"><Button Text="Idle"/></Node>
        <Node Name="Play"><Button Text="Play"/></Node></Node>)");
    WriteScene(R"(<Node Name="Go"><Button Text="Go" Anchor="topRight" Size="40 20"/><Script Class="Last"/></Node>)",
               "last.xml");
    folder.Write("menus.as", R"(bool won;
        class Title : Script {
            void Ready() {
                node.Find("Quit").Get<Button>().Pressed.Connect(Quit);
                node.Find("Play").Get<Button>().Pressed.Connect(Play);
            }
            void Quit() { game.Quit(); }
            void Play() { if (!save.Exists("slot")) scene.Load("last.xml"); save.Write("slot"); }
        }
        class Last : Script {
            void Ready() { node.Get<Button>().Pressed.Connect(Win); }
            void Win() { won = save.Exists("slot"); print("won"); }
        })");
    WriteGoal("won");
    const Outcome outcome = Explore(30'000, {"--out", win});
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(folder.Read("tests/win.input"), HasSubstr("input.MouseScreen"));
    EXPECT_FALSE(std::filesystem::exists(outside.Path("data")));
    EXPECT_EQ(Pinion("run", {"--headless", "--input", win, "--steps", std::to_string(StepsOfWin())}).out, "won\n");
}

TEST_F(ExploringForAGoal, FindsACombinationThatIsOnlyInAScriptsField) {
    WriteScene(R"(<Node Name="Safe"><Script Class="Safe"/></Node>)");
    folder.Write("safe.as", R"(class Safe : Script {
        int right;
        void FixedUpdate(float dt) {
            array<string> names = {"Move", "MoveY", "Jump"};
            array<int> code = {2, 0, 0, 1, 2, 1, 0, 2, 2, 1, 1, 0, 2, 0};
            for (int i = 0; i < 3 && right < 14; i++) {
                if (input.Pressed(names[i])) right = code[right] == i ? right + 1 : 0;
            }
        }
    })");
    WriteGoal(R"(scene.Find("Safe").Get<Safe>().right == 14)");
    const Outcome outcome = Explore(400'000);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(ExploringForAGoal, SendsTwoPlayersOppositeWays) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Players="2"><Input>
        <Axis Name="Move" Negative="A" Positive="D"/><Button Name="Jump" Keys="Space"/></Input></Project>)");
    const auto hero = [](int player) {
        return fmt::format(R"(<Node Name="P{0}" Position="{0} -0.51"><Collider2D Size="0.8 1"/>
            <ControlSource Driver="Player" Player="{0}"/></Node>)",
                           player);
    };
    WriteScene(Room(-8, 8) + hero(0) + hero(1));
    WriteGoal(R"(scene.Find("P0").Position.X < -6 && scene.Find("P1").Position.X > 6)");
    const Outcome outcome = Explore(100'000);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(ExploringForAGoal, WaitsOutAnIntroAndAimsATurretThatNeverMoves) {
    folder.Write("project.xml", R"(<Project Start="main.xml"><Input><Axis Name="Move"/><Axis Name="MoveY"/>
        <Axis Name="AimX" Gamepad="RightX"/><Axis Name="AimY" Gamepad="RightY"/><Button Name="Jump"/></Input></Project>)");
    WriteScene(R"(<Node><Script Class="Intro"/></Node>)");
    WriteScene(R"(<Node><Script Class="Turret"/></Node>)", "play.xml");
    folder.Write("foe.xml", R"(<Prefab><Node Groups="foes"><Script Class="Foe"/></Node></Prefab>)");
    folder.Write("turret.as", R"(int kills;
        class Intro : Script {
            bool ready;
            int row;
            void Ready() { After(20, Open); }
            void Open() { ready = true; }
            void Update(float dt) {
                if (ready && input.Pressed("MoveY")) row = (row + 1) % 4;
                if (!ready || !input.Pressed("Jump")) return;
                if (row == 3) scene.Load("play.xml");
                else game.Quit();
            }
        }
        class Foe : Script {
            void FixedUpdate(float dt) {
                node.Position = node.Position - node.Position.Normalized() * dt * 2;
                if (node.Position.Length() > 1) return;
                kills = 0;
                scene.Load("play.xml", true);
            }
        }
        class Turret : Script {
            float heat;
            void Ready() { Every(1.5, Spawn); }
            void Spawn() { scene.Spawn("foe.xml", random.Direction() * 9); }
            void FixedUpdate(float dt) {
                heat -= dt;
                Vec2 aim = input.Vector("AimX", "AimY");
                if (heat > 0 || !input.Pressed("Jump") || aim.Length() < 0.3) return;
                heat = 0.5;
                foreach (auto foe : scene.FindInGroup("foes")) {
                    if (foe.Position.Normalized().Dot(aim.Normalized()) < 0.99) continue;
                    foe.Destroy();
                    kills++;
                }
            }
        })");
    WriteGoal("kills >= 40");
    const Outcome outcome = Explore(2'000'000);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(ExploringForAGoal, ProgressGuidesItWhereTheStateShowsNothing) {
    WriteScene(R"(<Node Name="Dial"><Script Class="Dial"/></Node>)");
    folder.Write("dial.as", R"(double charge = 1000;
        class Dial : Script {
            void FixedUpdate(float dt) { charge += input.Axis("Move") * (int(charge) / 5 % 2 == 0 ? 0.1 : -0.1) - 0.02; }
        })");
    folder.Write("tests/goal.as",
                 "[Goal] bool Won() { return charge > 1004.5; }\n[Progress] float Score() { return charge - 1000; }");
    const Outcome outcome = Explore(20'000, {"--scene", "main.xml", "--goal", "Won"});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    folder.Write(
        "tests/goal.as",
        "[Goal] bool Won() { return false; }\n[Progress] int Score() { return min(int(charge), 1003) - 1000; }");
    EXPECT_THAT(Explore(10'000).out, HasSubstr("with progress 3;"));
}

TEST_F(ExploringForAGoal, SaysHowFarItGotAndLeavesTheOldFile) {
    WriteCorridor(Solid(20, -30, 21, 0));
    folder.Write("tests/win.input", "Goal Won\n0 Move 1\n");
    const Outcome outcome = Explore(10'000, {"--out", win, "--map", outside.Path("map.png")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("time ran out before the goal Won.*\nit got as far as 1[89]"));
    EXPECT_EQ(folder.Read("tests/win.input"), "Goal Won\n0 Move 1\n");
    EXPECT_EQ(Replay(outcome, "furthest").status, 0);
    EXPECT_GE(DecodePicture(outside.Read("map.png")).width, 640);
}

TEST_F(ExploringForAGoal, CanBeStoppedWithWhatItHas) {
    WriteCorridor(Solid(20, -30, 21, 0));
    RunningPinion running({"explore", folder.Path(), "--seconds", "500", "--map", outside.Path("map.png")}, Apart());
    running.AwaitErr(" steps, ");
    const Outcome outcome = running.Finish(SIGINT);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("stopped before the goal Won was reached"));
    EXPECT_TRUE(std::filesystem::exists(outside.Path("map.png")));
}

TEST_F(ExploringForAGoal, TheMapShowsWhereItDiedAndWon) {
    WriteScene(
        Room(-10, 40) +
        R"(<Node Name="Hero" Tag="Player" Position="0 -0.51"><Collider2D/><Motion2D/><Respawn/><Script Class="Walker"/></Node>
        <Node Position="-6 -1"><KillZone2D Size="2 2"/></Node>)");
    WriteGoal(R"(scene.Find("Hero").Position.X > 30)");
    ASSERT_EQ(Explore(10'000, {"--map", outside.Path("map.png")}).status, 0);
    const Picture map = DecodePicture(outside.Read("map.png"));
    const auto countUnderCaption = [&](Color color) {
        return std::count(map.pixels.begin() + ptrdiff_t{map.width} * 30, map.pixels.end(), Pixel::From(color));
    };
    EXPECT_GT(countUnderCaption({1, 0.15F, 0.15F, 1}), 10);
    EXPECT_GT(countUnderCaption({1, 0.92F, 0.2F, 1}), 300);
}

TEST_F(ExploringForAGoal, ReplacesNoFileOfAnotherKind) {
    WriteCorridor();
    const std::string script = folder.Read("walker.as");
    for (const char* flag : {"--out", "--map", "--findings"}) {
        const Outcome outcome = Explore(5000, {flag, folder.Path("walker.as")});
        EXPECT_EQ(outcome.status, 1) << flag;
        EXPECT_EQ(outcome.out, "") << flag;
        EXPECT_EQ(folder.Read("walker.as"), script) << flag;
    }
    EXPECT_THAT(Explore(1, {"--out", folder.Path("tests")}).err, HasSubstr("is not a file"));
    EXPECT_THAT(Explore(1, {"--out", outside.Path("a"), "--map", outside.Path("./a")}).err, HasSubstr("both name"));
    for (int run = 0; run < 2; run++)
        EXPECT_EQ(Explore(5000, {"--fresh", "--out", outside.Path("way"), "--map", outside.Path("map")}).status, 0);
}

TEST_F(ExploringForAGoal, SaysThatAQuickWinCutTheSearchShortAndCanGoOn) {
    WriteScene(Room(-2, 4) + Hero() + Pickup("High", 0, -20));
    WriteGoal(R"(scene.Find("Hero").Position.X > 3)");
    const auto stepsOf = [](const Outcome& outcome) { return std::stoi(Match(outcome.out, "in (\\d+) steps and")); };
    const Outcome quick = Explore(150'000);
    EXPECT_THAT(quick.out, HasSubstr("may still be within reach; the search ends soon after the goal"));
    EXPECT_LT(stepsOf(quick), 150'000);
    EXPECT_GE(stepsOf(Explore(150'000, {"--thorough"})), 150'000);
}

TEST_F(ExploringForAGoal, WarnsOfAGoalThatChangesTheGameOnlyLater) {
    WriteScene(R"(<Node><Script Class="Clock"/></Node>)");
    folder.Write("clock.as", "int ticks; class Clock : Script { void Update(float dt) { ticks++; } }");
    folder.Write("tests/goal.as", "[Goal] bool Won() { if (ticks > 20) ticks += 100; return ticks > 5000; }");
    EXPECT_THAT(Explore(2000).err, HasSubstr("Won holds only if it is asked in every step"));
}

TEST_F(ExploringForAGoal, RefusesGoalsThatAreWrong) {
    WriteCorridor();
    EXPECT_THAT(Explore(1, {"--goal", "Wan"}).err, HasSubstr("there is no goal 'Wan'; did you mean 'Won'?"));
    folder.Write("tests/more.as", "[Goal] bool Lost() { return random.Chance(0.001); }");
    EXPECT_THAT(Explore(1).err, HasSubstr("choose one with --goal"));
    EXPECT_THAT(Explore(1, {"--goal", "Lost"}).err, HasSubstr("they may only look at it"));
    folder.Write("tests/more.as", "[Goal] int Lost() { return 1; }");
    EXPECT_THAT(Explore(1).err, HasSubstr("a [Goal] takes no parameters and returns bool"));
    EXPECT_EQ(Pinion("explore", {"--workers", "0"}).status, 2);
}

TEST_F(ExploringForAGoal, AnInputFileOfVersion3GivesItsSceneSeedAndPointer) {
    folder.Write(
        "project.xml",
        R"(<Project Start="other.xml"><Input><Axis Name="Move"/><Axis Name="MoveY"/><Button Name="Jump"/></Input></Project>)");
    WriteScene("", "other.xml");
    WriteScene(R"(<Node><Script Class="Teller"/></Node>)");
    folder.Write(
        "teller.as",
        R"(class Teller : Script { void Ready() { print(input.MouseScreen.Y + " " + random.Range(0, 1000)); } })");
    const std::string file = PINION_SOURCE_DIR "/tests/formats/3/goal.input";
    const std::string said = Pinion("run", {"--headless", "--steps", "1", "--input", file}).out;
    EXPECT_THAT(said, testing::StartsWith("90.5 "));
    EXPECT_EQ(said, Pinion("run", {"--headless", "--steps", "1", "--input", file, "--seed", "7"}).out);
    EXPECT_NE(said, Pinion("run", {"--headless", "--steps", "1", "--input", file, "--seed", "8"}).out);
    folder.Write("tests/two.input", "Goal Won\nGoal Lost\n");
    EXPECT_THAT(Pinion("test").err, HasSubstr("tests/two.input:2:1: error: an input file has only one Goal"));
}

} // namespace
} // namespace pinion::test
