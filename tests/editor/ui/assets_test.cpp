#include "platform/picture.h"
#include "support/headless_user.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

class AssetsUi : public ::testing::Test, public HeadlessUser {
protected:
    AssetsUi() {
        home.Write("game/art/a.png", EncodePng(Picture(12, 8)));
        home.Write("pictures/b.png", EncodePng(Picture(4, 4)));
    }
    bool Has(std::string_view path) { return TheEditor().project.Files().Exists(path); }
    void Answer(const std::string& text) {
        Find("Answer");
        Type(text);
        Press("Return");
    }
};

TEST_F(AssetsUi, KeysActOnTheFileAndLeaveTheSelectedNodeAlone) {
    StartOn("<Node Name='A'><Image Texture='art/a.png'/></Node>\n");
    Choose({"Node A", "Asset art/a.png"});
    Find("Thumbnail art/a.png");
    EXPECT_THAT(Find("Preview facts").text, HasSubstr("12 × 8 pixels"));
    Press("F2");
    Answer("hero");
    EXPECT_EQ(Nodes(), "<Node Name='A'><Image Texture='art/hero.png'/></Node>\n");
    Press("Delete");
    EXPECT_EQ(Find("Users").text, "1");
    Click("Move to Trash");
    EXPECT_FALSE(Has("art/hero.png"));
    Press("ctrl+z");
    Press("ctrl+d");
    Drag(Find("Asset art/hero2.png").box.Center(), Find("Asset main.xml").box.Center());
    EXPECT_TRUE(Has("hero2.png"));
    for (int i = 0; i < 3; i++) Press("ctrl+z");
    EXPECT_THAT(TheEditor().project.Files().List(), testing::ElementsAre("art/a.png", "main.xml", "project.xml"));
    EXPECT_EQ(Nodes(), "<Node Name='A'><Image Texture='art/a.png'/></Node>\n");
    Click("Node A");
    Find("Image.Texture");
}

TEST_F(AssetsUi, FilesComeInByTheDialogOrByADrop) {
    home.Write("game/ui/x.txt", "");
    StartOn("");
    Choose({"New File", "Import…"});
    Fill("Folder", home.Path("pictures/b.png"));
    Find("Asset art/b.png");
    application->Drop({home.Path("pictures")}, Find("Asset ui/").box.Center());
    Find("Asset ui/pictures/b.png");
}

TEST_F(AssetsUi, AClipThatIsGoneCanBeClosedAndStaysGone) {
    StartOn("");
    Choose({"New File", "Clip…"});
    Answer("wave");
    std::filesystem::remove(home.Path("game/clips/wave.xml"));
    Click("Close It");
    editor::Editor& opened = TheEditor();
    EXPECT_EQ(opened.project.OpenFiles().size(), 1U);
    EXPECT_FALSE(Has("clips/wave.xml"));
}

TEST_F(AssetsUi, EveryInstanceOfAMissingPrefabIsMarkedAndCanTakeAnother) {
    home.Write("game/gem.xml", "<Prefab><Node/></Prefab>");
    StartOn("<Node Name='A' Prefab='coin.xml'/>\n<Node Name='B' Prefab='coin.xml'/>\n");
    Find("Fault of A");
    Find("Fault of B");
    Choose({"Node B", "Prefab of the node", "Change"});
    EXPECT_EQ(Nodes(), "<Node Name='A' Prefab='coin.xml'/>\n<Node Name='B' Prefab='gem.xml'/>\n");
}

TEST_F(AssetsUi, ATextEditorThatFailsIsReported) {
    home.SetVariable("PINION_EDITOR", "false");
    StartOn("");
    TheEditor().OpenInTextEditor({Name("main.xml")});
    Await("the failure", [&] { return Find("Status").text.starts_with("false could not open the file"); });
}

} // namespace
} // namespace pinion::test
