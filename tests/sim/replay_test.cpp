#include "reflect/describer.h"
#include "sim/played_project.h"
#include "sim/testing/determinism.h"
#include "sim/time/replay.h"
#include "support/errors.h"
#include "world/node_fields.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kGunner = R"(
    class Bullet : Script { void FixedUpdate(float dt) { node.Position.X += 20 * dt; } }
    class Main : Script {
        void FixedUpdate(float dt) {
            node.Position.Y += input.Axis("Move") * settings.Get("Speed", 1.0) + random.Range(0, 1);
            if (time.Step % 7 == 0) scene.Spawn("bullet.xml", node.Position);
            if (time.Step == 150) node.Rotation = 5;
        }
    })";

class Replays : public PlayedProject {
protected:
    Replays() {
        folder.Write("bullet.xml",
                     R"(<Prefab><Node><Hitbox2D/><Lifetime Despawn="true"/><Script Class="Bullet"/></Node></Prefab>)");
    }

    std::string Record() {
        Start(kGunner);
        TheGame().files.SetSetting("Speed", "3");
        for (int i = 0; i < 20; i++) {
            input.Set(0, static_cast<float>(i % 3 - 1) * 0.7F);
            input.mouse = {static_cast<float>(i), 4};
            Step(10);
        }
        return EncodeReplay(MakeReplay(TheGame(), TheTimeline()), TheWorld().settings.actions);
    }
    // Plays it with no settings of its own, and gives the last hash.
    uint64_t PlayBack(std::string_view bytes, bool restartHalfWay = false) {
        OpenProject project(TheEngine(), folder.Path(), diagnostics);
        project.Compile(false);
        Replay replay = DecodeReplay(bytes, Name("run.replay"), project.project.Settings().actions);
        Game game(project, {.scene = replay.scene, .seed = replay.seed});
        game.Start();
        ReplayPlayer player(game, std::move(replay), Name("run.replay"));
        for (int i = 0; i < 100 && restartHalfWay; i++) player.PlayFrame();
        player.timeline.Seek(0);
        while (!player.Finished()) player.PlayFrame();
        return game.world.Hash();
    }
};

TEST_F(Replays, AReplayIsSmallAndReachesTheSameState) {
    const std::string bytes = Record();
    EXPECT_LT(bytes.size(), 600U);
    EXPECT_EQ(PlayBack(bytes), TheWorld().Hash());
    EXPECT_EQ(PlayBack(bytes, true), TheWorld().Hash()) << "restarted with bullets in flight";
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(Replays, OneThatPartsNamesTheSecondAndTheLikelyCause) {
    const std::string bytes = Record();
    folder.Write("game.as", Edited(kGunner, "Rotation = 5", "Rotation = 6"));
    PlayBack(bytes);
    EXPECT_EQ(diagnostics.Text(),
              "run.replay: error: the replay first differs from its recording in second 3 of play (frames 120 to 180)\n"
              "    the project's files have changed since it was recorded\n");
}

TEST_F(Replays, OneOfAnotherBuildPlaysFromItsInput) {
    const std::vector<Name> actions = (Record(), TheWorld().settings.actions);
    Replay replay = MakeReplay(TheGame(), TheTimeline());
    replay.release++;
    EXPECT_EQ(PlayBack(EncodeReplay(replay, actions)), TheWorld().Hash());
    EXPECT_EQ(diagnostics.Text(), "");
    replay.journal.hashes[60]++;
    EXPECT_EQ(PlayBack(EncodeReplay(replay, actions)), TheWorld().Hash());
    EXPECT_THAT(diagnostics.Text(), AllOf(HasSubstr("second 1 "), HasSubstr("another release")));
}

TEST_F(Replays, InputThatNoFrameLookedAtCanBeDropped) {
    Start(R"(class Main : Script { string typed; void Update(float dt) {
        if (input.Pressed("Jump")) node.Rotation += 1;
        if (time.Frame == 70) { typed += input.LastKey; node.Position = input.MouseWorld; } } })");
    for (int frame = 0; frame < 130; frame++) {
        input.lastKey = Name(frame == 70 ? "K" : "P");
        input.mouse = {static_cast<float>(frame), 1};
        input.wheel = 1;
        input.gamepads = 2;
        for (size_t action = 0; action < 4; action++) input.Set(action, static_cast<float>(frame / 10 % 2));
        Step();
    }
    Replay replay = MakeReplay(TheGame(), TheTimeline());
    replay.journal.DropUnusedInput(true);
    for (int frame = 0; frame < 130; frame++) {
        const FrameInput kept = replay.journal.InputAt(frame);
        EXPECT_EQ(kept.lastKey, Name(frame == 70 ? "K" : ""));
        EXPECT_EQ(kept.mouse.x, frame < 69 ? 0 : std::min(frame, 70));
        EXPECT_EQ(kept.pressed, frame % 20 == 10 ? 2U : 0U) << "Jump alone";
        EXPECT_EQ(kept.values[0] + kept.values[2] + kept.wheel + static_cast<float>(kept.gamepads), 0);
    }
    EXPECT_EQ(PlayBack(EncodeReplay(replay, TheWorld().settings.actions)), TheWorld().Hash());
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(Replays, AMenuStillGetsThePointerAndTheKeysThatItUsed) {
    Start(R"(class Main : Script { void Update(float dt) { scene.Find("Menu").Enabled = time.Frame % 40 >= 20; } })",
          std::string(kOneScript) + R"(<Node Name="Menu" Enabled="false"><Menu/><Node><Button Size="200 50"/></Node>
              <Node Position="0 60"><Slider Size="200 50"/></Node></Node>)");
    Random random;
    for (int frame = 0; frame < 600; frame++) {
        StirInput(input, TheWorld().settings.actions.size(), random);
        if (random.Chance(0.2F)) input.mouse = {random.Range(0, 200), random.Range(0, 120)};
        Step();
    }
    Replay replay = MakeReplay(TheGame(), TheTimeline());
    replay.journal.DropUnusedInput(true);
    EXPECT_EQ(replay.journal.InputAt(10).mouse, Vec2());
    EXPECT_EQ(PlayBack(EncodeReplay(replay, TheWorld().settings.actions)), TheWorld().Hash());
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(Replays, ItHoldsTheInspectorsEdits) {
    Start("string word; class Main : Script { int n; void Update(float dt) { node.Rotation += n + word.length(); } }");
    const NodeId main = Find("Main");
    TheTimeline().Edit({TheWorld(), main, script::FieldPath{"n"}, 2});
    Step(70);
    TheTimeline().Edit({TheWorld(), {}, script::FieldPath{"word"}, "four"});
    TheTimeline().Edit({TheWorld(), main, *DescriptionOf<NodeFields>().FindField("Position"), Vec2{3, 4}});
    TheTimeline().Edit({TheWorld(), {}, *DescriptionOf<Time>().FindField("Scale"), 0.5F});
    Step(70);
    const std::string bytes = EncodeReplay(MakeReplay(TheGame(), TheTimeline()), TheWorld().settings.actions);
    EXPECT_EQ(PlayBack(bytes, true), TheWorld().Hash());
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(Replays, ACutDamagedOrNewerOneIsRefusedWithItsCause) {
    const std::string bytes = Record();
    const auto errorOf = [&](const std::string& damaged) {
        return ErrorOf([&] { DecodeReplay(damaged, Name("r"), TheWorld().settings.actions); });
    };
    for (size_t size = 14; size < bytes.size(); size += 7)
        EXPECT_THAT(errorOf(bytes.substr(0, size)), HasSubstr("cut off or damaged"));
    for (size_t at = 24; at < bytes.size(); at += 5) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(~damaged[at]);
        EXPECT_THAT(errorOf(damaged), HasSubstr("cut off or damaged")) << at;
    }
    EXPECT_THAT(errorOf(Edited(bytes, "Replay 4", "Replay 999")), HasSubstr("newer Pinion"));
    EXPECT_THAT(errorOf(""), HasSubstr("not a replay"));
}

} // namespace
} // namespace pinion::test
