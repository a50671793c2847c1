#include "editor/shell/text_editor.h"
#include "support/headless_user.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class WorkbenchUi : public ::testing::Test, public HeadlessUser {
protected:
    // Such as "A(B C) D".
    std::string Outline(const editor::SceneNode* parent = nullptr) {
        const editor::SceneTree& tree = TheEditor().Scene()->Tree();
        std::string text;
        for (const int index : tree.ChildrenOf(parent)) {
            text.append(text.empty() ? "" : " ").append(tree.At(index).Label());
            if (!tree.At(index).children.empty()) text += fmt::format("({})", Outline(&tree.At(index)));
        }
        return text;
    }
    void DropOn(const std::string& dragged, const std::string& row, float height) {
        const Bounds box = Find(row).box;
        Drag(Find(dragged).box.Center(), {box.Center().x, Lerp(box.min.y, box.max.y, height)});
    }
};

TEST_F(WorkbenchUi, TheHierarchyReparentsReordersAndRenames) {
    StartOn("<Node Name='A'/>\n<Node Name='B'/>\n<Node Name='C'/>\n<Node Name='D'/>\n");
    DropOn("Node D", "Node A", 0.1F);
    EXPECT_EQ(Outline(), "D A B C");
    Click("Node B");
    SetKey("shift", true);
    Click("Node C");
    SetKey("shift", false);
    DropOn("Node B", "Node D", 0.5F);
    EXPECT_EQ(Outline(), "D(B C) A");
    DropOn("Node D", "Node C", 0.5F);
    EXPECT_EQ(Outline(), "D(B C) A");
    DropOn("Node A", "Node D", 0.9F);
    EXPECT_EQ(Outline(), "D(A B C)");
    Press("Down");
    Press("F2");
    Type("Дверь ##1 %s");
    Press("Return");
    DropOn("Node Дверь ##1 %s", "Below the nodes", 0.5F);
    Press("ctrl+Up");
    EXPECT_EQ(Outline(), "Дверь ##1 %s D(A C)");
}

TEST_F(WorkbenchUi, CopiesDuplicatesDeletesAndMakesAPrefab) {
    StartOn("<Node Name='Cart'><Node Name='Wheel'/></Node>\n");
    Click("Node Wheel");
    Press("ctrl+d");
    Press("ctrl+x");
    Click("Node Cart");
    Press("ctrl+v");
    EXPECT_EQ(Outline(), "Cart(Wheel) Wheel2");
    Press("Delete");
    ClickAt(Find("Node Cart").box.Center(), kRight);
    Choose({"Make Prefab…", "Create"});
    EXPECT_THAT(Nodes(), HasSubstr("prefabs/cart.xml"));
    EXPECT_EQ(Outline(), "Cart(Wheel)");
    Click("Open");
    EXPECT_EQ(TheEditor().Scene()->Path(), "prefabs/cart.xml");
}

TEST_F(WorkbenchUi, TheHierarchyDrawsOnlyWhatIsInViewAndSearchesAll) {
    std::string nodes;
    for (int i = 0; i < 500; i++) nodes += fmt::format("<Node Name='N{}'/>\n", i);
    StartOn(nodes + "<Node Name='Cave'><Node Name='Bat'><Health/></Node></Node>\n");
    EXPECT_FALSE(Sees("Node N100"));
    Fill("Search nodes", "health");
    EXPECT_TRUE(Sees("Node Cave") && Sees("Node Bat") && !Sees("Node N0"));
}

TEST_F(WorkbenchUi, AsksBeforeUnsavedWorkIsLost) {
    StartOn("");
    Choose({"Create", "Block"});
    application->RequestQuit();
    Click("Cancel");
    EXPECT_FALSE(application->Finished());
    Press("ctrl+w");
    Click("Don't Save");
    EXPECT_EQ(TheEditor().Scene(), nullptr);
    Press("ctrl+o");
    Press("Return");
    EXPECT_EQ(Outline(), "");
    Choose({"Create", "Sprite"});
    Press("ctrl+q");
    Click("Save");
    EXPECT_TRUE(application->Finished());
    EXPECT_THAT(home.Read("game/main.xml"), HasSubstr("SpriteRenderer"));
}

TEST_F(WorkbenchUi, WorkThatWasGivenUpIsNotOfferedBack) {
    StartOn("");
    Choose({"Create", "Block"});
    Start("game");
    Click("Recover");
    EXPECT_EQ(Outline(), "Block");
    Choose({"File", "Close Project", "Don't Save"});
    Click("game");
    Find("Scene view");
    EXPECT_FALSE(Sees("Dialog"));
    EXPECT_EQ(Outline(), "");
}

TEST_F(WorkbenchUi, AChangeOnDiskIsTakenOrOfferedAsAChoice) {
    StartOn("");
    home.Write("game/main.xml", "<Scene>\n<Node Name='Theirs'/>\n</Scene>");
    Find("Node Theirs");
    Choose({"Create", "Block"});
    home.Write("game/main.xml", "<Scene>\n<Node Name='Again'/>\n</Scene>");
    Click("Load the File");
    EXPECT_EQ(Outline(), "Again");
    Press("ctrl+z");
    EXPECT_EQ(Outline(), "Theirs Block");
}

TEST_F(WorkbenchUi, AQuestionAboutAFileFollowsTheFile) {
    StartOn("");
    home.Write("game/main.xml", "<Scene>\n<Node Name=");
    Find("Open as Text");
    EXPECT_FALSE(Sees("Load the File"));
    home.Write("game/main.xml", "<Scene>\n<Node Name='Mended'/>\n</Scene>");
    Await("the question to go", [&] { return !Sees("Dialog"); });
    EXPECT_EQ(Outline(), "Mended");
    EXPECT_THAT(Find("Status").text, HasSubstr("Reloaded main.xml"));

    Choose({"Create", "Block"});
    home.Write("game/main.xml", "<Scene>");
    Find("Open as Text");
    home.Write("game/main.xml", "<Scene/>");
    Click("Load the File");
    std::filesystem::remove(home.Path("game/main.xml"));
    Click("Close It");
    EXPECT_EQ(TheEditor().Scene(), nullptr);
    EXPECT_FALSE(Sees("Dialog"));
}

TEST_F(WorkbenchUi, TextThatIsStillBeingTypedIsNeverLost) {
    const auto typeTag = [this] {
        StartOn("<Node Name='A'/>\n");
        if (Sees("Dialog")) Click("Discard");
        Choose({"Node A", "Node.Tag"});
        Type("Hero");
    };
    for (const std::string chord : {"F5", "shift+F5", "ctrl+p", "ctrl+q", "ctrl+w", "ctrl+o", "ctrl+shift+s"}) {
        typeTag();
        Press(chord);
        ASSERT_FALSE(application->Finished()) << chord;
        ASSERT_NE(TheEditor().Scene(), nullptr) << chord;
        EXPECT_EQ(Nodes(), "<Node Name='A' Tag='Hero'/>\n") << chord;
    }
    typeTag();
    application->RequestQuit();
    Click("Save");
    EXPECT_THAT(home.Read("game/main.xml"), HasSubstr("Hero"));
}

TEST_F(WorkbenchUi, TheClickOrDragThatEndsTypingCountsToo) {
    StartOn("<Node Name='A' Position='-3 0'><SpriteRenderer Size='2 2'/></Node>\n"
            "<Node Name='B' Position='3 0'><SpriteRenderer Size='2 2'/></Node>\n");
    Choose({"Node A", "Node.Tag"});
    Type("First");
    ClickAt(PixelOf({3, 0}));
    EXPECT_EQ(Find("Node B").text, "selected");
    Click("Node.Tag");
    Type("Second");
    Drag(PixelOf({-3, 0}), PixelOf({-2, 1}));
    EXPECT_THAT(Nodes(), HasSubstr("Name='A' Position='-2 1' Tag='First'"));
    EXPECT_THAT(Nodes(), HasSubstr("Name='B' Position='3 0' Tag='Second'"));
}

TEST_F(WorkbenchUi, ScrubbingBringsTheGameToTheFront) {
    StartOn("<Node Name='A'/>\n");
    Press("F5");
    Choose({"Pause", "Tab main.xml"});
    EXPECT_FALSE(Sees("Panel Game"));
    Click("Timeline");
    EXPECT_TRUE(Sees("Panel Game"));
}

TEST_F(WorkbenchUi, MakesScenesAndPrefabsAndSavesAsWithoutReplacingAFile) {
    StartOn("<Node Name='A'/>\n");
    Choose({"Create", "Block"});
    Press("ctrl+shift+s");
    Fill("Answer", "project.xml");
    EXPECT_THAT(Find("Dialog problem").text, HasSubstr("already"));
    Fill("Answer", "levels/two");
    EXPECT_THAT(home.Read("game/levels/two.xml"), HasSubstr("Block"));
    EXPECT_EQ(home.Read("game/main.xml"), "<Scene>\n<Node Name='A'/>\n</Scene>\n");
    Press("ctrl+n");
    Press("Return");
    Press("ctrl+shift+n");
    Type("crate");
    Press("Return");
    EXPECT_EQ(Outline(), "Crate");
    Click("Tab scenes/level.xml");
    EXPECT_EQ(TheEditor().Scene()->Path(), "scenes/level.xml");
}

TEST_F(WorkbenchUi, PanelsRememberTheirSizesAndAnIdleEditorDrawsNothing) {
    StartOn("<Node Name='A'/>\n");
    const Vec2 splitter = Find("Left splitter").box.Center();
    const float width = Find("Panel Hierarchy").box.Size().x;
    Drag(splitter, splitter + Vec2{60, 0});
    Start("game");
    EXPECT_EQ(Find("Panel Hierarchy").box.Size().x, width + 60);
    for (int i = 0; i < 60; i++) Tick();
    for (int i = 0; i < 60; i++) ASSERT_FALSE(Tick());
    size = {800, 500};
    Press("ctrl+a");
    EXPECT_GE(Find("Panel Hierarchy").box.Size().y, 200);
    for (const Vec2 tiny : {Vec2{300, 200}, Vec2{1, 1}}) {
        size = tiny;
        Press("ctrl+a");
    }
}

TEST_F(WorkbenchUi, TheSceneToolsWrapInANarrowPanel) {
    for (const float scale : {1.F, 1.5F}) {
        StartOn("<Node Name='A'/>\n");
        application->preferences.scale = scale;
        application->preferences.snapStep = 0.03125F;
        for (const float width : {640.F, 720.F, 800.F, 1000.F, 1280.F}) {
            size = {width, 720};
            Press("ctrl+a");
            const Bounds view = Find("Scene view").box;
            for (const char* tool : {"Move tool", "Rotate tool", "Scale tool", "Grid switch", "Areas switch",
                                     "HUD switch", "Snap switch", "Snap step", "Frame button"}) {
                const Bounds box = Find(tool).box;
                EXPECT_TRUE(box.min.x >= view.min.x && box.max.x <= view.max.x && box.max.y <= view.min.y)
                    << tool << " at " << width << " px and " << scale;
            }
        }
    }
}

TEST_F(WorkbenchUi, TheButtonsOfPlayWrapInANarrowWindow) {
    StartOn("<Node Name='A'/>\n");
    application->preferences.bottomHeight = 14;
    const auto expectWithin = [this](const Bounds& room, std::initializer_list<const char*> buttons) {
        for (const char* button : buttons) EXPECT_EQ(Find(button).box.Joined(room), room) << button;
    };
    size = {640, 1000};
    for (const float scale : {1.F, 2.F}) {
        application->preferences.scale = scale;
        Press("F5");
        Press("F6");
        Find("Tab Timeline");
        expectWithin({{}, {size.x, Find("Panel Game").box.min.y}}, {"Stop", "Pause", "Step", "Speed"});
        expectWithin(Find("Panel Game").box, {"Shapes", "Trails", "Sound off"});
        expectWithin(Find("Panel Timeline").box, {"First frame", "Last frame"});
        if (scale == 1) expectWithin(Find("Panel Timeline").box, {"Loop"});
        Press("F5");
    }
}

TEST_F(WorkbenchUi, AMalformedSceneShowsItsErrorAndOpensOnceMended) {
    home.SetVariable("PINION_EDITOR", "true");
    home.Write("game/project.xml", "<Project/>");
    home.Write("game/cave.xml", "<Scene>\n<Node>\n</Scene>");
    Start("game/cave.xml");
    EXPECT_THAT(Find("Unreadable").text, HasSubstr("cave.xml:3:1: error: </Scene> does not match"));
    Click("Open at That Line");
    AwaitText("Status", "Opening cave.xml with true");
    home.Write("game/cave.xml", "<Scene>\n<Node Name=>\n</Node></Scene>");
    Await("the next error", [&] { return Find("Unreadable").text.starts_with("cave.xml:2:"); });
    home.Write("game/cave.xml", "<Scene>\n<Node Name='Bat'/>\n</Scene>");
    Find("Node Bat");
    EXPECT_FALSE(TheEditor().Unreadable());
}

TEST_F(WorkbenchUi, SaveAsKeepsADeclaredEncoding) {
    const std::string latin1 = "<?xml version='1.0' encoding='ISO-8859-1'?>\n<Scene><Node Name='Caf\xE9'/></Scene>";
    home.Write("game/old.xml", latin1);
    StartOn("");
    Start("game/old.xml");
    Press("ctrl+shift+s");
    Fill("Answer", "new");
    EXPECT_EQ(home.Read("game/new.xml"), latin1);
}

TEST_F(WorkbenchUi, LettersOfOtherScriptsAreAddedWhenTheyAreNeeded) {
    constexpr ImWchar kAlef = 0x5D0;
    home.Write("game/damaged.ttf", "no font");
    StartOn("<Node Name='中'/>\n");
    EXPECT_EQ(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(kAlef), nullptr);
    Click("Node 中");
    Fill("Node.Name", "א");
    for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) EXPECT_NE(font->FindGlyphNoFallback(kAlef), nullptr);
}

TEST_F(WorkbenchUi, OpensWithAMissingOrBrokenStartScene) {
    home.Write("game/project.xml", "<Project Start='main.xml'/>");
    for (const bool missing : {true, false}) {
        if (!missing) home.Write("game/main.xml", "<Scene><Node></Scene>");
        Start("game");
        EXPECT_EQ(TheEditor().Scene(), nullptr);
        Await("the problem", [&] { return Sees("Panel Problems") && !TheEditor().project.Problems().empty(); });
        EXPECT_THAT(TheEditor().project.Problems().front().Format(), HasSubstr("main.xml"));
    }
}

TEST_F(WorkbenchUi, StartedWithBrokenScriptsTheInspectorHasTheirFieldsAndSaysSo) {
    home.Write("game/door.as", "class Door : Script { [Export] float Speed = 3; }");
    StartOn("<Node Name='A'><Script Class='Door'/></Node>\n");
    Click("Node A");
    EXPECT_FALSE(Sees("Scripts do not compile"));
    application.reset();
    home.Write("game/door.as", "class Door : Script { oops");
    Start("game");
    Click("Node A");
    Find("Scripts do not compile");
    EXPECT_EQ(Find("Script.Speed").text, "3");
    Fill("Script.Speed", "5");
    EXPECT_THAT(Nodes(), HasSubstr("Speed='5'"));
}

TEST_F(WorkbenchUi, PreferencesOfANewerVersionAreLeftAlone) {
    home.Write("editor.xml", "<Editor Version='2'/>");
    StartOn("");
    EXPECT_THAT(Find("Status").text, HasSubstr("editor.xml:1"));
    application.reset();
    EXPECT_EQ(home.Read("editor.xml"), "<Editor Version='2'/>");
}

TEST(EditorPreferences, TheFirstVersionIsRead) {
    const editor::Preferences read = editor::LoadPreferences(PINION_SOURCE_DIR "/tests/formats/1/editor/editor.xml");
    EXPECT_EQ(read,
              (editor::Preferences{
                  {1600, 900}, 1.5F, 20, 25, 9, 12, false, false, false, 0.5F, {{"/games/café", "scenes/cave.xml"}}}));
}

TEST_F(WorkbenchUi, TheLauncherCopiesAnExampleAndOpensByBrowsing) {
    Start();
    Choose({"The guide", "Create Project"});
    Find("Tab contents.xml");
    Choose({"File", "Close Project", "New Project…"});
    Fill("Project name", "guide");
    EXPECT_THAT(Find("Dialog problem").text, HasSubstr("is not empty"));
    Choose({"Cancel", "Forget guide"});
    EXPECT_TRUE(application->preferences.recent.empty());
    Choose({"Open Project…", "Open"});
    EXPECT_THAT(Find("Dialog problem").text, HasSubstr("project.xml"));
    Click("guide");
    Find("Tab contents.xml");
}

TEST(TextEditor, GetsThePlaceAsItExpectsAndNeverThroughAShell) {
    const SourcePosition place{Name("a.as"), 7, 3};
    EXPECT_THAT(editor::TextEditorCommand("/bin/code -r", "/a b;{line}.as", place),
                ElementsAre("/bin/code", "-r", "--goto", "/a b;{line}.as:7:3"));
    EXPECT_THAT(editor::TextEditorCommand("'my editor' +{line} {file}", "/a.as", place),
                ElementsAre("my editor", "+7", "/a.as"));
}

} // namespace
} // namespace pinion::test
