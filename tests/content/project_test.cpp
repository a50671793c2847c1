#include "content/project.h"

#include "content/content_fixture.h"
#include "content/input_names.h"
#include "content/input_script.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ProjectTest : public ContentTest {
protected:
    Project Load(std::string_view attributes, std::string_view actions = "") {
        folder.Write("main.xml", "<Scene/>");
        folder.Write("project.xml",
                     fmt::format("<Project Start='main.xml' {}><Input>{}</Input></Project>", attributes, actions));
        return LoadProject(Folder(folder.Path()), diagnostics);
    }
    std::string Refusal(std::string_view attributes, std::string_view actions = "") {
        return ErrorOf([&] { Load(attributes, actions); });
    }
};

TEST_F(ProjectTest, HasTheDocumentedDefaults) {
    const WorldSettings settings = Load("").Settings();
    EXPECT_EQ(settings.fixedRate, 60);
    EXPECT_EQ(settings.gravity, (Vec2{0, 20}));
    EXPECT_EQ(settings.window, (Vec2{1280, 720}));
    EXPECT_EQ(settings.resolution, Vec2{});
    EXPECT_EQ(settings.pixelsPerUnit, 32);
    EXPECT_THAT(settings.actions, testing::ElementsAreArray(kMenuActions));
}

TEST_F(ProjectTest, ReadsSettingsAndActions) {
    folder.Write("my things/a b.xml", "");
    folder.Write("c.xml", "");
    const Project project =
        Load(R"(name="Caves" FixedRate="144" Resolution="320,180" Persistent="my things\a b.xml c.xml")",
             R"(<Axis Name="Move" Negative="a left" Positive="D" Gamepad="leftx" GamepadNegative="LB"/>
                                    <button Name="MenuUp" Keys="Shift, 1 esc MouseLeft" Gamepad="A"/>)");
    EXPECT_EQ(project.name, "Caves");
    EXPECT_EQ(project.Settings().fixedRate, 144);
    EXPECT_EQ(project.Settings().resolution, (Vec2{320, 180}));
    EXPECT_THAT(project.persistent, ElementsAre("my things/a b.xml", "c.xml"));
    ASSERT_EQ(project.actions.size(), 1 + kMenuActions.size());
    EXPECT_THAT(project.actions[0].negativeKeys, ElementsAre("A", "Left"));
    EXPECT_THAT(project.actions[0].gamepadAxes, ElementsAre("LeftX"));
    EXPECT_THAT(project.actions[0].negativeGamepadButtons, ElementsAre("LeftShoulder"));
    EXPECT_THAT(project.actions[1].keys, ElementsAre("LShift", "RShift", "Num1", "Escape", "MouseLeft"));
    EXPECT_EQ(project.actions[2].name, "MenuDown");
    EXPECT_EQ(FindInput(InputKind::Key, "mouseleft"), kKeyboardKeyCount);
}

TEST_F(ProjectTest, RefusesNonsenseByName) {
    EXPECT_THAT(ErrorOf([&] { LoadProject(Folder(folder.Path()), diagnostics); }),
                HasSubstr("there is no project.xml"));
    EXPECT_THAT(Refusal("FixedRate='0'"), HasSubstr("project.xml:1:27: error: FixedRate: '0' is not between"));
    EXPECT_THAT(Refusal("Window='0 5'"), HasSubstr("Window"));
    EXPECT_THAT(Refusal("Gravty='0 1'"), HasSubstr("did you mean 'Gravity'?"));
    EXPECT_THAT(Refusal("Version='9'"), HasSubstr("newer Pinion"));
    EXPECT_THAT(Refusal("Persistent='mian.xml'"), HasSubstr("did you mean 'main.xml'?"));
    EXPECT_THAT(Refusal("", "<Button Name='J' Keys='Spase'/>"), HasSubstr("no key 'Spase'; did you mean 'Space'?"));
    EXPECT_THAT(Refusal("", "<Axis Name='J' Gamepad='LeftZ'/>"), HasSubstr("no gamepad axis 'LeftZ'"));
    EXPECT_THAT(Refusal("", "<Button Name='J'/><Axis Name='j'/>"), HasSubstr("already an action"));
    EXPECT_THAT(Refusal("", "<Button Name=''/>"), HasSubstr("one word"));
    EXPECT_THAT(Refusal("", "<Buton/>"), HasSubstr("did you mean 'Button'?"));
    std::string many;
    for (int i = 0; i < 58; i++) many += fmt::format("<Button Name='B{}'/>", i);
    EXPECT_THAT(Refusal("", many), HasSubstr("limit of 64"));
}

TEST(InputScriptTest, ValuesHoldUntilChanged) {
    const InputScript script("\xEF\xBB\xBF# run\r\n2 jump 1 # tap\r\n2\tJump 0\r\n\r\n 0 Move -0.5", Name("in"),
                             {Name("Move"), Name("Jump")});
    FrameInput frame;
    for (int step = 0; step < 4; step++) {
        frame.ClearEvents();
        script.Apply(step, frame);
        EXPECT_EQ(frame.values[0], -0.5F);
        EXPECT_EQ(frame.pressed, step == 0 ? 1U : step == 2 ? 2U : 0U);
        EXPECT_EQ(frame.released, step == 2 ? 2U : 0U);
    }
}

TEST(InputScriptTest, RefusesWrongLines) {
    const auto errorOf = [](std::string_view text) {
        return ErrorOf([&] { const InputScript script(text, Name("in"), {Name("Move")}); });
    };
    EXPECT_THAT(errorOf("\n0 Mve 1"), HasSubstr("in:2:3: error: project.xml has no input action 'Mve'; did you"));
    EXPECT_THAT(errorOf("0 Move 0,5"), HasSubstr("in:1:8: error: '0,5' has a decimal comma"));
    EXPECT_THAT(errorOf("0 Move"), HasSubstr("STEP ACTION VALUE"));
    EXPECT_THAT(errorOf("0 Move 1 0 1"), HasSubstr("STEP ACTION VALUE [PLAYER]"));
    EXPECT_THAT(errorOf("0 Move 1 1"), HasSubstr("in:1:10: error: there is no player 1"));
    EXPECT_THAT(errorOf("-1 Move 1"), HasSubstr("not between 0"));
    EXPECT_THAT(errorOf("0 Move 2"), HasSubstr("from -1 to 1"));
}

} // namespace
} // namespace pinion::test
