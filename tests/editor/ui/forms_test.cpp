#include "editor/manual/manual_page.h"
#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

class ProjectForms : public ::testing::Test, public HeadlessUser {
protected:
    ProjectForms() {
        size.y = 1400;
        StartOn("<Node Name='N'/>\n");
    }
    std::string Settings() const { return home.Read("game/project.xml"); }
};

TEST_F(ProjectForms, ASettingIsSavedAtOnceRefusedIfWrongAndUndone) {
    const std::string before = Settings();
    Choose({"Project", "Settings…"});
    Fill("Project.Resolution", "320 180");
    EXPECT_EQ(Settings(), R"(<Project Start="main.xml" Resolution="320 180"/>)");
    Fill("Project.FixedRate", "0");
    EXPECT_THAT(Find("Status").text, HasSubstr("FixedRate: "));
    Press("ctrl+z");
    EXPECT_EQ(Settings(), before);
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(ProjectForms, AnActionIsBoundByPressingEvenTheEditorsOwnKeys) {
    Choose({"Node N", "Project", "Input Actions…", "Add Button…"});
    Type("Dash");
    Press("Return");
    for (const char* key : {"Escape", "F5", "Delete"}) {
        Click("Bind Dash.Keys");
        Press(key);
        Settle();
    }
    Click("Bind Dash.Keys");
    ClickAt(Find("Binding pad").box.Center(), kRight);
    Click("Bind Dash.Gamepad");
    TheEditor().input.lastGamepadButton = Name("X");
    AwaitText("Dash.Gamepad", "X");
    Click("Unbind Dash.Keys F5");
    EXPECT_THAT(Settings(), HasSubstr(R"(<Button Name="Dash" Keys="Escape Delete MouseRight" Gamepad="X"/>)"));
    EXPECT_FALSE(TheEditor().playing || TheEditor().Scene()->Modified());
    Click("Change MenuCancel");
    EXPECT_THAT(Settings(), HasSubstr(R"(<Button Name="MenuCancel" Keys="Escape" Gamepad="B"/>)"));
}

TEST_F(ProjectForms, AFurtherPlayersKeysFollowTheirAction) {
    Choose({"Project", "Settings…"});
    Fill("Project.Players", "2");
    Choose({"Page Input Actions", "Add Button…"});
    Type("Dash");
    Press("Return");
    Click("Bind Dash.Keys, player 1");
    Press("Up");
    AwaitText("Dash.Keys, player 1", "Up");
    Fill("Dash.Name", "Roll");
    EXPECT_THAT(Settings(), testing::ContainsRegex(R"(<Keys Player="1">\s*<Button Name="Roll" Keys="Up"/>)"));
    AwaitText("Roll.Keys, player 1", "Up");
    Click("Remove Roll");
    EXPECT_THAT(Settings(), testing::Not(HasSubstr("Roll")));
}

TEST_F(ProjectForms, AStickBindsItsAxis) {
    Choose({"Project", "Input Actions…", "Add Axis…"});
    Type("Aim");
    Press("Return");
    Click("Bind Aim.Gamepad");
    TheEditor().input.lastGamepadButton = Name("RightStickUp");
    AwaitText("Aim.Gamepad", "RightY");
}

TEST_F(ProjectForms, TheFirstSoundEventMakesTheFile) {
    home.Write("game/sounds/big_jump.wav", "");
    Choose({"Project", "Sound Events…", "Add Event…", "Add"});
    EXPECT_THAT(Find("Dialog problem").text, HasSubstr("Name"));
    Fill("New.File", "sounds/big_jump.wav");
    Fill("BigJump.Pitch", "0.9 1.1");
    EXPECT_EQ(home.Read("game/audio.xml"),
              "<Audio Version=\"1\">\n"
              "  <Event Name=\"BigJump\" File=\"sounds/big_jump.wav\" Pitch=\"0.9 1.1\"/>\n"
              "</Audio>\n");
    Click("Remove BigJump");
    Press("ctrl+z");
    EXPECT_THAT(home.Read("game/audio.xml"), HasSubstr("BigJump"));
}

TEST_F(ProjectForms, TheFirstExportPatternAddsItsElementInOneStep) {
    const std::string before = Settings();
    Choose({"Project", "Export…"});
    Fill("Export.Exclude", "notes/**");
    EXPECT_THAT(Settings(), HasSubstr(R"(<Export Exclude="notes/**"/>)"));
    Press("ctrl+z");
    EXPECT_EQ(Settings(), before);
}

TEST_F(ProjectForms, AMalformedFileIsShownAndLeftAlone) {
    home.Write("game/audio.xml", "<Audio><Event></Audio>");
    Choose({"Project", "Sound Events…"});
    EXPECT_THAT(Find("Unreadable").text, HasSubstr("audio.xml:1:"));
    EXPECT_FALSE(Sees("Add Event…"));
}

TEST_F(ProjectForms, TheManualFollowsLinksGoesBackAndSearches) {
    Press("F1");
    Click("Link menus.md");
    Click("Link components/Button.md");
    AwaitText("Manual page", "docs/components/Button.md");
    Click("Manual back");
    AwaitText("Manual page", "docs/menus.md");
    Fill("Search the manual", "placed sounds");
    Click("Placed sounds");
    AwaitText("Manual page", "docs/sound.md");
}

TEST(ManualPages, NoMarkupIsLeftInAnyProse) {
    const Folder docs(PINION_SOURCE_DIR "/docs");
    for (const std::string& path : docs.List(".md")) {
        const auto check = [&](const editor::ManualText& text) {
            for (const editor::ManualSpan& span : text) {
                const bool marked =
                    span.text.find("](") != std::string::npos || span.text.find('`') != std::string::npos;
                EXPECT_FALSE(marked && span.look != editor::ManualSpan::Look::Code) << path << ": " << span.text;
            }
        };
        for (const editor::ManualBlock& block : editor::ReadManualPage(docs.ReadText(path))) {
            check(block.text);
            for (const std::vector<editor::ManualText>& row : block.rows) std::ranges::for_each(row, check);
        }
    }
}

} // namespace
} // namespace pinion::test
