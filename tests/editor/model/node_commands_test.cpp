#include "editor/model/editing.h"

namespace pinion::editor {
namespace {

using test::ErrorOf;
using testing::HasSubstr;
using NodeCommands = Editing;

TEST_F(NodeCommands, NewNodesFollowTheFilesLayoutAndEncoding) {
    const Encoding utf16{"UTF-16LE", true};
    folder.Write("main.xml", EncodeText("<Scene>\r\n\t<!-- é -->\r\n\t<Node Name='A'/> <!-- a -->\r\n</Scene>", utf16));
    Reopen();
    AddPreset(*scene, {Key("A")}, ListPresets().at(1), Vec2{2, 3});
    scene->Save();
    EXPECT_EQ(folder.Read("main.xml"), EncodeText("<Scene>\r\n\t<!-- é -->\r\n\t<Node Name='A'>\r\n"
                                                  "\t\t<Node Name=\"KillZone\" Position=\"2 3\">\r\n"
                                                  "\t\t\t<KillZone2D Size=\"4 1\"/>\r\n"
                                                  "\t\t\t<SpriteRenderer Size=\"4 1\" Tint=\"#d03e42\"/>\r\n"
                                                  "\t\t</Node>\r\n\t</Node> <!-- a -->\r\n</Scene>",
                                                  utf16));
}

TEST_F(NodeCommands, EveryPresetPassesTheCheckAndBringsItsFiles) {
    Open("");
    for (const Preset& preset : ListPresets()) AddPreset(*scene, {}, preset);
    EXPECT_EQ(scene->Tree().top.size(), 7U);
    EXPECT_EQ(Problems(), "");
    EXPECT_THAT(folder.Read("presets/moving_platform_clip.xml"), HasSubstr("<Clip"));
}

TEST_F(NodeCommands, DroppedFilesBecomeNodesInOneStepEach) {
    folder.Write("art/old_tree.png", "");
    Open("");
    DropAsset(*scene, {}, "knight.xml", Vec2{1, 2});
    DropAsset(*scene, {}, "knight.xml");
    DropAsset(*scene, {DropAsset(*scene, {}, "art/old_tree.png")}, "lever.as");
    EXPECT_EQ(Text(), Whole(R"(
  <Node Prefab="knight.xml" Position="1 2"/>
  <Node Name="Knight2" Prefab="knight.xml"/>
  <Node Name="OldTree">
    <SpriteRenderer Texture="art/old_tree.png"/>
    <Script Class="Lever"/>
  </Node>)"));
    EXPECT_THAT(ErrorOf([&] { DropAsset(*scene, {}, "main.xml"); }), HasSubstr("cannot go into a scene"));
    for (int i = 0; i < 4; i++) EXPECT_TRUE(scene->Undo());
    EXPECT_FALSE(scene->Modified());
}

TEST_F(NodeCommands, ANewScriptCompilesOrIsNotLeftBehind) {
    const NodeKey node = AddNode(Open(""), {});
    CreateScript(*project, "scripts/big_door.as");
    AttachScript(*scene, {node}, "scripts/big_door.as");
    EXPECT_EQ(View("Node", "Script", "Class").text, "BigDoor");
    folder.Write("helper.as", "class Helper {}");
    project->FilesChanged({"helper.as"});
    EXPECT_THAT(ErrorOf([&] { CreateScript(*project, "scripts/helper.as"); }), HasSubstr("is taken"));
    EXPECT_EQ(Problems(), "");
}

TEST_F(NodeCommands, ReparentingKeepsThePoseInTheWorldAndTheKeys) {
    Open(R"(
  <Node Name="A" Position="10 0" Rotation="90" Scale="2 2"/>
  <Node Name="B" Position="10 4">
    <Node Name="C"/>
  </Node>)");
    const std::string before = Text();
    const NodeKey c = Key("C");
    MoveNodes(*scene, {Key("B"), c}, {Key("A")});
    EXPECT_THAT(Text(), HasSubstr(R"(    <Node Name="B" Position="2 0" Rotation="-90" Scale="0.5 0.5">)"));
    EXPECT_EQ(Key("/A/B/C"), c);
    EXPECT_THAT(ErrorOf([&] { MoveNodes(*scene, {Key("A")}, {c}); }), HasSubstr("into itself"));
    MoveNodes(*scene, {Key("B")}, {});
    EXPECT_EQ(Text(), before);
    MoveNodes(*scene, {Key("B")}, {NodeKey::None, Key("A")});
    EXPECT_EQ(scene->Tree().nodes.front().Label(), "B");
}

TEST_F(NodeCommands, AMovedNodeTakesItsCommentsAlong) {
    const std::string nodes = R"(
  <!-- heading -->

  <!-- about A -->
  <!-- and more -->
  <Node Name="A"/> <!-- after A -->
  <Node Name="B"/> <!-- after B -->
  <Node Name="C"/>)";
    Open(nodes);
    MoveNodes(*scene, {Key("A"), Key("C")}, {Key("B")});
    EXPECT_EQ(Text(), Whole(R"(
  <!-- heading -->

  <Node Name="B">
    <!-- about A -->
    <!-- and more -->
    <Node Name="A"/> <!-- after A -->
    <Node Name="C"/>
  </Node> <!-- after B -->)"));
    MoveNodes(*scene, {Key("A"), Key("C")}, {});
    EXPECT_THAT(Text(), testing::EndsWith(R"(
  <Node Name="B"/> <!-- after B -->
  <!-- about A -->
  <!-- and more -->
  <Node Name="A"/> <!-- after A -->
  <Node Name="C"/>
</Scene>
)"));
    DeleteNodes(*scene, {Key("A")});
    EXPECT_THAT(Text(), HasSubstr("<!-- about A -->"));
}

constexpr std::string_view kLinkedNodes = R"(
  <Node Name="Door"/>
  <Node Name="Lever">
    <Script Class="Lever" Target="../Door" Note="../Door">
      <Others>
        <Item>/Door</Item> <!-- kept -->
        <Item>../Room</Item>
      </Others>
    </Script>
    <Label Text="{{Door/x}} {Door/Node.Name}!"/>
  </Node>
  <Node Name="Room"/>)";

TEST_F(NodeCommands, ReferencesFollowARenameAndAMove) {
    Open(kLinkedNodes);
    RenameNode(*scene, Key("Door"), "Gate");
    MoveNodes(*scene, {Key("Gate")}, {Key("Room")});
    EXPECT_EQ(View("Lever", "Lever", "Target").text, "../Room/Gate");
    EXPECT_EQ(View("Lever", "Lever", "Note").text, "../Door");
    EXPECT_THAT(View("Lever", "Lever", "Others").items, testing::ElementsAre("/Room/Gate", "../Room"));
    EXPECT_EQ(View("Lever", "Label", "Text").text, "{{Door/x}} {Room/Gate/Node.Name}!");
    MoveNodes(*scene, {Key("Lever")}, {Key("Gate")});
    EXPECT_EQ(View("Lever", "Lever", "Target").text, "..");
    EXPECT_THAT(Text(), HasSubstr("<!-- kept -->"));
    EXPECT_EQ(Problems(), "");
    for (int i = 0; i < 3; i++) scene->Undo();
    EXPECT_EQ(Text(), Whole(kLinkedNodes));
}

TEST_F(NodeCommands, AnEditThatNoPathCouldSurviveIsRefused) {
    Open(kLinkedNodes);
    EXPECT_THAT(ErrorOf([&] { RenameNode(*scene, Key("Door"), ""); }), HasSubstr("needs a path"));
    EXPECT_THAT(ErrorOf([&] { RenameNode(*scene, Key("Door"), "a/b"); }), HasSubstr("reads as a path"));
    EXPECT_EQ(Text(), Whole(kLinkedNodes));
    EXPECT_EQ(scene->UndoLabel(), "");
}

TEST_F(NodeCommands, CopiesReferToEachOther) {
    Open(kLinkedNodes);
    const NodeKeys copies = DuplicateNodes(*scene, {Key("Lever"), Key("Door")});
    EXPECT_EQ(copies, (NodeKeys{Key("Door2"), Key("Lever2")}));
    EXPECT_EQ(scene->Tree().nodes.at(1).Label(), "Door2");
    EXPECT_EQ(View("Lever2", "Lever", "Target").text, "../Door2");
    EXPECT_EQ(View("Lever", "Lever", "Target").text, "../Door");
    PasteNodes(*scene, {}, CopyNodes(*scene, copies));
    EXPECT_THAT(View("Lever3", "Lever", "Others").items, testing::ElementsAre("/Door3", "../Room"));
    for (const char* junk : {"", "hello", "<Node", "<Health/>", "<?xml"}) {
        EXPECT_THAT(ErrorOf([&] { PasteNodes(*scene, {}, junk); }), HasSubstr("the clipboard holds"));
    }
}

TEST_F(NodeCommands, MakingAPrefabLeavesAnInstance) {
    folder.Write("migrations.xml",
                 R"(<Migrations><Step Number="1"><RenameScript From="Old" To="Idler"/></Step></Migrations>)");
    Open("\n  <Node Name=\"Box\" Position=\"1 2\">\n    <!-- c -->\n    <Health Max=\"3\"/>\n  </Node>");
    const NodeKey box = Key("Box");
    EXPECT_THAT(ErrorOf([&] { MakePrefab(*scene, box, "knight.xml"); }), HasSubstr("already"));
    MakePrefab(*scene, box, "prefabs/box.xml");
    EXPECT_EQ(folder.Read("prefabs/box.xml"), R"(<Prefab Version="1" Migration="1">
  <Node Name="Box">
    <!-- c -->
    <Health Max="3"/>
  </Node>
</Prefab>
)");
    EXPECT_THAT(Text(), HasSubstr(">\n  <Node Name=\"Box\" Prefab=\"prefabs/box.xml\" Position=\"1 2\"/>\n</Scene>"));
    EXPECT_EQ(Key("Box"), box);
    EXPECT_EQ(View("Box", "Health", "Max").origin, Origin::Prefab);
}

TEST_F(NodeCommands, InheritedNodesTakeChildrenButStayPut) {
    Open("\n  <Node Prefab=\"knight.xml\"/>");
    const NodeKey sword = Key("Sword");
    EXPECT_THAT(ErrorOf([&] { DeleteNodes(*scene, {sword}); }), HasSubstr("comes from a prefab"));
    EXPECT_THAT(ErrorOf([&] { RenameNode(*scene, sword, "Axe"); }), HasSubstr("comes from a prefab"));
    const NodeKey glow = AddNode(*scene, {sword}, "Glow");
    EXPECT_EQ(Key("/Knight/Arm/Sword/Glow"), glow);
    EXPECT_EQ(Key("Sword"), sword);
    DeleteNodes(*scene, {glow});
    EXPECT_FALSE(scene->Modified());
}

TEST_F(NodeCommands, APrefabKeepsOneTopNodeAndCannotHoldItself) {
    folder.Write("squad.xml", R"(<Prefab><Node Name="Squad"><Node Prefab="knight.xml"/></Node></Prefab>)");
    Reopen("knight.xml");
    EXPECT_THAT(ErrorOf([&] { DeleteNodes(*scene, {Key("Knight")}); }), HasSubstr("exactly one node"));
    EXPECT_THAT(ErrorOf([&] { AddInstance(*scene, {}, "squad.xml"); }), HasSubstr("include itself"));
    EXPECT_THAT(ErrorOf([&] { PasteNodes(*scene, {}, "<Node Prefab='knight.xml'/>"); }), HasSubstr("include itself"));
    const NodeKey added = AddNode(*scene, {}, "Hat");
    EXPECT_EQ(Key("/Knight/Hat"), added);
}

} // namespace
} // namespace pinion::editor
