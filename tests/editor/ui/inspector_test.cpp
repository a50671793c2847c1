#include "editor/inspector/inspector_sections.h"
#include "editor/inspector/shader_uniforms.h"
#include "support/headless_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class InspectorUi : public ::testing::Test, public HeadlessUser {
protected:
    InspectorUi() { size.y = 3000; }
    Vec2 LabelOf(const std::string& field) { return Find(field).box.min + Vec2{-60, 10}; }
};

TEST_F(InspectorUi, ShowsEveryAuthoredFieldOfEveryComponentWithItsDoc) {
    StartOn("<Node Name='N'/>\n");
    Click("Node N");
    for (const Description* type : TheEditor().project.Types().Components()) {
        editor::AddComponent(*TheEditor().Scene(), TheEditor().Selected().Keys(), type->name);
        Send({editor::GuiEvent::Type::Wheel});
        const editor::InspectorSection section = ListSections(TheEditor(), TheEditor().Selected().Primary()).back();
        std::vector<std::string_view> shown;
        for (const editor::InspectorRow& row : section.rows) {
            shown.emplace_back(row.spec.name);
            EXPECT_EQ(row.spec.doc, type->FindField(row.spec.name)->doc);
        }
        EXPECT_EQ(shown, type->FieldNames(Access::Authored)) << type->name;
        EXPECT_TRUE(shown.empty() || Sees(fmt::format("{}.{}", type->name, shown.back()))) << type->name;
        TheEditor().Scene()->Undo();
    }
}

TEST_F(InspectorUi, TypesRefusesResetsAndExplains) {
    StartOn("<Node Name='N'><Collider2D Friction='0.5'/></Node>\n");
    Click("Node N");
    Fill("Collider2D.Friction", "1,5");
    EXPECT_THAT(Find("Status").text, HasSubstr("Friction: "));
    Fill("Collider2D.Friction", "-1");
    EXPECT_EQ(Find("Status").text, "Friction: -1 is less than 0");
    EXPECT_FALSE(TheEditor().Scene()->Modified());
    FillVector("Collider2D.Size", "3", "0.25");
    Choose({"Collider2D.Shape", "Capsule", "Collider2D.OneWay", "Reset Collider2D.Friction"});
    EXPECT_EQ(Nodes(), "<Node Name='N'><Collider2D Size='3 0.25' Shape='capsule' OneWay='true'/></Node>\n");
    Point(LabelOf("Collider2D.OneWay"));
    AwaitText("Tooltip", "OneWay It is solid only from its own top.");
}

TEST_F(InspectorUi, TakesLinesOfTextAndAPickedColour) {
    StartOn("<Node Name='N'><Label/></Node>\n");
    Choose({"Node N", "Label.Text"});
    Type("a<");
    Press("ctrl+Return");
    Type("b");
    Press("Return");
    EXPECT_EQ(TheEditor().Scene()->Tree().At(0).ComponentAt(0).Find("Text")->value.As<std::string>(), "a<\nb");
    const std::string typed = Nodes();
    ClickAt(Find("Label.Color").box.min + Vec2{10, 10});
    const Bounds picker = Find("Colour picker").box;
    Drag(picker.Center(), picker.min + Vec2{0, picker.Size().y + 20});
    EXPECT_THAT(Nodes(), HasSubstr("Color='#000000'"));
    Press("Escape");
    Press("ctrl+z");
    EXPECT_EQ(Nodes(), typed);
}

TEST_F(InspectorUi, ADragOfANameIsOneUndoStep) {
    StartOn("<Node Name='N'/>\n");
    Click("Node N");
    Drag(LabelOf("Node.Rotation"), LabelOf("Node.Rotation") + Vec2{100, 0});
    EXPECT_EQ(Nodes(), "<Node Name='N' Rotation='2'/>\n");
    Press("ctrl+z");
    EXPECT_EQ(Nodes(), "<Node Name='N'/>\n");
}

TEST_F(InspectorUi, TypingGoesToItsOwnNodeWhenAnotherIsClickedOrTheSceneIsSaved) {
    StartOn("<Node Name='A'/>\n<Node Name='B'/>\n");
    Choose({"Node A", "Node.Tag"});
    Type("100% ##é");
    Choose({"Node B", "Node.Tag"});
    Type("b");
    Press("ctrl+s");
    EXPECT_EQ(Nodes(), "<Node Name='A' Tag='100% ##é'/>\n<Node Name='B' Tag='b'/>\n");
    EXPECT_FALSE(TheEditor().Scene()->Modified());
}

TEST_F(InspectorUi, AnEditGoesToEverySelectedNodeThatHasTheField) {
    StartOn("<Node Name='A' Position='1 2'><Health/></Node>\n<Node Name='B'/>\n<Node Name='C' Position='3 "
            "4'><Health/></Node>\n");
    Press("ctrl+a");
    Fill("Health.Max", "9");
    Fill("Node.Position", "7");
    EXPECT_EQ(Nodes(), "<Node Name='A' Position='7 2'><Health Max='9'/></Node>\n<Node Name='B' Position='7 0'/>\n"
                       "<Node Name='C' Position='7 4'><Health Max='9'/></Node>\n");
}

TEST_F(InspectorUi, MarksOverridesAndResetsThemToThePrefab) {
    home.Write("game/p.xml", "<Prefab><Node><Health Max='5'/></Node></Prefab>");
    StartOn("<Node Name='I' Prefab='p.xml'/>\n");
    Click("Node I");
    EXPECT_FALSE(Sees("Reset Health.Max"));
    Fill("Health.Max", "8");
    EXPECT_EQ(ListSections(TheEditor(), TheEditor().Selected().Primary())[1].rows[0].origin,
              editor::FieldOrigin::Override);
    Click("Reset Health.Max");
    AwaitText("Health.Max", "5");
    EXPECT_THAT(Nodes(), Not(HasSubstr("Health")));
}

TEST_F(InspectorUi, EditsEnumsArraysAndNodeReferencesOfAScript) {
    home.Write("game/guard.as", R"(enum Mood { Calm, Angry }
        class Guard : Script {
            // How fast it walks.
            [Export] float Speed = 2.5;
            [Export] Mood Temper = Calm;
            [Export] array<Vec2> Stops = {Vec2(1, 2)};
            [Export] Node@ Door;
        })");
    StartOn("<Node Name='G'><Script Class='Guard'/></Node>\n<Node Name='Gate'/>\n");
    Click("Node G");
    AwaitText("Script.Speed", "2.5");
    Point(LabelOf("Script.Speed"));
    AwaitText("Tooltip", "Speed How fast it walks. (float)");
    Choose({"Script.Temper", "Angry", "Add to Script.Stops"});
    FillVector("Script.Stops[1]", "5", "6");
    Click("Remove Script.Stops[0]");
    Drag(Find("Node Gate").box.Center(), Find("Script.Door").box.Center());
    EXPECT_THAT(Nodes(), HasSubstr("Temper='Angry' Door='../Gate'"));
    EXPECT_THAT(Nodes(), HasSubstr("<Item>5 6</Item>"));
    EXPECT_THAT(Nodes(), Not(HasSubstr("1 2")));
}

TEST_F(InspectorUi, AShadersUniformsAreRows) {
    home.Write("game/glow.frag", "uniform float Time;\nuniform float Power = 0.5;\nvoid main() {}");
    StartOn("<Node Name='N'><SpriteRenderer Shader='glow.frag'/></Node>\n");
    Click("Node N");
    AwaitText("SpriteRenderer.Power", "0.5");
    EXPECT_FALSE(Sees("SpriteRenderer.Time"));
    Fill("SpriteRenderer.Power", "2");
    EXPECT_THAT(Nodes(), HasSubstr("<Uniform Name='Power' Value='2'/>"));
    EXPECT_FALSE(Sees("Component Uniform"));
    Click("Reset SpriteRenderer.Power");
    EXPECT_THAT(Nodes(), Not(HasSubstr("Uniform")));
}

TEST(ShaderUniforms, AreReadFromAnySource) {
    const auto listed = [](std::string_view source) {
        std::string text;
        for (const editor::DeclaredUniform& each : editor::ListUniforms(source))
            text += fmt::format("{}={} {};", each.spec.name, each.initial, each.spec.doc);
        return text;
    };
    EXPECT_EQ(
        listed("uniform highp vec2 A = vec2(1.0, -.5), B; // Both\n/* uniform int C; */ uniform vec3 D = vec3(1.);\n"
               "uniform sampler2D E; uniform float F[3]; uniform bool G = true; uniform bool G;"),
        "A=1 -0.5 Both;B=0 0 Both;D=#ffffff ;E= ;G=true ;");
    for (const char* broken :
         {"uniform", "uniform float", "uniform float ;", "uniform float ,,", "/* uniform", "uniform lowp"})
        EXPECT_EQ(listed(broken), "") << broken;
}

TEST_F(InspectorUi, AddComponentSaysWhatComesAlongAndOneUndoRemovesIt) {
    StartOn("<Node Name='N'/>\n");
    Choose({"Node N", "Add Component"});
    Type("motion");
    EXPECT_THAT(Find("Also adds").text, HasSubstr("RigidBody2D"));
    Press("Return");
    EXPECT_THAT(Nodes(), HasSubstr("<RigidBody2D Type='kinematic'/>"));
    Press("ctrl+z");
    EXPECT_EQ(Nodes(), "<Node Name='N'/>\n");
}

TEST_F(InspectorUi, MakesAndAttachesANewScriptUnlessItsNameIsTaken) {
    StartOn("<Node Name='N'/>\n");
    Choose({"Node N", "Add Component", "New Script…"});
    Type("script");
    Press("Return");
    EXPECT_THAT(Find("Dialog problem").text, HasSubstr("taken"));
    EXPECT_FALSE(TheEditor().project.Files().Exists("scripts/script.as"));
    Fill("Answer", "scripts/big_door");
    Find("Component BigDoor (Script)");
    EXPECT_THAT(home.Read("game/scripts/big_door.as"), HasSubstr("class BigDoor : Script"));
}

TEST_F(InspectorUi, ABrokenSceneOpensShowsItsFaultsAndLosesNothing) {
    home.Write("game/bad.as", "class Bad : Script { oops }");
    const std::string nodes =
        "<Node Name='A' Prefab='gone.xml'/>\n"
        "<Node Name='B'><Jetpack Fuel='3'/><Health Max='lots'/><Script Class='Bad' X='1'/></Node>\n";
    StartOn(nodes);
    Click("Node B");
    AwaitText("Jetpack.Fuel", "3");
    AwaitText("Health.Max", "lots");
    AwaitText("Script.X", "1");
    Await("the check", [&] { return Sees("Status") && TheEditor().project.Problems().size() >= 3; });
    Choose({"Create", "Empty Node"});
    Press("ctrl+s");
    EXPECT_THAT(home.Read("game/main.xml"), HasSubstr(nodes));
}

} // namespace
} // namespace pinion::test
