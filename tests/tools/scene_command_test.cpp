#include "tools/program.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class SceneCommand : public testing::Test {
protected:
    SceneCommand() {
        folder.Write("project.xml", R"(<Project Start="scenes/main.xml"/>)");
        folder.Write("guard.as", "class Guard : Script { [Export] float Speed; [Export] array<Vec2> Route;"
                                 "[Export] Node@ Post; }");
        folder.Write("coin.xml", R"(<Prefab><Node Name="Coin"><Pickup2D/></Node></Prefab>)");
        folder.Write("scenes/main.xml", "<Scene>\n  <!-- hero -->\n  <Node Name=\"Player\"/>\n</Scene>\n");
    }

    Outcome Scene(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin() + 1, folder.Path("scenes/main.xml"));
        arguments.insert(arguments.begin(), "scene");
        return RunPinion(arguments);
    }
    void Do(const std::vector<std::string>& arguments) const {
        const Outcome outcome = Scene(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out + outcome.err, "");
    }

    TempFolder folder;
};

TEST_F(SceneCommand, EditsAsTheEditorDoes) {
    Do({"add-comp", "player", "motion2d", "maxspeed=7", "MODE=TOPDOWN"});
    Do({"add-node", "Player/Sword", "Position=-0.8, 0"});
    Do({"add-comp", "Sword", "Script", "Speed=2", "Route=1 2", "class=guard", "Route=3 4"});
    Do({"add-node", "/", "Gold", "--prefab", "coin.xml"});
    Do({"add-node", "Pit", "--preset", "kill_zone"});
    Do({"set", "Gold", "Tag=Loot", "Pickup2D.Size=2 2"});
    Do({"set", "Sword", "Guard", "Speed=3"});
    Do({"remove", "Player", "Motion2D.MaxSpeed"});
    Do({"remove", "Pit", "SpriteRenderer"});
    EXPECT_EQ(Scene({"tree"}).out,
              "Player: RigidBody2D, Motion2D\n  Sword: Script Guard\nGold (coin.xml): Pickup2D\nPit: KillZone2D\n");
    Do({"remove", "Pit"});
    EXPECT_EQ(folder.Read("scenes/main.xml"), R"(<Scene>
  <!-- hero -->
  <Node Name="Player">
    <RigidBody2D Type="kinematic"/>
    <Motion2D Mode="topDown"/>
    <Node Name="Sword" Position="-0.8 0">
      <Script Class="Guard" Speed="3">
        <Route>
          <Item>1 2</Item>
          <Item>3 4</Item>
        </Route>
      </Script>
    </Node>
  </Node>
  <Node Name="Gold" Prefab="coin.xml" Tag="Loot">
    <Pickup2D Size="2 2"/>
  </Node>
</Scene>
)");
    EXPECT_EQ(RunPinion({"check", folder.Path()}).status, 0);
}

TEST_F(SceneCommand, TakesANameAsAFieldAndFindsWhoseAFieldIs) {
    Do({"add-node", "Name=Wall"});
    Do({"add-node", "Wall", "name=Top", "Tag=Ledge"});
    Do({"add-comp", "Top", "Guard"});
    Do({"add-comp", "Top", "Health"});
    Do({"set", "Top", "Speed=2", "max=3", "Enabled=false"});
    EXPECT_THAT(folder.Read("scenes/main.xml"), HasSubstr(R"(  <Node Name="Wall">
    <Node Name="Top" Tag="Ledge" Enabled="false">
      <Script Class="Guard" Speed="2"/>
      <Health Max="3"/>)"));
    EXPECT_EQ(RunPinion({"scene", "set", folder.Path("coin.xml"), ".", "Tag=Loot"}).err, "");
    EXPECT_THAT(folder.Read("coin.xml"), HasSubstr(R"(<Node Name="Coin" Tag="Loot">)"));
}

TEST_F(SceneCommand, WarnsOnceOfWhatAnEditBreaks) {
    Do({"add-comp", "Player", "Motion2D"});
    const Outcome broken = Scene({"set", "Player", "RigidBody2D.Type=dynamic"});
    EXPECT_EQ(broken.status, 0);
    EXPECT_THAT(broken.err, HasSubstr("scenes/main.xml:5:5: warning: Motion2D needs a kinematic body"));
    Do({"add-comp", "Player", "Health"});

    folder.Write("scenes/other.xml", R"(<Scene><Node Prefab="coin.xml"/>
        <Node><Script Class="Guard" Post="/Coin"/></Node></Scene>)");
    EXPECT_EQ(RunPinion({"scene", "set", folder.Path("coin.xml"), "Coin", "Name=Gem"}).out,
              "changed scenes/other.xml\n");
    EXPECT_THAT(RunPinion({"scene", "remove", folder.Path("scenes/other.xml"), "Gem"}).err,
                testing::ContainsRegex("scenes/other.xml:2:[0-9]+: warning: there is no node '/Gem'"));
}

TEST_F(SceneCommand, EditsAFileThatIsInNoProject) {
    std::filesystem::remove(folder.Path("project.xml"));
    folder.Write("scenes/strange.as", "no script at all");
    folder.Write("scenes/gem.xml", R"(<Prefab><Node Name="Gem"><Pickup2D/></Node></Prefab>)");
    Do({"add-comp", "Player", "Motion2D", "MaxSpeed=7"});
    Do({"add-comp", "Player", "Script", "Class=Hero", "Speed=2", "Route=1 2", "Route=3 4"});
    Do({"add-node", "Gold", "--prefab", "gem.xml"});
    const Outcome sprite = Scene({"add-comp", "Gold", "SpriteRenderer", "Texture=art/gold.png"});
    EXPECT_EQ(sprite.status, 0);
    EXPECT_THAT(sprite.err, HasSubstr("warning: SpriteRenderer.Texture: there is no file"));
    EXPECT_EQ(Scene({"add-comp", "Player", "Helth"}).status, 1);
    EXPECT_EQ(Scene({"tree"}).out,
              "Player: RigidBody2D, Motion2D, Script Hero\nGold (gem.xml): Pickup2D, SpriteRenderer\n");
    EXPECT_THAT(folder.Read("scenes/main.xml"), HasSubstr("<Item>1 2</Item>\n        <Item>3 4</Item>"));
    EXPECT_FALSE(std::filesystem::exists(folder.Path("scenes/project.xml")));
    EXPECT_THAT(RunPinion({"scene", "tree", folder.Path("no/such.xml")}).err, HasSubstr("there is no file"));
}

TEST_F(SceneCommand, AMistakeIsNamedAndLeavesTheFile) {
    Do({"add-node", "Wall"});
    Do({"add-comp", "Wall", "Collider2D"});
    Do({"add-comp", "Wall", "SpriteRenderer"});
    const std::string before = folder.Read("scenes/main.xml");
    const auto refused = [&](const std::vector<std::string>& arguments, int status, const char* message) {
        const Outcome outcome = Scene(arguments);
        EXPECT_EQ(outcome.status, status) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    };
    refused({"add-comp", "Playr", "Health"}, 1, "did you mean 'Player'");
    refused({"add-comp", "Player", "Helth"}, 1, "did you mean 'Health'");
    refused({"add-comp", "Player", "Health", "Mx=3"}, 1, "did you mean 'Max'");
    refused({"add-comp", "Player", "Health", "Max=1,5"}, 1, "1,5");
    refused({"add-comp", "Player", "Script", "Class=Gard"}, 1, "did you mean 'Guard'");
    refused({"add-comp", "Player", "Health", "Max"}, 2, "Field=value");
    refused({"add-node", "Player"}, 1, "already");
    refused({"set", "Player", "Health.Max=1"}, 1, "Player has no Health\n");
    refused({"set", "Wall", "Name=Player"}, 1, "already");
    refused({"set", "Wall", "Size=1 1"}, 1, "say which, such as Collider2D.Size");
    refused({"set", "Wall", "Tnit=#ffffff"}, 1, "did you mean 'Tint'");
    refused({"set", "Wall", "Position", "1 1"}, 2, "Field=value");
    refused({"add-node", "Wall", "Top", "Name=Side"}, 2, "two names");
    refused({"remove", "Player", "Node.Positon"}, 1, "did you mean 'Position'");
    EXPECT_EQ(folder.Read("scenes/main.xml"), before);
}

} // namespace
} // namespace pinion::test
