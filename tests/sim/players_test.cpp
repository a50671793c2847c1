#include "content/input_script.h"
#include "sim/played_project.h"
#include "sim/services/rebinding_service.h"
#include "sim/testing/determinism.h"
#include "sim/time/replay.h"
#include "view/view.h"

namespace pinion::test {
namespace {

class PlayersTest : public PlayedProject {
protected:
    PlayersTest() { WriteProject(R"(<Keys Player="1"><Button Name="Jump" Keys="Enter"/></Keys>)"); }

    void WriteProject(std::string_view keys) {
        folder.Write("project.xml", fmt::format(R"(<Project Start="main.xml" Players="3" Window="400 200"><Input>{}
            <Axis Name="Move"/><Button Name="Jump" Keys="Space" Gamepad="A"/></Input></Project>)",
                                                keys));
    }

    /// The middle of each view in the world, and its size on the screen.
    std::string Views() {
        DrawList list;
        BuildDrawList(TheWorld(), FitViewport({400, 200}), list);
        std::string text = list.Views().empty() ? fmt::format("{}", list.center.x) : "";
        for (const auto& view : list.Views())
            text += fmt::format("{}:{}x{} ", view.center.x, view.viewport.size.x, view.viewport.size.y);
        return text;
    }

    static constexpr std::string_view kTally = R"(class Main : Script {
        array<float> sums(3);
        void FixedUpdate(float dt) {
            for (int i = 0; i < 3; i++) {
                sums[i] += input.Player(i).Axis("Move") + input.Player(i).MouseScreen.X;
                if (input.Player(i).Pressed("Jump")) print(i + "@" + time.Step);
                if (input.Player(i).Pressed("MenuCancel")) input.Player(i).Leave();
            } } })";
};

TEST_F(PlayersTest, AnInputFileNamesThePlayerOrMeansTheFirst) {
    Start(kTally);
    const InputScript script("0 Jump 1 2\n1 Jump 1\n2 Jump 1 1\n2 Jump 0 1\n3 input.Joined 0 2\n3 input.Connected 0 1",
                             Name("in"), TheWorld().settings.actions, 3);
    for (int step = 0; step < 4; step++) {
        script.Apply(step, input);
        Step();
    }
    EXPECT_EQ(Printed(), "2@0 0@1 1@2");
    EXPECT_FALSE(TheWorld().input.HasJoined(2));
    EXPECT_TRUE(TheWorld().input.Player(1).unplugged);
}

TEST_F(PlayersTest, ADeviceWithNoPlayerIsTheFirstPlayers) {
    const InputScript script("0 input.LastDevice Gamepad\n0 input.GamepadKind Nintendo", Name("in"), {}, 3);
    script.Apply(0, input);
    EXPECT_EQ(input.lastDevice, InputDevice::Gamepad);
    EXPECT_EQ(input.players[0].device, InputDevice::Gamepad);
    EXPECT_EQ(input.players[0].gamepadKind, GamepadKind::Nintendo);
    EXPECT_EQ(input.players[1].device, InputDevice::Keyboard);
}

TEST_F(PlayersTest, ReplaysAndRewindsHoldEveryPlayer) {
    Start(kTally);
    Random random;
    input.players[1].ownPointer = true;
    for (int frame = 0; frame < 200; frame++) {
        StirInput(input, TheWorld().settings.actions.size(), random, 3);
        input.players[1].mouse.x++;
        Step();
    }
    const uint64_t hash = TheWorld().Hash();
    TheTimeline().Seek(17);
    TheTimeline().Seek(200);
    EXPECT_EQ(TheWorld().Hash(), hash);

    const std::vector<Name> actions = TheWorld().settings.actions;
    Replay replay = MakeReplay(TheGame(), TheTimeline());
    replay.journal.DropUnusedInput(true);
    Game again(TheGame().project, {.print = [](std::string_view) {}});
    ASSERT_TRUE(again.Start());
    ReplayPlayer player(again, DecodeReplay(EncodeReplay(replay, actions), Name("a"), actions), Name("a"));
    while (!player.Finished()) player.PlayFrame();
    EXPECT_EQ(again.world.Hash(), hash);
}

TEST_F(PlayersTest, MergingPlayersGivesWhatSettingThemGave) {
    Random random;
    for (int frame = 0; frame < 200; frame++) {
        StirInput(input, 2, random, 3);
        FrameInput merged{.players = input.players};
        merged.MergePlayers();
        ASSERT_EQ(merged.values, input.values);
        ASSERT_EQ(input.pressed & ~merged.pressed, 0U) << "no press is lost";
    }
}

TEST_F(PlayersTest, TheScreenSplitsAsPlayersJoin) {
    Start("", R"(<Node Position="1 0"><VirtualCamera2D Player="0"/></Node>
                 <Node Position="2 0"><VirtualCamera2D Player="1"/></Node>
                 <Node Position="3 0"><VirtualCamera2D Player="2" BlendTime="0"/></Node>
                 <Node Position="9 0"><VirtualCamera2D/></Node>
                 <Node Name="Scene" Position="7 0" Enabled="false"><VirtualCamera2D Priority="1" BlendTime="0"/></Node>)");
    const auto viewsWith = [&](int player) {
        input.SetPresent(player, true);
        Step();
        return Views();
    };
    EXPECT_EQ(viewsWith(kEveryone), "9");
    EXPECT_EQ(viewsWith(2), "3");
    EXPECT_EQ(viewsWith(0), "1:198x198 3:198x198 ");
    EXPECT_EQ(viewsWith(1), "1:198x98 2:198x98 3:398x98 ");
    TheWorld().input.localPlayer = 1;
    EXPECT_EQ(Views(), "2:400x200 ");
    TheWorld().SetEnabled(Find("Scene"), true);
    EXPECT_EQ(viewsWith(kEveryone), "7");
}

TEST_F(PlayersTest, BindingsAreKeptForEachPlayer) {
    OutputOf(R"(input.Player(1).BindKeys("Jump", "K"); input.Player(2).BindGamepadButtons("Jump", "Y");)");
    TheGame().files.Flush();
    OutputOf("");
    const auto jumpOf = [&](int player) {
        const InputAction jump = ReboundActions(TheGame().project.project, TheGame().files, player)[1];
        return fmt::format("{} {}", jump.keys.empty() ? "" : jump.keys[0].View(), jump.gamepadButtons.at(0).View());
    };
    EXPECT_EQ(jumpOf(0), "Space A");
    EXPECT_EQ(jumpOf(1), "K A");
    EXPECT_EQ(jumpOf(2), " Y");
}

TEST_F(PlayersTest, AMenuKeyThatIsGivenToAPlayerIsTheirsAlone) {
    WriteProject(R"(<Keys Player="1"><Button Name="MenuAccept" Keys="Enter"/></Keys>)");
    EXPECT_EQ(OutputOf(R"(print(input.Player(0).Keys("MenuAccept") + "|" + input.Player(1).Keys("MenuAccept"));)"),
              "Space|Enter");
}

TEST_F(PlayersTest, APlayerWhoCannotExistIsAnError) {
    using testing::HasSubstr;
    EXPECT_THAT(OutputOf("input.Player(3);"), HasSubstr("there is no player 3: this project's players are 0 to 2"));
    EXPECT_THAT(OutputOf("input.Player(-1);"), HasSubstr("there is no player -1"));
    EXPECT_THAT(ProblemsOf("", R"(<Node><Menu Player="3"/></Node>)"), HasSubstr("there is no player 3"));
    EXPECT_THAT(OutputOf("", "[Save] InputPlayer@ kept;"), HasSubstr("error"));
    WriteProject(R"(<Keys Player="1"><Button Name="Move" Keys="Q"/></Keys>)");
    ProblemsOf("");
    EXPECT_THAT(Problems(), HasSubstr("'Move' is an <Axis>, not a <Button>"));
}

TEST_F(PlayersTest, TheOnlyPlayerOfAProjectHasAllInputAndAProjectKeepsItsNames) {
    folder.Write("project.xml", R"(<Project Start="main.xml"><Input><Button Name="Jump"/></Input></Project>)");
    input.Set(0, 1);
    EXPECT_EQ(
        OutputOf(R"(InputPlayer own; print(own.n + " " + input.Player(0).Joined + input.Player(0).Held("MenuUp"));)",
                 "class InputPlayer { int n = 5; }"),
        "5 truefalse");
    EXPECT_EQ(TheWorld().input.AxisOf(TheWorld(), FindPlayer(0, 1), "Jump"), 1);
}

} // namespace
} // namespace pinion::test
