#include "editor/model/editing.h"
#include "editor/model/files/state_folder.h"
#include "editor/model/scene/signal_commands.h"
#include "editor/model/scene/view_state.h"
#include "editor/model/scene/widget_presets.h"
#include "editor/model/settings/settings_document.h"
#include "editor/model/undo_property.h"

#include <gmock/gmock.h>

#include <random>

namespace pinion::editor {
namespace {

constexpr std::string_view kUntidySettings = R"(<!-- héading -->
<project start='main.xml' players='2'   Gravity = "0, 9"> <!-- trailing -->
	<input>
		<!-- about Jump -->
		<button name='Jump' keys='Space, W'/>
		<Axis Name="Move" Negative="A"></Axis>
	</input >
</project>)";

constexpr const char* kFormFaults = "two edits|malformed|not written";

class FormCommands : public Editing {
protected:
    size_t Below(size_t count) { return random_() % count; }
    std::string Among(const std::vector<std::string>& texts) { return texts[Below(texts.size())]; }
    void EditAnySetting(SettingsDocument& file) {
        ElementPath path;
        while (!file.At(path).children.empty() && Below(4) > 0) path.push_back(Below(file.At(path).children.size()));
        const std::string name = Among({"A", "B", "Ünï&<"});
        switch (Below(9)) {
        case 0: return file.SetValue(path, Among({"Name", "Volume", "Gravity"}), Among({"", "0.5", "1 2", name}));
        case 1: return file.AddWord(path, Among({"Keys", "Negative"}), Among({"W", "F5", "Nope"}));
        case 2: return file.RemoveWord(path, "Keys", Among({"W", "Space"}));
        case 3: return file.Remove(path);
        case 4: file.Add({}, "Event", {{"Name", name}, {"File", "a.wav"}}); break;
        case 5: file.Add(path, "File", {{"Path", "a.wav"}}); break;
        case 6: file.Add({}, "Bus", {{"Name", name}}); break;
        case 7: return file.Group("Bind", [&] { file.AddWord(file.KeysOf({0, 0}, 1), "Keys", Among({"Up", "K"})); });
        default: file.Group("Add", [&] { file.Add(file.Section("Input"), "Button", {{"Name", name}}); });
        }
    }

private:
    std::mt19937 random_{1};
};

TEST_F(FormCommands, AnyRunOfSettingsIsValidAndIsUndoneByteForByte) {
    folder.Write("a.wav", "");
    Reopen();
    size_t steps = 0;
    for (int round = 0; round < 12; round++) {
        const Encoding encoding = round % 3 == 0 ? Encoding{"UTF-16BE", true} : Encoding{};
        folder.Write("project.xml", EncodeText(kUntidySettings, encoding));
        folder.Write("audio.xml", EncodeText("<audio><!-- loud -->\r\n\t<Bus name='Ui'/>\r\n</audio>", encoding));
        SettingsDocument file(*project, round % 2 == 0 ? "project.xml" : "audio.xml");
        steps += ExpectEveryStepUndone(
            file, 60, [&] { EditAnySetting(file); }, kFormFaults);
        if (round % 2 == 0) {
            EXPECT_NO_THROW(ReadProject(project->Files(), file.Xml()));
        }
    }
    EXPECT_GT(steps, 100U);
}

TEST_F(FormCommands, AnyRunOfWidgetsAndConnectionsIsValidAndIsUndoneByteForByte) {
    folder.Write("project.xml", kUntidySettings);
    Open("\n\t<Node Prefab='knight.xml'/> <!-- kept -->");
    AddPauseMenu(*scene, {});
    scene->Save();
    Reopen();
    const auto any = [&]() -> const SceneNode& { return scene->Tree().nodes[Below(scene->Tree().nodes.size())]; };
    const size_t steps = ExpectEveryStepUndone(
        *scene, 90,
        [&] {
            const Place place{Below(2) == 0 ? NodeKey::None : any().key};
            const size_t choice = Below(12);
            const std::optional<Vec2> pixel = choice < 2 ? std::optional(Vec2{90, 10}) : std::nullopt;
            if (choice < 5)
                AddWidget(*scene, place, ListWidgetPresets()[Below(ListWidgetPresets().size())], pixel, {99, 99});
            if (choice == 5) AddPauseMenu(*scene, place);
            if (choice == 6) RenameNode(*scene, any().key, Among({"Door", "中"}));
            const SceneNode& node = any();
            const std::vector<NodeSignal> signals = ListSignals(*scene, node);
            if (choice > 6 && !signals.empty()) {
                ConnectSignal(*scene, node.key, signals[Below(signals.size())].address,
                              scene->Tree().At(scene->Tree().top[1]).key, Among({"Restart", "TogglePause"}));
            }
        },
        kFormFaults);
    EXPECT_GT(steps, 50U);
    EXPECT_THAT(Problems(), testing::Not(testing::HasSubstr("error")));
}

TEST_F(FormCommands, EachWidgetIsFreeOfProblems) {
    folder.Write("project.xml", kUntidySettings);
    Open("");
    for (const WidgetPreset& preset : ListWidgetPresets()) AddWidget(*scene, {}, preset);
    EXPECT_EQ(Problems(), "");
}

TEST_F(FormCommands, ASettingChangesOnlyItsOwnText) {
    folder.Write("project.xml", kUntidySettings);
    Reopen();
    SettingsDocument file(*project, "project.xml");
    EXPECT_THAT(test::ErrorOf([&] { file.SetValue({}, "FixedRate", "0"); }), testing::HasSubstr("FixedRate: "));
    file.SetValue({}, "Gravity", "0 30");
    file.Remove({0, 0});
    file.AddWord({0, 0}, "Positive", "D");
    EXPECT_EQ(file.Xml().Text(), R"(<!-- héading -->
<project start='main.xml' players='2'   Gravity = "0 30"> <!-- trailing -->
	<input>
		<Axis Name="Move" Negative="A" Positive="D"></Axis>
	</input >
</project>)");
}

TEST_F(FormCommands, AFileWithTwoFaultsIsMendedOneAtATime) {
    folder.Write("project.xml", R"(<Project Start="gone.xml" FixedRate="0"/>)");
    Reopen();
    SettingsDocument file(*project, "project.xml");
    EXPECT_NE(test::ErrorOf([&] { file.SetValue({}, "Start", "lost.xml"); }), "no error");
    file.SetValue({}, "Start", "main.xml");
    file.SetValue({}, "FixedRate", "");
    EXPECT_EQ(file.Xml().Text(), R"(<Project Start="main.xml"/>)");
}

TEST_F(FormCommands, AConnectionFollowsItsTargetAndIsMadeOnce) {
    folder.Write("hud.as", "class Hud : Script { Signal<Node@, string> Saw; void Hit(float a, Node@ by) {}\n"
                           "void Meet(Node@ who, const string &in why) {} }");
    Open(R"(<Node Name="Hud"><Script Class="Hud"/></Node><Node Name="Hero"><Health/></Node>)");
    const auto connect = [&](std::string_view method) {
        return test::ErrorOf([&] { ConnectSignal(*scene, Key("Hero"), "Health.Damaged", Key("Hud"), method); });
    };
    EXPECT_THAT(connect("Meet"),
                testing::HasSubstr("no script of Hud has a method Meet that fits Damaged(float, Node@"));
    EXPECT_EQ(connect("Hit"), "no error");
    EXPECT_THAT(connect("Hit"), testing::HasSubstr("already"));
    ConnectSignal(*scene, Key("Hud"), "Hud.Saw", Key("Hud"), "Meet");
    RenameNode(*scene, Key("Hud"), "Screen");
    EXPECT_THAT(Text(),
                testing::HasSubstr(R"(<SignalConnection Signal="Health.Damaged" Target="../Screen" Method="Hit"/>)"));
    EXPECT_THAT(Text(), testing::HasSubstr(R"(<SignalConnection Signal="Hud.Saw" Method="Meet"/>)"));
    EXPECT_EQ(Problems(), "");
}

TEST_F(FormCommands, ThePauseMenuLeavesAClassOfThatNameAlone) {
    folder.Write("mine.as", "class PauseMenu : Script {}");
    Open("");
    AddPauseMenu(*scene, {});
    AddPauseMenu(*scene, {});
    EXPECT_THAT(project->Files().List(".as"), testing::ElementsAre("lever.as", "mine.as", "scripts/pause_menu2.as"));
    EXPECT_EQ(Problems(), "");
}

TEST_F(FormCommands, TheViewOfVersion1IsReadAndADamagedOneIsIgnored) {
    Open(R"(<Node Name="Sky"/><Node Name="Ground"/>)");
    const std::string file = StatePathOf("views", project->Files().Root());
    WriteFileAtomically(file, ReadFile(PINION_SOURCE_DIR "/tests/formats/1/editor/view"));
    ViewState view(project->Files().Root());
    NodeMarks marks;
    view.Follow(*scene, marks);
    EXPECT_EQ(view.GridPixels(), 16);
    EXPECT_THAT(marks.hidden, testing::ElementsAre(Key("Sky")));
    EXPECT_THAT(marks.locked, testing::ElementsAre(Key("Ground")));
    WriteFileAtomically(file, "<EditorView GridPixels='-1'/>");
    EXPECT_EQ(ViewState(project->Files().Root()).GridPixels(), 0);
}

} // namespace
} // namespace pinion::editor
