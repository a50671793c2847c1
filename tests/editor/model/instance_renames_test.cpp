#include "editor/model/editing.h"

namespace pinion::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using PrefabRenames = Editing;

constexpr std::string_view kKnightsInUse = R"(<Scene>
  <Node Prefab="knight.xml">
    <Node Name="Arm"><Node Name="Sword" Tag="Arm"/></Node>
    <Node Name="Eye" Tag="Left"/>
  </Node>
  <Node Name="Squad" Prefab="squad.xml"><Node Name="Chief"><Node Name="Arm" Rotation="5"/></Node></Node>
  <Node Name="Arm">
    <Script Class="Lever" Target="../Knight/Arm/Sword" Note="Knight/Arm">
      <Others><Item>/Squad/Chief/Arm</Item><Item>/Arm</Item></Others>
    </Script>
    <Label Text="{Knight/Arm/Node.Name}"/>
  </Node>
</Scene>)";
constexpr std::string_view kSquadOfKnights =
    R"(<Prefab><Node><Node Name="Chief" Prefab="knight.xml"><Node Name="Arm" Tag="t"/></Node></Node></Prefab>)";

TEST_F(PrefabRenames, ReachOverridesAndReferencesInOtherFilesWhenSaved) {
    folder.Write("main.xml", kKnightsInUse);
    folder.Write("squad.xml", kSquadOfKnights);
    folder.Write("plain.xml", R"(<Scene><Node Prefab="knight.xml"/></Scene>)");
    Reopen("knight.xml");
    ASSERT_EQ(Problems(), "");
    RenameNode(*scene, Key("Arm"), "Hand");
    RenameNode(*scene, Key("Eye[0]"), "LeftEye");
    RenameNode(*scene, Key("Knight"), "Lord");
    EXPECT_THAT(scene->Save(), ElementsAre("main.xml", "squad.xml"));
    EXPECT_EQ(folder.Read("main.xml"), R"(<Scene>
  <Node Prefab="knight.xml">
    <Node Name="Hand"><Node Name="Sword" Tag="Arm"/></Node>
    <Node Name="LeftEye" Tag="Left"/>
  </Node>
  <Node Name="Squad" Prefab="squad.xml"><Node Name="Chief"><Node Name="Hand" Rotation="5"/></Node></Node>
  <Node Name="Arm">
    <Script Class="Lever" Target="../Lord/Hand/Sword" Note="Knight/Arm">
      <Others><Item>/Squad/Chief/Hand</Item><Item>/Arm</Item></Others>
    </Script>
    <Label Text="{Lord/Hand/Node.Name}"/>
  </Node>
</Scene>)");
    EXPECT_EQ(Problems(), "");

    while (scene->Undo()) {
    }
    scene->Save();
    EXPECT_EQ(folder.Read("main.xml"), kKnightsInUse);
    EXPECT_EQ(folder.Read("squad.xml"), kSquadOfKnights);
}

TEST_F(PrefabRenames, AnOpenFileWithEditsTakesThemAsAStepAndStaysUnsaved) {
    AddNode(Open(R"(<Node Prefab="knight.xml"><Node Name="Arm" Tag="Long"/></Node>)"), {}, "Mine");
    const std::string onDisk = folder.Read("main.xml");
    SceneDocument prefab(*project, "knight.xml");
    RenameNode(prefab, FindNode(prefab.Tree(), "Arm").key, "Hand");
    EXPECT_THAT(prefab.Save(), ElementsAre("main.xml"));
    EXPECT_EQ(folder.Read("main.xml"), onDisk);
    EXPECT_TRUE(Node("Hand").inherited);
    EXPECT_EQ(Node("Hand").data->tag, "Long");
    scene->Undo();
    EXPECT_THAT(Text(), testing::AllOf(HasSubstr("Mine"), HasSubstr("Arm")));
}

} // namespace
} // namespace pinion::editor
