#include "tools/program.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <utility>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class OnlineCommands : public testing::Test {
protected:
    OnlineCommands() { folder.CopyFrom("tests/online/game"); }

    std::vector<std::string> RunWith(const std::vector<std::string>& flags) const {
        std::vector<std::string> all = {"run", folder.Path(), "--headless"};
        all.insert(all.end(), flags.begin(), flags.end());
        return all;
    }
    /// The word that follows this text in what the host has said.
    static std::string WordAfter(RunningPinion& host, std::string_view text) {
        host.AwaitErr(text);
        return host.NextWordOfErr();
    }
    static std::string HashIn(const Outcome& outcome) { return outcome.out.substr(outcome.out.find("\"hash\""), 25); }

    TempFolder folder;
    TempFolder files;
};

TEST_F(OnlineCommands, TwoProcessesEndAsOneDoesWithBothInputsAndTheMatchReplays) {
    files.Write("host", "0 Move 0.37\n20 Jump 1\n");
    files.Write("guest", "5 Move -1\n50 Jump 1\n");
    files.Write("both", "0 input.Joined 1 1\n0 Move 0.37 0\n20 Jump 1 0\n5 Move -1 1\n50 Jump 1 1\n");
    RunningPinion host(RunWith(
        {"--host", "127.0.0.1:0", "--players", "2", "--steps", "100", "--stats", "--input", files.Path("host")}));
    const std::string address = "127.0.0.1:" + WordAfter(host, "at port ");
    const std::string password = WordAfter(host, "the password ");

    const Outcome wrong = RunPinion(RunWith({"--join", address, "--password", "guess"}));
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.err, HasSubstr("cannot join: the password is wrong"));

    const Outcome guest = RunPinion(RunWith({"--join", address, "--password", password, "--steps", "100", "--stats",
                                             "--input", files.Path("guest"), "--record", files.Path("run.replay")}));
    ASSERT_EQ(guest.status, 0) << guest.err;
    EXPECT_EQ(HashIn(host.Finish()), HashIn(guest));
    EXPECT_EQ(HashIn(RunPinion(RunWith({"--steps", "100", "--stats", "--input", files.Path("both")}))), HashIn(guest));
    const Outcome replayed = RunPinion(RunWith({"--replay", files.Path("run.replay"), "--stats"}));
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(HashIn(replayed), HashIn(guest));
}

TEST_F(OnlineCommands, ASavedScriptReloadsInBothAtOneFrame) {
    RunningPinion host(RunWith({"--host", "127.0.0.1:0", "--players", "2", "--password", "p"}));
    RunningPinion guest(RunWith({"--join", "127.0.0.1:" + WordAfter(host, "at port "), "--password", "p"}));
    host.AwaitErr("the match begins");
    guest.AwaitErr("the match begins");
    folder.Write("game.as", R"(class Main : Script { int left = 40;
        void Update(float dt) { if (--left == 0) { print("ends at " + time.Frame); game.Quit(5); } } })");
    const Outcome ofHost = host.Finish();
    const Outcome ofGuest = guest.Finish();
    EXPECT_EQ(ofHost.status, 5) << ofHost.err;
    EXPECT_EQ(ofGuest.status, 5) << ofGuest.err;
    EXPECT_THAT(ofHost.out, HasSubstr("ends at"));
    EXPECT_EQ(ofHost.out, ofGuest.out);
}

TEST_F(OnlineCommands, AScriptJoinsAndItsOwnGameGoesOnAfterTheMatchWithItsOwnSettings) {
    folder.Write("game.as", R"(class Main : Script { bool asked = false;
        void Update(float dt) {
            if (net.State == "Playing") {
                if (time.Frame == 20) { print("match " + settings.Get("At", "nowhere")); settings.Set("At", "x"); net.Leave(); }
            } else if (!asked) { asked = true; net.Join(settings.Get("At"), "p");
            } else if (net.State == "Offline") { print("back " + settings.Get("At") + net.Error); game.Quit(); } } })");
    RunningPinion host(RunWith({"--host", "127.0.0.1:0", "--players", "2", "--password", "p"}));
    const std::string address = "127.0.0.1:" + WordAfter(host, "at port ");
    files.Write("settings.cfg", R"(<Settings Version="2"><Setting Key="At" Value=")" + address + R"("/></Settings>)");
    const Outcome guest = RunPinion(RunWith({"--save-dir", files.Path()}));
    EXPECT_EQ(guest.out, "match nowhere\nback " + address + "\n") << guest.err;
    EXPECT_EQ(host.Finish().out, "match nowhere\n");
}

TEST_F(OnlineCommands, OtherFilesAreRefusedAndGamesThatPartKeepTheFieldAndAReplay) {
    const TempFolder other;
    other.CopyFrom("tests/online/game");
    // Nobody compares what is in tests/.
    for (const TempFolder* each : {&std::as_const(folder), &other}) {
        each->Write("tests/odd.xml", fmt::format(R"(<Prefab><Node Name="Odd"><Health Team="{}"/></Node></Prefab>)",
                                                 each == &other ? 1 : 2));
        each->Write("game.as", R"(class Main : Script { void Update(float dt) {
            if (time.Frame == 20) scene.Spawn("tests/odd.xml", Vec2(0, 0)); } })");
    }
    RunningPinion host(RunWith(
        {"--host", "127.0.0.1:0", "--players", "2", "--password", "p", "--steps", "99", "--save-dir", files.Path()}));
    const std::vector<std::string> join = {
        "run",        other.Path(), "--headless", "--join", "127.0.0.1:" + WordAfter(host, "at port "),
        "--password", "p",          "--steps",    "99",     "--save-dir",
        files.Path()};
    other.Write("extra.as", "int extra;");
    EXPECT_THAT(RunPinion(join).err, HasSubstr("different game files: its extra.as differs or is missing"));
    std::filesystem::remove(other.Path("extra.as"));
    for (const Outcome& outcome : {RunPinion(join), host.Finish()}) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("have parted, between frames 15 and 30"));
    }
    EXPECT_THAT(files.Read("parted-player0.txt"), HasSubstr("from player 1: node /Odd, field Health.Team"));
    EXPECT_THAT(files.Read("parted-player1.txt"), HasSubstr("from player 0: node /Odd, field Health.Team"));
    EXPECT_EQ(RunPinion(RunWith({"--replay", files.Path("parted-player0.replay")})).status, 0);
    EXPECT_THAT(RunPinion(RunWith({"--replay", files.Path("parted-player1.replay")})).err, HasSubstr("first differs"));
}

TEST_F(OnlineCommands, MatchesGoOnFromTheHostsSaveAndAGuestsOwnIsLeftAlone) {
    folder.Write("game.as", R"([Save] int gold = 0; class Main : Script { void Update(float dt) {
        if (time.Frame == 2 && save.Exists("camp")) save.Read("camp");
        if (time.Frame == 10) { print("gold " + ++gold); save.Write("camp"); game.Quit(); } } })");
    const TempFolder guests;
    guests.Write("camp.xml", "the guest's own");
    for (const std::string expected : {"gold 1\n", "gold 2\n"}) {
        RunningPinion host(
            RunWith({"--host", "127.0.0.1:0", "--players", "2", "--password", "p", "--save-dir", files.Path()}));
        const Outcome guest = RunPinion(RunWith(
            {"--join", "127.0.0.1:" + WordAfter(host, "at port "), "--password", "p", "--save-dir", guests.Path()}));
        EXPECT_EQ(guest.out, expected) << guest.err;
        EXPECT_EQ(host.Finish().out, expected);
    }
    EXPECT_EQ(guests.Read("camp.xml"), "the guest's own");
    EXPECT_EQ(RunPinion(RunWith({"--save-dir", files.Path()})).out, "gold 3\n");

    std::filesystem::resize_file(files.Path("camp.xml"), 9 << 20);
    EXPECT_THAT(RunPinion(RunWith({"--host", "127.0.0.1:0", "--save-dir", files.Path()})).err,
                HasSubstr("cannot host: the saved games are over a match's limit of 8 MB"));
}

TEST_F(OnlineCommands, AScriptErrorLeavesAReplayOnEachMachine) {
    folder.Write("game.as", R"(class Main : Script { Main@ none;
        void Update(float dt) { if (time.Frame == 12) none.Update(dt); } })");
    const TempFolder guests;
    RunningPinion host(RunWith(
        {"--host", "127.0.0.1:0", "--players", "2", "--password", "p", "--steps", "30", "--save-dir", files.Path()}));
    const Outcome guest = RunPinion(RunWith({"--join", "127.0.0.1:" + WordAfter(host, "at port "), "--password", "p",
                                             "--steps", "30", "--save-dir", guests.Path()}));
    EXPECT_THAT(guest.err, HasSubstr("--replay " + guests.Path("error.replay")));
    EXPECT_EQ(host.Finish().status, 1);
    for (const std::string& replay : {files.Path("error.replay"), guests.Path("error.replay")}) {
        const Outcome again = RunPinion(RunWith({"--replay", replay}));
        EXPECT_THAT(again.err, HasSubstr("game.as:2"));
        EXPECT_THAT(again.err, testing::Not(HasSubstr("differs")));
    }
}

TEST_F(OnlineCommands, FlagsThatMakeNoSenseAreRefusedBeforeAnythingListens) {
    for (const std::vector<std::string>& flags :
         std::initializer_list<std::vector<std::string>>{{"--players", "2"},
                                                         {"--host", "127.0.0.1:0", "--players", "1"},
                                                         {"--host", "127.0.0.1:0", "--players", "5"},
                                                         {"--password", "p"},
                                                         {"--join", "127.0.0.1:0"},
                                                         {"--host", "127.0.0.1:0", "--join", "127.0.0.1:0"}})
        EXPECT_EQ(RunPinion(RunWith(flags)).status, 2) << flags[0];
    EXPECT_THAT(RunPinion(RunWith({"--join", "7777", "--password", "p"})).err, HasSubstr("is not an address such as"));
    folder.Write("project.xml", R"(<Project Start="main.xml"/>)");
    EXPECT_THAT(RunPinion(RunWith({"--host", "127.0.0.1:0"})).err, HasSubstr(R"(needs Players="2" or more)"));
}

TEST_F(OnlineCommands, TheLobbyIsAddedWholeAndSaysWhereItCannotWork) {
    ASSERT_EQ(RunPinion({"add", "Lobby", folder.Path()}).status, 0);
    folder.Write("title.xml", R"(<Scene Version="1"><Node Prefab="menus/Lobby/Lobby.xml"/></Scene>)");
    folder.Write("tests/lobby.as", R"([Test] void Unavailable() { test.Load("title.xml"); test.Step(2);
        test.True(scene.Find("/Lobby/Choose/Host").Get<Button>().Disabled);
        test.True(scene.Find("/Lobby/Choose/Problem").Get<Label>().Text == "online play is not available here"); })");
    const Outcome tested = RunPinion({"test", folder.Path(), "--rollback", "--filter", "Unavailable"});
    EXPECT_EQ(tested.status, 0) << tested.out << tested.err;
}

} // namespace
} // namespace pinion::test
