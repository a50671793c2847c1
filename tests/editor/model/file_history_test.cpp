#include "editor/model/clip/clip_document.h"
#include "editor/model/editing.h"
#include "editor/model/files/file_commands.h"
#include "editor/model/project_bytes.h"

#include <filesystem>
#include <numeric>
#include <random>

namespace pinion::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using FileSteps = Editing;

std::string Described(const XmlElement& element) {
    const auto place = [](SourcePosition at, TextRange a, TextRange b) {
        return fmt::format("@{}:{} {} {} {} {} ", at.line, at.column, a.begin, a.end, b.begin, b.end);
    };
    std::string text =
        fmt::format("<{} {} {}", element.name, element.text, place(element.position, element.range, element.content));
    for (const XmlAttribute& each : element.attributes)
        text.append(each.name).append(each.value).append(place(each.position, each.range, each.valueRange));
    for (const XmlElement& child : element.children) text += Described(child);
    return text + '>';
}

std::string Described(const SceneTree& tree) {
    std::string text;
    const auto add = [&](SourcePosition at) { text += fmt::format(" {}:{}:{}", at.file.View(), at.line, at.column); };
    for (const SceneNode& node : tree.nodes) {
        text += fmt::format("\n{} {} {} {} {} {}", node.Label(), node.parent, node.data->key, node.prefab.View(),
                            node.inherited, node.element != nullptr);
        add(node.data->source);
        for (const ComponentTemplate& component : node.data->components) {
            add(component.position);
            for (const FieldValue& value : component.fields) add(value.position);
            for (const Extra& extra : component.extras) add(extra.position);
        }
    }
    return text;
}

TEST_F(FileSteps, AnyRunOfCommandsOnFilesAndNodesIsUndoneAndRedoneByteForByte) {
    folder.Write("guard.xml", "<Prefab><Node Name='Guard'><Health/><Node Name='Eye'/></Node></Prefab>");
    folder.Write("art/a.png", "a");
    state.Write("in/b.png", "b");
    Open("<Node Name='A'><Image Texture='art/a.png'/></Node><Node Name='é'/> <Node Prefab='knight.xml'>\r\n"
         "<Health Max='2'/><Node Name='Arm'><Node Name='Ring'/></Node></Node>\n<Node Prefab='guard.xml'/>");
    FileHistory& history = project->History();
    std::mt19937 random(1);
    const auto among = [&](const auto& items) { return items[random() % items.size()]; };
    const auto snapshot = [&] {
        // What is read again in part must be as if it were read whole.
        const XmlDocument whole(scene->Xml().Bytes(), Name(scene->Path()));
        EXPECT_EQ(Described(scene->Xml().Root()), Described(whole.Root()));
        std::vector<uint64_t> keys(CountNodeElements(whole.Root()));
        std::iota(keys.begin(), keys.end(), 1);
        EXPECT_EQ(Described(scene->Tree()), Described(ExpandScene(project->Assets(), whole, keys)));
        return std::tuple(ProjectBytes(project->Files()), scene->Path(), scene->Xml().Bytes());
    };
    const auto command = [&](int number) {
        const std::string file = among(project->Files().List());
        const std::string xml = among(project->Files().List(".xml"));
        const NodeKey node = among(scene->Tree().nodes).key;
        switch (random() % 12) {
        case 0: history.Move(file, fmt::format("f{}/", number % 3)); break;
        case 1: history.Move(xml, fmt::format("n{}.xml", number)); break;
        case 2: history.Move(project::FolderPart(file), fmt::format("d{}", number)); break;
        case 3: DuplicateFile(*project, file.ends_with(".as") ? xml : file); break;
        case 4: return file.ends_with(".png") ? TrashFile(*project, file) : RenameNode(*scene, node, "Ünï");
        case 5: ImportFiles(*project, {state.Path("in")}); break;
        case 6: return MakePrefab(*scene, node, fmt::format("p{}.xml", number));
        case 7: return ChangePrefab(*scene, {node}, xml);
        case 8: AddPreset(*scene, {}, among(ListPresets())); break;
        case 9: DuplicateNodes(*scene, {node}); break;
        case 10: return MoveNodes(*scene, {node}, {among(scene->Tree().nodes).key});
        default: return SetFields(*scene, {{{node, kNodeItself, "Position"}, fmt::format("{} 1", number)}});
        }
    };
    size_t steps = 0;
    for (int round = 0; round < 6; round++) {
        SCOPED_TRACE(round);
        std::vector states = {snapshot()};
        for (int i = 0; i < 20; i++) {
            const std::string refusal = test::ErrorOf([&] { command(round * 100 + i); });
            const auto now = snapshot();
            if (refusal != "no error") {
                ASSERT_EQ(now, states.back()) << refusal;
            }
            if (now != states.back()) states.push_back(now);
        }
        steps += states.size();
        for (const bool back : {true, false, true}) {
            for (size_t i = 1; i < states.size(); i++) {
                const std::string label(history.NextLabel(scene.get(), back));
                ASSERT_TRUE(history.Travel(scene.get(), back));
                ASSERT_EQ(snapshot(), states[back ? states.size() - 1 - i : i]) << label;
            }
            ASSERT_FALSE(history.Travel(scene.get(), back));
        }
    }
    EXPECT_GT(steps, 50U);
}

TEST_F(FileSteps, ImportsGoWithTheirKindAndReplaceNothing) {
    folder.Write("sprites/hero.png", "old");
    for (const char* name : {"hero.png", "jump.wav", "cave.tmx", "pack/a/b.png"}) state.Write(name, name);
    Reopen();
    EXPECT_THAT(ImportFiles(*project, {state.Path("hero.png"), state.Path("jump.wav"), state.Path("pack/")}),
                ElementsAre("sprites/hero2.png", "sounds/jump.wav", "sprites/pack/a/b.png"));
    EXPECT_THAT(ImportFiles(*project, {state.Path("hero.png")}), ElementsAre("sprites/hero2.png"));
    EXPECT_THAT(ImportFiles(*project, {state.Path("hero.png"), state.Path("cave.tmx")}),
                ElementsAre("maps/hero.png", "maps/cave.tmx"));
    EXPECT_EQ(folder.Read("sprites/hero.png"), "old");
    EXPECT_THAT(test::ErrorOf([&] {
                    ImportFiles(*project, {state.Path("jump.wav"), state.Path("no.png")}, "x");
                }),
                HasSubstr("no.png"));
    EXPECT_FALSE(project->Files().Exists("x/jump.wav"));
}

TEST_F(FileSteps, AnImportedMapKeepsItsOwnPictures) {
    folder.Write("maps/tiles.png", "old");
    state.Write("tiles.png", "new");
    state.Write("cave.tsx", R"(<tileset><image source="tiles.png"/></tileset>)");
    state.Write("maps/hill.tsx", R"(<tileset><image source="../art/grass.png"/></tileset>)");
    state.Write("art/grass.png", "grass");
    Reopen();
    for (int round = 0; round < 2; round++) {
        EXPECT_THAT(ImportFiles(*project, {state.Path("tiles.png"), state.Path("cave.tsx")}),
                    ElementsAre("maps/imported/tiles.png", "maps/imported/cave.tsx"));
    }
    EXPECT_THAT(ImportFiles(*project, {state.Path("maps"), state.Path("art")}),
                ElementsAre("maps/hill.tsx", "art/grass.png"));
}

TEST_F(FileSteps, TheTrashKeepsUnsavedEditsAndOutlivesTheEditor) {
    AddNode(Reopen("knight.xml"), {}, "Late");
    TrashFile(*project, "knight.xml");
    EXPECT_TRUE(scene->Removed());
    Reopen();
    ASSERT_EQ(ListTrash(project->Files()).size(), 1U);
    RestoreFile(*project, ListTrash(project->Files())[0]);
    EXPECT_THAT(folder.Read("knight.xml"), HasSubstr("Late"));
}

TEST_F(FileSteps, AnUndonePrefabStaysOnlyWhileItIsNamedOrChanged) {
    Open("\n<Node Name='A'/>");
    MakePrefab(*scene, Key("A"), "a.xml");
    scene->Save();
    scene->Undo();
    EXPECT_TRUE(project->Files().Exists("a.xml")) << "the saved scene needs it";
    scene->Save();
    EXPECT_FALSE(project->Files().Exists("a.xml"));
    scene->Redo();
    folder.Write("a.xml", folder.Read("a.xml") + "<!-- mine -->");
    scene->Undo();
    EXPECT_TRUE(project->Files().Exists("a.xml"));
}

TEST_F(FileSteps, AnOpenFileFollowsARenameOnDisk) {
    folder.Write("a.xml", "<Clip/>");
    Reopen();
    const ClipDocument clip(*project, "a.xml");
    std::filesystem::rename(folder.Path("a.xml"), folder.Path("b.xml"));
    project->FilesChanged({"a.xml", "b.xml"});
    EXPECT_EQ(clip.Path() + clip.Conflict(), "b.xml");
}

TEST_F(FileSteps, AnInstanceOfAnotherPrefabKeepsWhatStillApplies) {
    folder.Write("guard.xml", "<Prefab><Node Name='Guard'><Health/></Node></Prefab>");
    Open(R"(<Node Prefab="knight.xml"><Health Max="2"/><Collider2D Size="5 5"/><Lifetime/><Node Name="Eye" Tag="x"/>)"
         R"(<Node Name="Arm"><Node Name="Ring"/></Node></Node>)");
    ChangePrefab(*scene, {Key("Knight")}, "guard.xml");
    EXPECT_EQ(Text(), Whole(R"(<Node Name="Knight" Prefab="guard.xml"><Health Max="2"/><Lifetime/>)"
                            R"(<Node Name="Arm"><Node Name="Ring"/></Node></Node>)"));
}

TEST_F(FileSteps, ClipsFollowNodesThatAreRenamedAndMoved) {
    const auto clip = [](std::string_view path) {
        return fmt::format("<Clip><Property Node='{}' Field='Rotation'><Key Time='0' Value='1'/></Property></Clip>",
                           path);
    };
    folder.Write("swing.xml", clip("Arm/Sword"));
    folder.Write("moves.xml", "<Controller Sprite='Arm'><State Name='A' Clip='swing.xml'/></Controller>");
    Open("<Node Name='Hero'><Animator Controller='moves.xml'/><Node Name='Arm'><Node Name='Sword'/></Node></Node>");
    RenameNode(*scene, Key("Arm"), "Hand");
    EXPECT_EQ(Problems(), "");
    EXPECT_EQ(project->Unsaved().at("swing.xml"), clip("Hand/Sword"));
    MoveNodes(*scene, {Key("Sword")}, {Key("Hero")});
    EXPECT_THAT(scene->Save(), ElementsAre("moves.xml", "swing.xml"));
    EXPECT_EQ(folder.Read("swing.xml"), clip("Sword"));
    EXPECT_TRUE(scene->Undo() && scene->Undo());
    scene->Save();
    EXPECT_EQ(folder.Read("swing.xml"), clip("Arm/Sword"));

    // Another Animator still needs the old name, until its prefab is renamed too.
    folder.Write("other.xml", "<Scene><Node Prefab='knight.xml'><Animator Clip='swing.xml'/></Node></Scene>");
    RenameNode(*scene, Key("Sword"), "Axe");
    scene->Save();
    EXPECT_EQ(folder.Read("swing.xml"), clip("Arm/Sword"));
    Reopen("knight.xml");
    RenameNode(*scene, Key("Sword"), "Axe");
    scene->Save();
    EXPECT_EQ(folder.Read("swing.xml"), clip("Arm/Axe"));
}

} // namespace
} // namespace pinion::editor
