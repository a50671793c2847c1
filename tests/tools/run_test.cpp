#include "platform/picture.h"
#include "support/virtual_display.h"
#include "tools/project_install.h"
#include "tools/tiny_project.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using RunCommand = TinyProject;

std::string HashIn(const Outcome& outcome) {
    const size_t at = outcome.out.find("\"hash\":\"");
    return at == std::string::npos ? "no hash in " + outcome.out + outcome.err : outcome.out.substr(at + 8, 16);
}

TEST_F(RunCommand, HeadlessTakesInputAndEndsWithStats) {
    WritePlayer(
        R"(if (input.Pressed("Jump")) { print("jump " + time.Step + " " + (node.Position.X > 2)); node.Get<Health>().Kill(); })");
    outside.Write("input.txt", "0 Move 1\n30 Jump 1\n");
    const Outcome outcome = Pinion("run", {"--headless", "--steps", "100", "--input", outside.Path("input.txt"),
                                           "--stats", "--screenshot", outside.Path("last.png")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(
        outcome.out,
        testing::MatchesRegex(
            R"(jump 30 true
\{"steps":100,"ms_per_step":[0-9.]+,"hash":"[0-9a-f]{16}","hits":0,"deaths":1,"respawns":0,"pickups":0,)"
            R"("ms_per_frame":[0-9.]+,"ms_99th_percentile":[0-9.]+,"ms_worst_frame":[0-9.]+,"ms_drawing":0.0+,"draw_calls":0\}
)"));
    EXPECT_EQ(DecodePicture(outside.Read("last.png")).At(160, 130), (Pixel{0, 255, 0, 255}));
}

TEST_F(RunCommand, TheSeedDecidesTheHash) {
    WritePlayer("node.Rotation = random.Range(0, 1);");
    const auto hashWith = [&](std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--headless", "--steps", "5", "--stats"});
        return HashIn(Pinion("run", flags));
    };
    EXPECT_EQ(hashWith({}), hashWith({"--seed", "0"}));
    EXPECT_NE(hashWith({}), hashWith({"--seed", "1"}));
}

TEST_F(RunCommand, ExitStatusSaysWhatHappened) {
    const Outcome noDisplay = Pinion("run");
    EXPECT_EQ(noDisplay.status, 1);
    EXPECT_THAT(noDisplay.err, HasSubstr("--headless"));
    const Outcome mistyped = Pinion("run", {"--headles"});
    EXPECT_EQ(mistyped.status, 2);
    EXPECT_THAT(mistyped.err, HasSubstr("did you mean '--headless'?"));
    EXPECT_THAT(RunPinion({"rnu"}).err, HasSubstr("did you mean 'run'?"));
    EXPECT_EQ(Pinion("run", {"--steps", "-1"}).status, 2);
    WritePlayer("game.Quit(7);");
    EXPECT_EQ(Pinion("run", {"--headless"}).status, 7);
    WritePlayer("oops;");
    const Outcome broken = Pinion("run", {"--headless", "--steps", "1"});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, StartsWith("player.as:5:1: error: "));
}

TEST_F(RunCommand, CheckListsEveryProblemWithItsPlace) {
    EXPECT_EQ(Pinion("check").status, 0);
    folder.Write("other.xml", "<Scene>\n<Node><RigidBody2D/><Collider2D/>\n<Motion2D/></Node></Scene>");
    folder.Write("prefabs/bad.xml", "<Prefab>\n  <Node><Helth/></Node></Prefab>");
    const Outcome outcome = Pinion("check");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("prefabs/bad.xml:2:9: error: "), HasSubstr("'Health'"),
                                   HasSubstr("other.xml:3:1: error: "), HasSubstr("GMP001")));
    EXPECT_THAT(Pinion("check", {"--json"}).out,
                HasSubstr(R"({"file":"other.xml","line":3,"column":1,"severity":"error","code":"GMP001",)"));
    EXPECT_EQ(Pinion("run", {"--headless", "--steps", "1", "--scene", "other.xml"}).status, 1);
}

TEST_F(RunCommand, CheckWarnsOfFilesThatAreNeitherDocumentsNorData) {
    folder.Write("data/talk.xml", R"(<Dialogue><Node Text="Hello"><Reply/></Node></Dialogue>)");
    folder.Write("data/good.json", R"({"Node": {"Health": 3}})");
    EXPECT_EQ(Pinion("check").err, "");
    const std::pair<std::string, std::string> strays[] = {
        {"empty.xml", ""},
        {"merged.xml", "<<<<<<< ours\n<Scene/>\n=======\n<Scene/>\n>>>>>>> theirs\n"},
        {"misspelt.xml", "<Prefb><Node><Health/></Node></Prefb>"},
        {"bare.xml", "<Node><Node><Script/></Node></Node>"},
        {"data/cut.json", R"({"waves":)"},
    };
    for (const auto& [path, text] : strays) folder.Write(path, text);
    const Outcome outcome = Pinion("check");
    EXPECT_EQ(outcome.status, 0);
    for (const auto& [path, text] : strays)
        EXPECT_THAT(outcome.err, testing::ContainsRegex(path + ":1:[0-9]+: warning"));
    EXPECT_THAT(outcome.err, HasSubstr("<Prefb> makes this a data file"));
}

TEST_F(RunCommand, EveryWayOfSavingIsTakenAndNoMistakeStopsTheGame) {
    namespace fs = std::filesystem;
    const auto saying = [](const std::string& word) { return "print(\"" + word + " \" + (count == time.Step + 1));"; };
    WritePlayer("broken");
    RunningPinion pinion(Arguments("run", {"--headless"}));
    pinion.AwaitErr("player.as:");
    WritePlayer(saying("first"));
    pinion.AwaitOut("first true");
    folder.Write(".#player.as", "lock");
    folder.Write("player.as~", "backup");
    for (const char* word : {"one", "two", "three"}) {
        folder.Write("player.as.new", PlayerScript(saying(word)));
        fs::rename(folder.Path("player.as.new"), folder.Path("player.as"));
        pinion.AwaitOut(std::string(word) + " true");
    }
    fs::rename(folder.Path("player.as"), folder.Path("player.away"));
    pinion.AwaitErr("Player is gone");
    folder.Write("player.away", PlayerScript(saying("back")));
    fs::rename(folder.Path("player.away"), folder.Path("player.as"));
    pinion.AwaitOut("back true");
    for (const auto& [mistake, message] :
         {std::pair("if (", "never closed"), {"throw(\"mine\");", "mine"}, {"while (true) {}", "budget"}}) {
        WritePlayer(mistake);
        pinion.AwaitErr(message);
    }
    WritePlayer("print(\"mended\"); game.Quit();");
    const Outcome outcome = pinion.Finish();
    EXPECT_THAT(outcome.out, testing::EndsWith("mended\n"));
    EXPECT_EQ(outcome.status, 1) << "a script threw";
}

TEST_F(RunCommand, CodeThatStockAngelScriptAbortsOnIsAnErrorWhileTheGamePlaysOn) {
    WritePlayer("print(\"playing\");");
    RunningPinion pinion(Arguments("run", {"--headless"}));
    pinion.AwaitOut("playing");
    folder.Write("odd.as", "void Fine() {}\n\nvoid Odd() { Task task = function() {}; }");
    pinion.AwaitErr("odd.as:3:37: error: ");
    folder.Write("odd.as", "void Take(Node &out node) {}\nvoid Odd() { Take(void); }");
    pinion.AwaitErr("odd.as:1:1: error: Parameter type can't be 'Node&out'");
    folder.Write("odd.as", "");
    WritePlayer("print(\"mended\"); game.Quit();");
    EXPECT_THAT(pinion.Finish().out, testing::EndsWith("mended\n"));
}

TEST_F(RunCommand, ARecordingReplaysAndAnErrorLeavesOneBehind) {
    WritePlayer("node.Rotation = random.Range(0, 9); if (node.Position.X > 9) throw(\"too far\");");
    outside.Write("input.txt", "10 Move 1\n");
    const std::vector<std::string> flags = {
        "--headless", "--stats", "--save-dir", outside.Path(), "--input", outside.Path("input.txt"), "--seed", "5"};
    const auto with = [&](std::vector<std::string> more) {
        more.insert(more.end(), flags.begin(), flags.end());
        return more;
    };
    const Outcome recorded = Pinion("run", with({"--steps", "70", "--record", folder.Path("tests/walk.replay")}));
    const Outcome replayed = Pinion("run", {"--headless", "--stats", "--replay", folder.Path("tests/walk.replay")});
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(HashIn(replayed), HashIn(recorded));
    folder.Write("tests/more.as", "int onlyInTests = 4; class Helper {}");
    EXPECT_EQ(Pinion("test").out, "ok   tests/walk.replay\n1 passed, 0 failed\n");

    EXPECT_THAT(Pinion("run", with({"--steps", "200"})).err, HasSubstr("--replay " + outside.Path("error.replay")));
    const Outcome again = Pinion("run", {"--headless", "--replay", outside.Path("error.replay")});
    EXPECT_THAT(again.err, AllOf(StartsWith("player.as:5:"), HasSubstr("too far"), Not(HasSubstr("differs"))));

    WritePlayer("");
    const Outcome parted = Pinion("run", {"--headless", "--replay", folder.Path("tests/walk.replay")});
    EXPECT_EQ(parted.status, 1);
    EXPECT_THAT(parted.err, HasSubstr("second 1 "));
    EXPECT_EQ(Pinion("test").status, 1);
}

TEST_F(RunCommand, AReplayThatQuitsTooSoonDiffersWhateverStatusItGives) {
    const std::string replay = outside.Path("run.replay");
    Pinion("run", {"--headless", "--steps", "50", "--scene", "main.xml", "--seed", "3", "--record", replay});
    const Outcome same = Pinion("run", {"--headless", "--scene", "main.xml", "--seed", "3", "--replay", replay});
    EXPECT_EQ(same.status, 0);
    EXPECT_EQ(same.err, "");
    EXPECT_THAT(Pinion("run", {"--headless", "--seed", "4", "--replay", replay}).err,
                HasSubstr("its own scene and seed"));
    for (const char* quit : {"if (count == 9) game.Quit();", "if (count == 9) game.Quit(5);"}) {
        WritePlayer(quit);
        const Outcome parted = Pinion("run", {"--headless", "--replay", replay});
        EXPECT_EQ(parted.status, 1);
        EXPECT_THAT(parted.err, AllOf(HasSubstr("second 1 "), HasSubstr("quit before")));
    }
}

TEST_F(RunCommand, AStoppedRunStillWritesItsRecording) {
    WritePlayer("print(count);");
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const std::string name = std::to_string(signal);
        RunningPinion pinion(Arguments("run", {"--headless", "--record", outside.Path(name)}), "",
                             [] { std::signal(SIGHUP, SIG_DFL); });
        pinion.AwaitOut("2\n");
        EXPECT_EQ(pinion.Finish(signal).status, 0);
        EXPECT_THAT(outside.Read(name), StartsWith("PinionReplay 4"));
    }
}

TEST_F(RunCommand, InputMayComeThroughAPipe) {
    WritePlayer(R"(if (input.Pressed("Jump")) print(time.Step);)");
    const auto pipeInput = [] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0 || write(ends[1], "3 Jump 1\n", 9) != 9) _exit(127);
        close(ends[1]);
        dup2(ends[0], STDIN_FILENO);
    };
    RunningPinion pinion(Arguments("run", {"--headless", "--steps", "5", "--input", "/dev/stdin"}), "", pipeInput);
    EXPECT_EQ(pinion.Finish().out, "3\n");
}

/// The kernel ends this process when it first syncs a file, which is inside a write: after its bytes, before its
/// rename.
void DieAtTheFirstSync() {
    std::array<sock_filter, 4> steps = {{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fsync, 0, 1),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{static_cast<unsigned short>(steps.size()), steps.data()};
    const rlimit noCoreDump{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDump);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        _exit(127);
}

TEST_F(RunCommand, AProcessKilledWhileSavingLeavesAWholeSave) {
    folder.Write("note.as", "[Save] string note;");
    const std::vector<std::string> flags = {"--headless", "--steps", "3", "--save-dir", outside.Path()};
    WritePlayer("if (count == 1) { note = 'earlier'; save.Write('slot'); }");
    ASSERT_EQ(Pinion("run", flags).err, "");
    const auto before = EverythingIn(outside.Path());

    WritePlayer("if (count == 1) { note = 'later'; save.Write('slot'); }");
    ASSERT_EQ(RunningPinion(Arguments("run", flags), "", DieAtTheFirstSync).Finish().status, 128 + SIGSYS);
    EXPECT_THAT(
        EverythingIn(outside.Path()),
        testing::UnorderedElementsAre(*before.begin(), testing::Pair(StartsWith(".pinion-"), HasSubstr("later"))));

    WritePlayer("if (note == '') save.Read('slot'); else if (count == 1) print(note);");
    EXPECT_EQ(Pinion("run", flags).out, "earlier\n");
    EXPECT_EQ(EverythingIn(outside.Path()), before);
}

TEST_F(RunCommand, AWindowTakesKeysReloadsAndRewinds) {
    const std::string body =
        R"(if (input.Pressed("Jump")) print("at " + (node.Position.X > 1) + " WORD"); if (count % 10 == 0) print("x" + (node.Position.X > 1));)";
    WritePlayer(body);
    const VirtualDisplay display(320, 240);
    RunningPinion pinion(Arguments("run", {"--record", outside.Path("run.replay")}), display.Name());
    pinion.AwaitOut("xfalse");
    display.Xdotool("mousemove 100 100 search --name Tiny windowfocus keydown d");
    pinion.AwaitOut("xtrue");
    display.Xdotool("keyup d key space");
    pinion.AwaitOut("at true WORD");
    WritePlayer(std::string(body).replace(body.find("\"x\""), 3, "\"y\""));
    pinion.AwaitOut("ytrue");
    // With Shift it rewinds five times as fast as it was played, and the start is where it stops.
    bool back = false;
    for (int tries = 0; tries < 20 && !back; tries++) {
        display.Xdotool("keydown shift keydown BackSpace sleep 0.7 keyup BackSpace keyup shift key space");
        pinion.AwaitOut("at ");
        back = pinion.RestOfLine() == "false WORD";
    }
    ASSERT_TRUE(back);
    pinion.AwaitOut("yfalse");
    const Outcome outcome = pinion.Finish(SIGTERM);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outside.Read("run.replay"), StartsWith("PinionReplay 4"));
}

TEST_F(RunCommand, AWindowShowsErrorsAndStartsOnceTheyAreMended) {
    WritePlayer("broken");
    const VirtualDisplay display(320, 240);
    {
        RunningPinion pinion(Arguments("run", {"--screenshot", outside.Path("error.png")}), display.Name());
        pinion.AwaitErr("player.as:");
        display.Xdotool("search --sync --name Tiny");
        EXPECT_EQ(pinion.Finish(SIGTERM).status, 1);
        const Picture picture = DecodePicture(outside.Read("error.png"));
        EXPECT_NE(picture.At(160, 12), picture.At(160, 235));
    }
    RunningPinion pinion(Arguments("run", {}), display.Name());
    pinion.AwaitErr("player.as:");
    WritePlayer("game.Quit();");
    EXPECT_EQ(pinion.Finish().status, 0);
}

} // namespace
} // namespace pinion::test
