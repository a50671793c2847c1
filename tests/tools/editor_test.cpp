// The real program in a real window, worked by xdotool.

#include "core/files.h"
#include "core/parse.h"
#include "tools/xdotool_user.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

TEST(EditorInAWindow, ANewUserMakesAGameAndPlaysIt) {
    XdotoolUser user;
    user.Start({});
    user.Click("New Project…");
    user.Fill("Project name", "first game");
    user.Find("Node Player");
    const std::string file = user.home.Path("first game/scenes/main.xml");
    const std::string before = ReadFile(file);

    user.Choose({"Create", "Floor"});
    user.FillVector("Node.Position", "8", "-3");
    user.Choose({"Create", "Gameplay", "Platformer Character"});
    user.FillVector("Node.Position", "4", "-5");
    user.Click("Add Component");
    user.Type("Player");
    user.Press("Return");
    user.Find("Component Player (Script)");

    user.Choose({"Create", "Gameplay", "Kill Zone"});
    user.FillVector("Node.Position", "-10", "-4");
    const Vec2 corner = user.Find("Bottom right handle").box.Center();
    user.Drag(corner, corner + user.PixelOf({2, 1}) - user.PixelOf({0, 0}));
    user.AwaitText("KillZone2D.Size", "6 2");
    user.Press("ctrl+z");
    user.AwaitText("KillZone2D.Size", "4 1");

    user.Click("Play");

    user.Click("Live PlatformerCharacter");
    user.Click("Panel Game");
    const auto position = [&] { return ParseVec2(user.Find("Position").text); };
    const auto frame = [&] { return ParseInteger(user.Find("Timeline").text); };
    user.Await("a landing on the new floor", [&] { return std::abs(position().y + 4.3F) < 0.05F; });
    user.SetKey("d", true);
    user.Await("a walk to the right", [&] { return position().x > 6; });
    user.SetKey("d", false);
    user.Click("Pause");
    const int64_t last = frame();
    const Bounds timeline = user.Find("Timeline").box;
    user.Drag(timeline.Center(), {timeline.min.x + 1, timeline.Center().y});
    user.Await("the start of the recording", [&] { return frame() < last && position().x == 4; });

    user.Click("Stop");
    EXPECT_EQ(ReadFile(file), before);
    user.Find("Node KillZone");
    user.Press("ctrl+s");
    user.AwaitText("Status", "Saved scenes/main.xml");
    EXPECT_EQ(ReadFile(file), before.substr(0, before.rfind("</Scene>")) + R"(  <Node Name="Floor2" Position="8 -3">
    <Collider2D Size="12 1"/>
    <SpriteRenderer Size="12 1" Tint="#4a5568"/>
  </Node>
  <Node Name="PlatformerCharacter" Tag="Player" Position="4 -5">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Shape="capsule" Size="0.8 1.6"/>
    <Motion2D/>
    <Respawn/>
    <Health/>
    <Hurtbox2D Size="0.8 1.6"/>
    <SpriteRenderer Size="0.8 1.6" Tint="#6eb2e0"/>
    <Script Class="Player"/>
  </Node>
  <Node Name="KillZone" Position="-10 -4">
    <KillZone2D Size="4 1"/>
    <SpriteRenderer Size="4 1" Tint="#d03e42"/>
  </Node>
</Scene>
)");
    const Outcome outcome = user.Quit();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(user.home.Read("config/pinion/editor.xml"), HasSubstr("first game"));
}

TEST(EditorInAWindow, OffersTheWorkBackAfterItIsKilled) {
    XdotoolUser user;
    const std::string project = user.home.Path("game");
    ASSERT_EQ(RunPinion({"new", project}).status, 0);
    const std::string before = user.home.Read("game/scenes/main.xml");
    user.Start({"edit", project});
    user.Click("Node Player");
    user.Fill("Node.Name", "Fox");
    user.Await("the recovery file", [&] {
        return user.Sees("Node Fox") && std::filesystem::exists(user.home.Path("state/pinion/recovery")) &&
               !Folder(user.home.Path("state/pinion/recovery")).List().empty();
    });
    user.program->Finish(SIGKILL);
    EXPECT_EQ(user.home.Read("game/scenes/main.xml"), before);

    user.Start({"edit", project});
    user.AwaitText("Dialog", "Unsaved work was found");
    user.Click("Recover");
    user.Find("Node Fox");
    user.Press("ctrl+s");
    user.AwaitText("Status", "Saved scenes/main.xml");
    EXPECT_EQ(user.home.Read("game/scenes/main.xml"), std::string(before).replace(before.find("Player"), 6, "Fox"));
    EXPECT_EQ(user.Quit().status, 0);
    EXPECT_TRUE(Folder(user.home.Path("state/pinion/recovery")).List().empty());
}

TEST(EditorInAWindow, ShortcutsFollowTheLayoutAndPlayDoesNot) {
    XdotoolUser user;
    user.home.Write("game/project.xml", R"(<Project Version="1" Start="main.xml"><Input>
        <Button Name="Up" Keys="W"/></Input></Project>)");
    user.home.Write("game/main.xml", R"(<Scene Version="1"><Node Name="Hero"><Script Class="Hero"/></Node></Scene>)");
    user.home.Write("game/hero.as", R"(class Hero : Script { void Update(float dt) {
        if (input.Pressed("Up") && input.Prompt("Up") == "Z") node.Position = Vec2(0, -7); } })");
    user.SetKeyboardLayout("fr");
    user.Start({"edit", user.home.Path("game")});
    user.Click("Node Hero");
    user.FillVector("Node.Position", "8", "3");
    user.AwaitText("Node.Position", "8 3");
    // X11's key 25 is where a US keyboard has W, and a French one Z.
    user.Press("ctrl+25");
    user.AwaitText("Node.Position", "8 0");
    user.Click("Play");
    user.Click("Live Hero");
    user.Click("Panel Game");
    user.Press("25");
    user.AwaitText("Position", "0 -7");
}

TEST(EditorWithNoDisplay, SaysSoAndBarePinionPrintsHelp) {
    const Outcome bare = RunPinion({});
    EXPECT_EQ(bare.status, 0);
    EXPECT_THAT(bare.out, HasSubstr("edit"));
    const Outcome edit = RunPinion({"edit", PINION_SOURCE_DIR "/templates/empty"});
    EXPECT_EQ(edit.status, 1);
    EXPECT_THAT(edit.err, HasSubstr("the editor needs a display: DISPLAY is not set"));
}

} // namespace
} // namespace pinion::test
