#include "bindings/bindings.h"
#include "online/table.h"
#include "support/temp_folder.h"
#include "view/interpolation.h"
#include "view/sound/audio.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using Outcome = online::Match::Outcome;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr net::Conditions kPoorLine{0.15, 0.1};

class Matches : public testing::Test {
protected:
    Matches() { folder.CopyFrom("tests/online/game"); }

    /// In place of the boxes, one script with these members.
    void UseScript(std::string_view members) {
        folder.Write("main.xml", R"(<Scene><Node Name="Main"><Script Class="Main"/></Node></Scene>)");
        folder.Write("game.as", fmt::format("class Main : Script {{ {} }}", members));
    }
    Table& Seat(int seats, int lastFrame, net::Conditions conditions = kPoorLine) {
        return table.emplace(engine, folder.Path(), seats, conditions, lastFrame);
    }
    void ExpectOneEnd(const std::vector<int>& seats, Outcome outcome = Outcome::LastFrame) {
        Table::Machine& first = (*table)[seats[0]];
        for (const int seat : seats) {
            Table::Machine& machine = (*table)[seat];
            EXPECT_EQ(machine.match->Result(), outcome) << seat;
            EXPECT_EQ(machine.diagnostics.Text(), "");
            EXPECT_EQ(machine.TheGame().world.Hash(), first.TheGame().world.Hash()) << seat;
            EXPECT_EQ(machine.printed, first.printed) << seat;
        }
    }
    /// The table's input, on one machine with no guesses.
    std::pair<uint64_t, std::vector<std::string>> PlayOnOneCouch(int seats, int frames) {
        Diagnostics diagnostics;
        std::vector<std::string> printed;
        const auto print = [&](std::string_view line) { printed.emplace_back(line); };
        Session session(engine, folder.Path(), {.print = print}, diagnostics, false);
        std::array<FrameInput, kMaxPlayers> held;
        for (int frame = 0; frame < frames; frame++) {
            FrameInput input;
            for (int seat = 0; seat < seats; seat++) {
                held[seat].ClearEvents();
                table->press(seat, frame, held[seat]);
                input.players[seat] = held[seat].AsOnePlayer();
            }
            input.MergePlayers();
            session.Play(input);
        }
        return {session.CurrentGame()->world.Hash(), printed};
    }

    Engine engine{BindScriptApi};
    TempFolder folder;
    std::optional<Table> table;
};

TEST_F(Matches, FourOnAPoorLineEndAsOneCouchWouldInTimeAndWithinTheirBudget) {
    Table& four = Seat(4, 420);
    four.watch = [](Table::Machine& machine) {
        EXPECT_LE(machine.match->Frame() - machine.match->Confirmed(), online::kMostRollback);
    };
    four.RunToFrame(1);
    const double start = four.wire.now;
    four.RunToEnd();
    ExpectOneEnd({0, 1, 2, 3});
    EXPECT_EQ(four[0].TheGame().world.Hash(), PlayOnOneCouch(4, 420).first);
    EXPECT_LT(four.wire.now - start, 8.5);
    EXPECT_GT(four[0].match->rollbacks, 30);
    EXPECT_NEAR(four[3].match->local.ping, 170, 40);
    EXPECT_LT(static_cast<double>(four[0].match->Peers().BytesSentTo(1)) / (four.wire.now - start), 5000);
}

TEST_F(Matches, ItsReplayPlaysWithNoNetwork) {
    UseScript(R"(int sum = 0; void Update(float dt) {
        sum += net.Ping(1) + (net.State == "Playing" ? 1 : 0) + int(input.Player(1).Axis("Move")); })");
    Seat(2, 130).RunToEnd();
    ExpectOneEnd({0, 1});
    Diagnostics diagnostics;
    const Session alone(engine, folder.Path(), {}, diagnostics, false);
    const std::vector<Name>& actions = alone.CurrentGame()->world.settings.actions;
    const std::string file = EncodeReplay((*table)[1].match->MakeReplay(), actions);
    ReplayPlayer player(*alone.CurrentGame(), DecodeReplay(file, {}, actions), {});
    while (!player.Finished()) player.PlayFrame();
    EXPECT_EQ(diagnostics.Text(), "");
    EXPECT_EQ(alone.CurrentGame()->world.Hash(), (*table)[0].TheGame().world.Hash());
}

TEST_F(Matches, PrintsSettingsAndSavesOfWrongGuessesLeaveNoTrace) {
    UseScript(R"([Save] int presses = 0; void Update(float dt) {
        if (input.Player(0).Held("Jump")) settings.Set("n", settings.Get("n", 0) + 1);
        if (input.Player(1).Held("Jump")) { presses++; save.Write("a"); }
        if (input.Player(1).Released("Move")) save.Delete("a");
        print(time.Frame + " " + settings.Get("n", 0) + " " + save.Exists("a") + " " + input.ScreenSize.X); })");
    Seat(2, 150).RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_EQ((*table)[0].printed, PlayOnOneCouch(2, 150).second);
}

TEST_F(Matches, EachSoundIsHeardOnceOnEveryMachine) {
    folder.Write("hop.wav", "");
    folder.Write("audio.xml", R"(<Audio Version="1"><Event Name="hop" File="hop.wav"/></Audio>)");
    UseScript(R"(void FixedUpdate(float dt) {
        if (input.Player(1).Pressed("Jump") || time.Step % 20 == 0) { audio.PlayEvent("hop"); print("hop"); } })");
    Table& two = Seat(2, 300);
    std::map<const Table::Machine*, size_t> heard;
    two.watch = [&](Table::Machine& machine) {
        SoundList list;
        BuildSoundList(machine.TheGame().world, list);
        heard[&machine] += list.cues.size();
    };
    two.RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_GT(two[0].printed.size(), 16U);
    for (const int seat : {0, 1}) EXPECT_EQ(heard[&two[seat]], two[0].printed.size());
}

TEST_F(Matches, AnErrorOfAWrongGuessIsNotReportedAndARealOneIsOnce) {
    UseScript(R"(void Update(float dt) {
        array<int> none;
        if (time.Frame >= 31 && input.Player(1).Held("Jump")) none[time.Frame] = 1; })");
    Table& two = Seat(2, 150);
    two.press = [](int, int frame, FrameInput& held) { held.Set(1, frame < 31 || frame >= 100 ? 1 : 0); };
    two.RunToFrame(80);
    EXPECT_EQ(two[0].diagnostics.Text(), "");
    EXPECT_FALSE(two[0].TheGame().world.diagnostics.HasErrors());
    two.RunToEnd();
    for (const int seat : {0, 1}) {
        EXPECT_EQ(two[seat].diagnostics.All().size(), 1U);
        EXPECT_THAT(two[seat].diagnostics.Text(), HasSubstr("index 100 "));
    }
}

TEST_F(Matches, AWrongGuessChangesNoMusic) {
    for (const char* file : {"fight.ogg", "won.ogg"}) folder.Write(file, "");
    UseScript(R"(void Ready() { audio.PlayMusic("fight.ogg"); } void Update(float dt) {
        if (time.Frame >= 31 && input.Player(1).Held("Jump")) audio.PlayMusic("won.ogg"); })");
    Table& two = Seat(2, 150);
    two.press = [](int, int frame, FrameInput& held) { held.Set(1, frame < 31 || frame >= 100 ? 1 : 0); };
    std::vector<std::string> tracks = {""};
    two.watch = [&](Table::Machine& machine) {
        if (&machine != &two[0]) return;
        SoundList list;
        BuildSoundList(machine.TheGame().world, list);
        if (list.music.file.View() != tracks.back()) tracks.emplace_back(list.music.file.View());
    };
    two.RunToEnd();
    EXPECT_THAT(tracks, ElementsAre("", "fight.ogg", "won.ogg"));
}

TEST_F(Matches, ACorrectionGlidesOnScreenAndEndsAtTheTruth) {
    UseScript(R"(void FixedUpdate(float dt) { node.Position.X += input.Player(1).Axis("Move") * 0.1f; })");
    Table& two = Seat(2, 200, {0.2});
    two.press = [](int, int frame, FrameInput& held) { held.Set(0, frame >= 60 && frame < 100 ? 1 : 0); };
    std::array<float, 2> last{};
    std::array<float, 2> longest{};
    two.watch = [&](Table::Machine& machine) {
        if (&machine != &two[0]) return;
        World& world = machine.TheGame().world;
        const auto look = [&](size_t smooth) {
            const float x = ShownPoses(world).Of(world.Find({}, "Main")).origin.x;
            longest[smooth] = std::max(longest[smooth], std::abs(x - std::exchange(last[smooth], x)));
        };
        look(0);
        machine.match->corrections.Show(world, [&] { look(1); });
    };
    two.RunToFrame(160);
    EXPECT_GT(longest[0], 0.35F);
    EXPECT_LT(longest[1], 0.6F * longest[0]);
    EXPECT_FLOAT_EQ(last[1], last[0]);
}

TEST_F(Matches, WhoeverIsKilledIsGoneAtOneFrameEvenTheHost) {
    UseScript(R"(int sum = 0; bool told = false; void Update(float dt) {
        for (int i = 0; i < 4; i++) { sum = sum * 3 + int(input.Player(i).Axis("Move"));
            if (net.HasLeft(i) && !told) { told = true; print(i + " left at " + time.Frame); } } })");
    for (const int killed : {0, 2}) {
        Table& four = Seat(4, 150, {0.15, 0.3, static_cast<uint64_t>(killed)});
        four.RunToFrame(50);
        // One of the others misses its last rows.
        four.wire.tap = [&](uint16_t from, net::Packet& packet) {
            return from != four[killed].port || packet.address.port != four[1].port;
        };
        four.RunFor(0.2);
        four[killed].stalled = true;
        four.RunToEnd();
        ExpectOneEnd({1, 2 - killed, 3});
        EXPECT_THAT(four[1].printed, ElementsAre(HasSubstr(fmt::format("{} left at", killed))));
        EXPECT_THAT(four[3].told, ElementsAre(HasSubstr("has timed out")));
        four.wire.tap = nullptr;
    }
}

TEST_F(Matches, AnyNumberMayFailAtAnyMomentAndTheRestAgree) {
    UseScript(R"(int sum = 0; void Update(float dt) { for (int i = 0; i < 4; i++)
        sum = sum * 3 + int(input.Player(i).Axis("Move")) + (net.HasLeft(i) ? 1 : 0); })");
    for (uint64_t seed = 0; seed < 6; seed++) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Table& four = Seat(4, 90, {0.15, 0.3, seed});
        four.RunToFrame(random.Int(1, 40));
        const int first = random.Int(0, 3);
        four[first].stalled = true;
        // The second fails about when the others are settling the first.
        four.RunFor(seed % 2 == 0 ? random.Range(0, 0.3F) : random.Range(6.9F, 7.4F));
        four[(first + 1) % 4].stalled = true;
        four.RunToEnd();
        ExpectOneEnd({(first + 2) % 4, (first + 3) % 4});
    }
}

TEST_F(Matches, AStallOfFiveSecondsIsWaitedOutAndALongerOneIsNot) {
    Table& three = Seat(3, 300);
    three.RunToFrame(30);
    three[1].stalled = true;
    three.RunFor(5);
    EXPECT_GT(three[0].match->SecondsHeldUp(), 4);
    three[1].stalled = false;
    three.RunToFrame(90);
    EXPECT_TRUE(three[0].told.empty());
    three[2].stalled = true;
    // Its socket has no room for the farewells.
    three.wire.tap = [&](uint16_t, net::Packet& packet) {
        return !three[2].stalled || packet.address.port != three[2].port;
    };
    three.RunFor(9);
    three[2].stalled = false;
    three.RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_EQ(three[2].match->Result(), Outcome::Dropped);
    three.wire.tap = nullptr;
}

TEST_F(Matches, GuestsWhoCannotReachEachOtherPlayThroughTheHost) {
    UseScript(R"(int sum = 0; void Update(float dt) { for (int i = 0; i < 3; i++)
        sum = sum * 3 + int(input.Player(i).Axis("Move")); })");
    Table& three = Seat(3, 600, {0.08, 0.05});
    three.wire.tap = [](uint16_t from, net::Packet& packet) {
        return from == Table::kPort || packet.address.port == Table::kPort;
    };
    three.RunToEnd();
    ExpectOneEnd({0, 1, 2});
    EXPECT_EQ(three[1].TheGame().world.Hash(), PlayOnOneCouch(3, 600).first);
}

TEST_F(Matches, RubbishAndRepeatsChangeNothing) {
    Table& three = Seat(3, 120);
    three.RunToFrame(10);
    Random random;
    std::vector<net::Packet> earlier;
    three.wire.tap = [&](uint16_t from, net::Packet& packet) {
        if (from != three[2].port) return true;
        earlier.push_back(packet);
        net::Packet damaged = packet;
        damaged.bytes[random.Next() % damaged.bytes.size()] ^= static_cast<char>(random.Int(1, 127));
        three.wire.Deliver(from, damaged);
        damaged.bytes.resize(random.Next() % damaged.bytes.size());
        three.wire.Deliver(from, damaged);
        three.wire.Deliver(from, earlier[random.Next() % earlier.size()]);
        return true;
    };
    three.RunToEnd();
    three.wire.tap = nullptr;
    ExpectOneEnd({0, 1, 2});
    EXPECT_EQ(three[0].TheGame().world.Hash(), PlayOnOneCouch(3, 120).first);
}

TEST_F(Matches, AMachineThatLeadsLetsTheOtherCatchUp) {
    UseScript("");
    Table& two = Seat(2, 1000, {0.1});
    two.RunToFrame(60);
    two[1].stalled = true;
    two.RunFor(1);
    two[1].stalled = false;
    two.RunFor(5);
    EXPECT_NEAR(two[0].match->Frame(), two[1].match->Frame(), 1);
}

TEST_F(Matches, WhenTheyPartAllAreToldOfTheField) {
    Table& three = Seat(3, 600);
    three.RunToFrame(40);
    three.watch = [&](Table::Machine& machine) {
        World& world = machine.TheGame().world;
        if (&machine == &three[2] && machine.match->Result() == Outcome::None)
            world.SetPosition(world.Find({}, "Main"), {1, 0});
    };
    three.RunToEnd();
    for (const int seat : {0, 1, 2}) {
        ASSERT_EQ(three[seat].match->Result(), Outcome::Parted);
        const Diagnostic report = three[seat].match->Parting();
        EXPECT_EQ(report.message, three[0].match->Parting().message);
        EXPECT_EQ(report.notes.size(), seat == 2 ? 2U : 1U);
        EXPECT_THAT(report.Format(), HasSubstr("Main"));
        EXPECT_EQ(three[seat].match->MakeReplay().journal.FrameCount(), three[0].TheGame().world.time.framesRun);
    }
}

TEST_F(Matches, QuittingAndLeavingWaitUntilTheirFrameIsCertain) {
    // A guess that Jump stays held would quit at once.
    UseScript(R"(void Update(float dt) {
        if (time.Frame == 31 && input.Player(1).Held("Jump")) game.Quit(9);
        if (time.Frame == 50) net.Leave(2);
        if (time.Frame == 100) game.Quit(net.HasLeft(2) ? 3 : 4); })");
    Table& three = Seat(3, 600);
    three.press = [](int, int frame, FrameInput& held) { held.Set(1, frame < 31 ? 1 : 0); };
    three.RunToEnd();
    ExpectOneEnd({0, 1}, Outcome::Quit);
    EXPECT_EQ(three[0].match->ExitCode(), 3);
    EXPECT_EQ(three[0].match->Frame(), 101);
    EXPECT_EQ(three[2].match->Result(), Outcome::Left);
    EXPECT_THAT(three[0].told, ElementsAre(HasSubstr("player 2 has left")));
}

TEST_F(Matches, AGuestClicksASharedMenuWithItsOwnPointer) {
    UseScript(R"(void Ready() { scene.Find("/Go").Get<Button>().Pressed.Connect(Go); } void Go() { print("go"); })");
    folder.Write("main.xml", R"(<Scene><Node><Script Class="Main"/></Node>
        <Node Name="Go"><Button Anchor="center" Text="Go"/></Node></Scene>)");
    Table& two = Seat(2, 60);
    const size_t click = FindAction(two[0].TheGame().world.settings.actions, "MenuClick");
    two.press = [click](int seat, int frame, FrameInput& held) {
        held.mouse = seat == 0 ? Vec2{static_cast<float>(frame), 0} : Vec2{320, 180};
        held.Set(click, seat == 1 && frame == 30 ? 1 : 0);
        if (held.pressed != 0) held.lastKey = Name("MouseLeft");
    };
    two.RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_THAT(two[0].printed, ElementsAre("go"));
}

TEST_F(Matches, SlowMotionKeepsTheFramesAtTheirRate) {
    UseScript(R"(void Ready() { time.Scale = 0.25f; })");
    Seat(2, 121).RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_EQ((*table)[0].TheGame().world.time.stepsRun, 31);
}

TEST_F(Matches, FilesReloadAtOneFrameOnceEveryMachineHasThem) {
    const auto script = [](int step) {
        return fmt::format(R"(int sum = 0; void OnReload() {{ print("reloaded " + time.Frame); }}
            void Update(float dt) {{ sum += {} + int(input.Player(1).Axis("Move")); }})",
                           step);
    };
    UseScript(script(1));
    Table& two = Seat(2, 200);
    two.RunToFrame(30);
    UseScript(script(5));
    two.saved = {"game.as"};
    two[0].match->local.files = 1234;
    two.RunToFrame(80);
    EXPECT_TRUE(two[0].printed.empty());
    two[1].match->local.files = 1234;
    two.RunToEnd();
    ExpectOneEnd({0, 1});
    EXPECT_THAT(two[0].printed, ElementsAre(HasSubstr("reloaded")));
}

TEST_F(Matches, AGamesIdentityIsItsFilesWithoutTestsSavesOrLineEnds) {
    const auto hash = [&] {
        Diagnostics diagnostics;
        return online::IdentityOf(OpenProject(engine, folder.Path(), diagnostics), folder.Path("saves")).HashOfFiles();
    };
    folder.Write("more.as", "int a;\n");
    const uint64_t before = hash();
    folder.Write("more.as", "int a;\r\n");
    for (const char* file : {"tests/a.as", "saves/slot.xml", "notes.txt"}) folder.Write(file, "x");
    EXPECT_EQ(hash(), before);
    folder.Write("art/a.png", "x");
    EXPECT_NE(hash(), before);
}

} // namespace
} // namespace pinion::test
