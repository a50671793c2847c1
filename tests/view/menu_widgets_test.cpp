#include "support/allocations.h"
#include "view/shapes.h"
#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/label.h"
#include "view/ui/menu.h"
#include "view/ui/panel.h"
#include "view/ui/text_field.h"
#include "view/ui/theme.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MenuWidgetsTest : public ViewListTest {
protected:
    MenuWidgetsTest() {
        input.mouse = {600, 350};
        world.signals.Listen([this](const SignalEvent& event) {
            if (listening && event.signal != &Menu::FocusChanged)
                heard.push_back(fmt::format("{}.{}", world.Info(event.source).name.View(), event.signal->name));
        });
    }

    /// Ten rows of 20 pixels, of which three are in view, over a button.
    void LoadList() {
        std::string rows;
        for (int i = 0; i < 10; i++) rows += fmt::format("<Node Name='R{}'><Button Size='0 20'/></Node>", i);
        Load("<Node Name='M'><Menu/><Panel Anchor='topLeft' Layout='column' Spacing='0'/>"
             "<Node Name='List'><Panel Layout='column' Spacing='0' Size='200 60' Scroll='vertical'/>" +
             rows + "</Node><Node Name='Back'><Button Size='0 20'/></Node></Node>");
        Step();
    }
    void Hold(std::string_view action, float value, int frames = 1) {
        input.Set(FindAction(world.settings.actions, action), value);
        Step(frames);
    }
    void Tap(std::string_view action, int times = 1) {
        for (int i = 0; i < times; i++) {
            Hold(action, 1);
            Hold(action, 0);
        }
    }
    void ClickAt(Vec2 place) {
        input.mouse = place;
        Tap("MenuClick");
    }
    /// Text, with keys in braces.
    void Type(std::string_view keys) {
        std::string typed;
        while (!keys.empty()) {
            const bool isKey = keys.starts_with('{');
            const size_t end = std::min(keys.find(isKey ? '}' : '{'), keys.size());
            isKey ? AppendTypedKey(typed, keys.substr(1, end - 1)) : AppendTypedText(typed, keys.substr(0, end));
            keys.remove_prefix(end + (isKey ? 1 : 0));
        }
        input.typed = Name(typed);
        Step();
    }
    std::string_view Focus() { return world.Info(The<Menu>("M").Focus).name.View(); }
    float Scrolled(std::string_view panel = "List") { return The<Panel>(panel).ScrollOffset.y; }

    std::vector<std::string> heard;
    bool listening = true;
};

TEST_F(MenuWidgetsTest, AFieldEditsByWholeCharactersAndWords) {
    Load("<Node Name='M'><Menu/><Panel Anchor='topLeft' Layout='column'/>"
         "<Node Name='F'><TextField MaxLength='12'/></Node><Node Name='B'><Button/></Node></Node>");
    const auto after = [&](std::string_view keys) {
        Type(keys);
        return The<TextField>("F").Text;
    };
    EXPECT_EQ(after("Zoe\u0308x{Backspace}{Backspace}ë"), "Zoë");
    EXPECT_EQ(after(" the Bold and more"), "Zoë the Bold");
    EXPECT_EQ(after("{Ctrl+Backspace}{Home}{Delete}N"), "Noë the ");
    EXPECT_EQ(after("{Shift+Right}{Shift+Right}a{End}\n"), "Na the  ");
    EXPECT_EQ(after("{Ctrl+A}[b]"), "[b]");
    heard.clear();
    EXPECT_EQ(after("{Left}{Enter}{Escape}{Tab}lost"), "[b]");
    EXPECT_THAT(heard, ElementsAre("F.Submitted", "M.Cancelled"));
    EXPECT_EQ(Focus(), "B");
    EXPECT_EQ(FieldBeingEdited(world), nullptr);
}

TEST_F(MenuWidgetsTest, AFieldOutsideAMenuHasTheKeyboardFromAClickUntilEnter) {
    Load("<Node Name='F'><TextField Anchor='topLeft' Size='100 24' Text='WWW'/></Node>");
    Type("no");
    ClickAt({23, 10});
    Type("i{End}{Enter}no");
    EXPECT_EQ(The<TextField>("F").Text, "WiWW");
    ClickAt({90, 10});
    Type(std::string(40, 'm'));
    Quads();
    EXPECT_LT(list.texts.at(0).transform.origin.x, -400) << "the caret stays in view";
    EXPECT_TRUE(list.texts[0].clip.has_value());
    ClickAt({300, 300});
    EXPECT_EQ(FieldBeingEdited(world), nullptr);
}

TEST_F(MenuWidgetsTest, AListFollowsTheFocusAndIsLeftOnlyAtItsEnd) {
    LoadList();
    Tap("MenuDown", 4);
    EXPECT_EQ(Focus(), "R4");
    EXPECT_EQ(Scrolled(), 40);
    Tap("MenuDown", 6);
    EXPECT_EQ(Focus(), "Back");
    EXPECT_EQ(Scrolled(), 140);
    Tap("MenuUp");
    EXPECT_EQ(Focus(), "R9");
    The<Menu>("M").Focus = Find("R1");
    Step();
    EXPECT_EQ(Scrolled(), 20);
}

TEST_F(MenuWidgetsTest, AListScrollsByWheelDragAndBarAndHidesWhatItClips) {
    LoadList();
    ClickAt({50, 70});
    EXPECT_THAT(heard, ElementsAre("Back.Pressed"));
    input.mouse = {50, 50};
    input.wheel = -3;
    Step();
    EXPECT_FLOAT_EQ(Scrolled(), 30);
    Quads();
    for (const DrawQuad& quad : list.quads) {
        const Bounds box = QuadBounds(quad.transform);
        EXPECT_TRUE(box.min.y >= 0 && (box.max.y <= 60 || box.min.y == 60));
    }
    heard.clear();
    Hold("MenuClick", 1);
    input.mouse = {50, 30};
    Step(20);
    Hold("MenuClick", 0, 5);
    EXPECT_FLOAT_EQ(Scrolled(), 50);
    EXPECT_THAT(heard, IsEmpty());
    ClickAt({50, 15});
    EXPECT_THAT(heard, ElementsAre("R3.Pressed"));
    ClickAt({197, 58});
    EXPECT_EQ(Scrolled(), 140);
}

TEST_F(MenuWidgetsTest, AStickScrollsATextThatHasNoControls) {
    Load("<Node Name='M'><Menu/><Panel Anchor='topLeft' Layout='column'/><Node Name='List'>"
         "<Panel Size='90 60' Scroll='vertical'/><Label Text='one two three four five six seven eight nine ten "
         "eleven'/></Node>"
         "<Node Name='Back'><Button/></Node></Node>");
    Hold("MenuDown", 1, 20);
    EXPECT_NEAR(Scrolled(), 30, 0.1);
    Step(100);
    EXPECT_EQ(Scrolled(), The<Panel>("List").ScrollRange.y);
    EXPECT_GT(Scrolled(), 60);
}

TEST_F(MenuWidgetsTest, ADropdownTakesAllInputWhileItIsOpen) {
    Load("<Node Name='M'><Menu/><Panel Anchor='topLeft' Layout='column' Spacing='0'/>"
         "<Node Name='D'><Dropdown Size='100 20' Options='a | b|c|d|e' Rows='3'/></Node><Node Name='B'><Button "
         "Size='100 20'/></Node></Node>");
    const Dropdown& dropdown = The<Dropdown>("D");
    for (const char* action : {"MenuAccept", "MenuDown", "MenuCancel", "MenuAccept", "MenuUp", "MenuAccept"})
        Tap(action);
    EXPECT_EQ(dropdown.SelectedOption(), "e");
    ClickAt({50, 10});
    ClickAt({50, 30});
    EXPECT_EQ(dropdown.SelectedOption(), "c");
    ClickAt({50, 10});
    ClickAt({300, 30});
    EXPECT_FALSE(dropdown.Open(world));
    EXPECT_THAT(heard, ElementsAre("D.Changed", "D.Changed"));
}

TEST_F(MenuWidgetsTest, TheNearestThemeSetsWhatAWidgetDoesNot) {
    folder.Write("project.xml", "<Project Theme='theme.xml'/>");
    folder.Write("theme.xml", "<Prefab><Node><Theme Outline='2' FontSize='9'/></Node></Prefab>");
    Load("<Node Name='Outer'><Theme FontSize='30' Color='#ff0000' PanelBackground='#0000ff'/><Panel Framed='true'/>"
         "<Node Name='Inner'><Theme Color='#ffffff'/><Panel/><Label/></Node>"
         "<Node Name='Own'><Button FontSize='16'/></Node></Node>");
    EXPECT_EQ(The<Label>("Inner").Color, Color());
    EXPECT_EQ(The<Label>("Inner").FontSize, 30);
    EXPECT_EQ(The<Label>("Inner").Outline, 2);
    EXPECT_EQ(The<Button>("Own").FontSize, 16);
    EXPECT_EQ(The<Button>("Own").Color, (Color{1, 0, 0, 1}));
    EXPECT_EQ(The<Panel>("Outer").Background, (Color{0, 0, 1, 1}));
    EXPECT_EQ(The<Panel>("Inner").Background.a, 0);
    world.Set(The<Label>("Inner"), &Label::Outline, 0);
    world.Set(The<Theme>("Outer"), &Theme::FontSize, 40);
    EXPECT_EQ(The<Label>("Inner").FontSize, 40);
    world.SetParent(Find("Inner"), {});
    Step();
    EXPECT_EQ(The<Label>("Inner").FontSize, 9);
    EXPECT_EQ(The<Label>("Inner").Outline, 0);
}

TEST_F(MenuWidgetsTest, TagsAreReadOnlyInTheAuthorsOwnText) {
    Load("<Node Name='[b]{x}'><Node Name='A'><Label Markup='true' Text='[color=#ff0000]{../Node.Name}[/color] "
         "[[[action=Jump]]'/></Node></Node>\n"
         "<Node Name='B'><Label Text='[b]'/></Node>\n<Node><Label Markup='true' Text='[b][i]a[/b][/i]'/></Node>\n"
         "<Node><Label Markup='true' Text='[action=Jmp]'/></Node>");
    EXPECT_EQ(The<Label>("A").ShownText(world), "[b]{x} [Jump]");
    EXPECT_EQ(The<Label>("B").ShownText(world), "[b]");
    Quads();
    EXPECT_EQ(list.SpansOf(list.texts.at(0))[0].end, 6);
    EXPECT_FALSE(list.SpansOf(list.texts[0])[0].bold);
    EXPECT_THAT(Problems(), HasSubstr("main.xml:3:7: error: '[/b]' is not markup: [i] must be closed first"));
    EXPECT_THAT(Problems(), testing::ContainsRegex("main.xml:4:7: error: .*did you mean 'Jump'"));
}

TEST_F(MenuWidgetsTest, APictureInTextTakesRoomAndIsRevealedInItsTurn) {
    Load("<Node Name='A'><Label Anchor='topLeft' Markup='true' RevealSpeed='60' Text='W[img=sheet.png frameSize=32 "
         "frame=1]'/></Node>");
    Step();
    EXPECT_THAT(Quads(), IsEmpty());
    Step(2);
    EXPECT_EQ(Quads().at(0).source, (Bounds{{32, 0}, {64, 32}}));
    EXPECT_NEAR(BoxOf(0).min.x, 15.8, 0.1);
    EXPECT_EQ(BoxOf(0).max.y, 32);
}

TEST_F(MenuWidgetsTest, AWarmFrameOfMenusAllocatesNothing) {
    listening = false;
    Load("<Node Name='M'><Menu/><Theme FontSize='12'/><Panel Anchor='topLeft' Layout='column' Size='200 60' "
         "Scroll='vertical'/>"
         "<Node><TextField/></Node><Node><Dropdown Options='a|b'/></Node>"
         "<Node><Label Markup='true' Text='[b]x{time.Frame}[/b] بيت [action=Jump]'/></Node></Node>");
    const Name typed("ab\x07");
    const auto play = [&] {
        for (int i = 0; i < 50; i++) {
            input.typed = typed;
            Step();
        }
    };
    play();
    EXPECT_EQ(CountAllocations(play), 0U);
}

} // namespace
} // namespace pinion::test
