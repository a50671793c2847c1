#include "support/fake_scripts.h"
#include "view/shapes.h"
#include "view/ui/bar.h"
#include "view/ui/binding.h"
#include "view/ui/label.h"
#include "view/ui/layout.h"
#include "view/ui/panel.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

constexpr std::string Label::*kLabelText = &Label::Text;

class WidgetTest : public ViewListTest {
protected:
    Bounds PlaceOf(std::string_view name) {
        const auto transformOf = [&](NodeId node) { return world.WorldTransform(node); };
        for (const PlacedWidget& placed : LayOutWidgets(world, {640, 360}, transformOf)) {
            if (placed.widget->node == Find(name))
                return QuadBounds(placed.transform * BoxTransform({{}, placed.size}));
        }
        return {};
    }
    std::string Filled(std::string_view text, std::string_view from = "Hud") {
        std::string shown;
        FillBindings(world, Find(from), text, shown);
        return shown;
    }
};

TEST_F(WidgetTest, AnchorsFollowTheScreenAndIgnoreTheNodesPlace) {
    Load("<Node Name='A' Position='9 9'><Bar Anchor='bottomRight' Size='100 10' Offset='-8 -8'/></Node>"
         "<Node Name='B'><Image Anchor='fill'/></Node><Node Name='C' Position='2 1'><Bar Size='64 16' Offset='0 "
         "-32'/></Node>");
    EXPECT_EQ(PlaceOf("A"), (Bounds{{532, 342}, {632, 352}}));
    EXPECT_EQ(PlaceOf("B"), (Bounds{{0, 0}, {640, 360}}));
    EXPECT_EQ(PlaceOf("C"), (Bounds{{1, -0.25F}, {3, 0.25F}}));
}

TEST_F(WidgetTest, AColumnFitsItsContentAndSkipsWhatIsHidden) {
    Load("<Node Name='P'><Panel Anchor='topLeft' Layout='column' Padding='10 5' Spacing='2'/>"
         "<Node Name='A'><Button Size='100 20'/></Node><Node Enabled='false'><Button/></Node>"
         "<Node><Button Visible='false'/></Node><Node Name='B'><Button Size='0 30'/></Node>"
         "<Node Name='Badge'><Image Anchor='topRight' Size='4 4'/></Node></Node>");
    EXPECT_EQ(PlaceOf("P"), (Bounds{{0, 0}, {120, 62}}));
    EXPECT_EQ(PlaceOf("B"), (Bounds{{10, 27}, {110, 57}}));
    EXPECT_EQ(PlaceOf("Badge"), (Bounds{{106, 5}, {110, 9}}));
}

TEST_F(WidgetTest, RowsAndGridsNest) {
    Load("<Node><Panel Anchor='topLeft' Layout='row' Spacing='10'/><Node Name='Icon'><Image Size='20 20'/></Node>"
         "<Node Name='Grid'><Panel Layout='grid' Columns='2' Spacing='0'/><Node><Button Size='30 30'/></Node>"
         "<Node><Button Size='30 30'/></Node><Node Name='Third'><Button Size='30 30'/></Node></Node></Node>");
    EXPECT_EQ(PlaceOf("Icon"), (Bounds{{0, 20}, {20, 40}}));
    EXPECT_EQ(PlaceOf("Grid"), (Bounds{{30, 0}, {90, 60}}));
    EXPECT_EQ(PlaceOf("Third"), (Bounds{{30, 30}, {60, 60}}));
}

TEST_F(WidgetTest, ANineSliceKeepsItsCornersAndTintReachesItsContent) {
    Load(
        "<Node><Panel Anchor='topLeft' Size='200 100' Texture='sheet.png' Border='8' Padding='10 10' Tint='1 1 1 0.5'/>"
        "<Label Text='Hello'/></Node>");
    ASSERT_EQ(Quads().size(), 9);
    EXPECT_EQ(BoxOf(8), (Bounds{{192, 92}, {200, 100}}));
    EXPECT_EQ(Quads()[8].source, (Bounds{{56, 24}, {64, 32}}));
    EXPECT_EQ(list.texts.at(0).box, (Vec2{180, 80}));
    EXPECT_TRUE(list.texts[0].wrap);
    EXPECT_EQ(list.texts[0].color.a, 0.5F);
}

TEST_F(WidgetTest, TextOnAMirroredNodeReadsForwards) {
    Load("<Node Scale='-1 1'><Node Position='1 0'><Label Text='Hi'/></Node></Node>");
    Quads();
    EXPECT_THAT(list.texts.at(0).transform.origin, IsAt(-1, 0));
    EXPECT_THAT(list.texts[0].transform.axisX, IsAt(1.0 / 32, 0));
}

TEST_F(WidgetTest, ALabelRevealsCharactersNotBytesAndStartsAgainForNewText) {
    Load("<Node Name='A'><Label Text='żółw' RevealSpeed='10'/></Node>");
    int finished = 0;
    world.signals.Listen([&](const SignalEvent& event) { finished += event.signal == &Label::RevealFinished ? 1 : 0; });
    Step(13);
    EXPECT_EQ(The<Label>("A").VisibleCharacters(), 2);
    world.Set(The<Label>("A"), kLabelText, "żółw");
    Step(12);
    EXPECT_FALSE(The<Label>("A").Revealing());
    Step(30);
    EXPECT_EQ(finished, 1);
    world.Set(The<Label>("A"), kLabelText, "next");
    EXPECT_EQ(The<Label>("A").VisibleCharacters(), 0);
    The<Label>("A").FinishReveal(world);
    Step();
    EXPECT_EQ(finished, 2);
}

TEST_F(WidgetTest, BindingsShowFieldsOfComponentsNodesAndServices) {
    Load("<Node Name='Player' Position='1.5 -0.001'><VirtualCamera2D Zoom='2.5' Priority='7'/><SpriteRenderer "
         "Blend='add'/>"
         "<Node Name='Tag'/></Node><Node Name='Hud'/>");
    EXPECT_EQ(Filled("z={Player/VirtualCamera2D.Zoom} p={/Player/virtualcamera2d.priority:000}"), "z=2.5 p=007");
    EXPECT_EQ(Filled("{../Player/Node.Position} {Player/Node.Position.X:0.000}"), "1.5, 0 1.500");
    EXPECT_EQ(Filled("{SpriteRenderer.Blend} {SpriteRenderer.FlipX} {Node.Name}", "Tag"), "Add false Tag");
    EXPECT_EQ(Filled("{time.Scale} {camera.Zoom}"), "1 1");
    EXPECT_EQ(Filled("{{a}} {not a binding} }{ {Gone/Node.Name}|{Gone/Health.Hp:0}"), "{a} {not a binding} }{ |0");
}

class KeyedScripts : public FakeScripts {
public:
    using FakeScripts::FakeScripts;
    std::optional<Value> GetField(NodeId node, Name type, Name field, std::string_view key) override {
        if (key.empty()) return FakeScripts::GetField(node, type, field, key);
        return field == "Items" && key == "iron key" ? std::optional<Value>(2) : std::nullopt;
    }
};

TEST_F(WidgetTest, BindingsShowScriptOutputsAndNeverEvaluateThem) {
    KeyedScripts scripts(world);
    scripts.fields[{"Player", "Coins"}] = 120;
    scripts.fields[{"Player", "Name"}] = "{Player/Player.Coins}";
    Load("<Node Name='Player'/><Node Name='Hud'><Label Text='Coins: {Player/Player.Coins}'/>"
         "<Bar Anchor='topLeft' Size='100 10' BindValue='{Player/Player.Coins}' Max='480'/></Node>");
    Step();
    EXPECT_EQ(BoxOf(1), (Bounds{{0, 0}, {25, 10}}));
    EXPECT_EQ(list.TextOf(list.texts.at(0)), "Coins: 120");
    EXPECT_EQ(Filled("{Player/Player.Name}"), "{Player/Player.Coins}");
    EXPECT_EQ(Filled("{Player/Player.Items[iron key]} {Player/Player.Items['iron key']} {Player/Player.Items[map]:0}"),
              "2 2 0");
    The<Label>("Hud").Literal = true;
    EXPECT_EQ(The<Label>("Hud").ShownText(world), "Coins: {Player/Player.Coins}");
    EXPECT_EQ(Problems(), "");
}

TEST_F(WidgetTest, BadBindingsAreReportedWhereTheyAreWritten) {
    Load("<Node Name='Player'><VirtualCamera2D/></Node>\n"
         "<Node><Label Text='{Player/VirtualCamera2D.Zom}'/></Node>\n"
         "<Node><Label Text='{Playr/Node.Name} {?Boss/Node.Name}'/></Node>\n"
         "<Node><Button Text='{Player/Hero.Coins}'/></Node>\n"
         "<Node><Label Text='{1 + 2}'/></Node>\n"
         "<Node><Bar BindValue='Player/Node.Name' BindMax='Bar.Fraction'/><Label Text='{Label.ShownText} "
         "{open'/></Node>");
    Step();
    Quads();
    const std::string problems = Problems();
    EXPECT_THAT(problems, testing::ContainsRegex("main.xml:2:7: error: .*no field 'Zom' to bind; did you mean 'Zoom'"));
    EXPECT_THAT(problems, testing::ContainsRegex("main.xml:3:7: warning: .*no node 'Playr'; did you mean 'Player'"));
    EXPECT_THAT(problems, testing::ContainsRegex("main.xml:4:7: error: .*/Player has no component or script 'Hero'"));
    EXPECT_THAT(problems, HasSubstr("main.xml:5:7: error: '{1 + 2}' is not a binding"));
    EXPECT_THAT(problems, HasSubstr("a bar needs a number"));
    EXPECT_THAT(problems, HasSubstr("'{open' is not a binding"));
    EXPECT_THAT(problems, testing::Not(HasSubstr("Boss")));
}

TEST_F(WidgetTest, AnyTextIsSafeToBind) {
    Load("<Node Name='Hud'><Label/></Node>");
    const std::array<std::string_view, 16> parts = {"{", "}", "/",   ".",     "..",   "[",    "]",        ":",
                                                    "0", "?", "Hud", "Label", "Text", "Node", "Position", "\xff"};
    Random random(1);
    for (int i = 0; i < 5000; i++) {
        std::string text;
        for (int n = random.Int(0, 10); n > 0; n--) text += parts[static_cast<size_t>(random.Int(0, parts.size() - 1))];
        const std::string shown = Filled(text);
        if (text.find_first_of("{}") == std::string::npos) {
            ASSERT_EQ(shown, text);
        }
        Filled('{' + text + '}');
    }
}

} // namespace
} // namespace pinion::test
