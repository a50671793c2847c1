#include "sim/played_project.h"
#include "view/ui/label.h"
#include "view/view.h"

namespace pinion::test {
namespace {

constexpr std::string_view kGermanCatalog = R"(msgid "Quit"
msgstr "Beenden"
msgctxt "door"
msgid "Open"
msgstr "Öffnen"
msgid "{coins} coin"
msgid_plural "{coins} coins"
msgstr[0] "eine Münze"
msgstr[1] "[b]{coins}[/b] Münzen"
)";

constexpr std::string_view kTranslatedNodes = R"(<Node Name="Main"><Script Class="Main"/></Node>
    <Node Name="Quit"><Label Text="Quit"/></Node>
    <Node Name="Coins"><Label Markup="true" Text="{coins} coin" Plural="{coins} coins"/></Node>)";

class TranslationTest : public PlayedProject {
protected:
    std::string Shown(std::string_view path) {
        return std::string(TheWorld().Get<Label>(Find(path))->ShownText(TheWorld()));
    }
};

TEST_F(TranslationTest, TheLocaleAppliesAtOnceAndAScriptsTextStaysAsItIs) {
    folder.Write("locale/de.po", kGermanCatalog);
    folder.Write("locale/en.po", "msgid \"menu.start\"\nmsgstr \"Start\"");
    Start(R"(int coins = 2; class Main : Script { void Ready() {
        settings.Locale = "fr";
        print(tr("Quit") + " " + settings.Language + " " + tr("a", "b", 1) + tr("a", "b", 0));
        settings.Locale = "de-at";
        print(settings.Locale + " " + settings.Language + " " + settings.Languages);
        print(tr("Quit") + " " + tr("Open", "door") + " " + tr("Open") + " " + tr("menu.start"));
        print(tr("{coins} coin", "{coins} coins", -1) + " " + scene.Find("Coins").Get<Label>().ShownText);
        Label@ label = scene.Find("Quit").Get<Label>();
        print(label.ShownText);
        label.Text = "Quit";
        label.Markup = true;
        print(label.ShownText);
        label.BindText("[i]" + EscapeMarkup("[b]{coins}") + "[/i][action=Jump]");
        print(label.ShownText == "[b]{coins}" + input.Prompt("Jump"));
    } })",
          kTranslatedNodes);
    Step();
    EXPECT_EQ(Printed() + Problems(),
              "Quit en ab de_AT de en de Beenden Öffnen Open Start eine Münze 2 Münzen Beenden Quit true");
}

TEST_F(TranslationTest, CatalogsReloadAndTheirPastIsKept) {
    Start(R"(int coins = 1; string said; class Main : Script { void Update(float dt) {
        if (time.Frame == 0) settings.Locale = "de";
        if (time.Frame == 20) settings.Locale = "en";
        said = tr("Quit");
    } })",
          kTranslatedNodes);
    Step(5);
    Save(kGermanCatalog, "de.po");
    Step(5);
    const uint64_t german = TheWorld().Hash();
    EXPECT_EQ(Shown("Quit"), "Beenden");
    Step();
    Save(Edited(kGermanCatalog, "Beenden\"", "Ende"), "de.po");
    EXPECT_EQ(Shown("Quit"), "Beenden");
    EXPECT_THAT(Problems(), testing::HasSubstr("de.po:2:1: error: this text has no closing quote"));
    Step(2);
    Save(Edited(kGermanCatalog, "Beenden", "Ende"), "de.po");
    EXPECT_EQ(Shown("Quit") + Problems(), "Ende");
    Step(15);
    EXPECT_EQ(Shown("Quit"), "Quit");
    TheTimeline().Seek(9);
    TheTimeline().Repeat();
    EXPECT_EQ(TheWorld().Hash(), german);
}

TEST_F(TranslationTest, APictureOfThePastLeavesTheJournalAlone) {
    folder.Write("de.po", kGermanCatalog);
    Start(R"(int coins = 1; class Main : Script { void Update(float dt) {
        if (time.Frame == 0) settings.Locale = "de";
        if (time.Frame == 20) settings.Locale = "en";
        coins += tr("Quit").length();
    } })",
          std::string(kTranslatedNodes) + R"(<Node><Label Text="{settings.Locale}"/></Node>)");
    Step(30);
    const uint64_t end = TheWorld().Hash();
    TheTimeline().Seek(10);
    DrawList list;
    BuildDrawList(TheWorld(), FitViewport({320, 180}), list);
    EXPECT_EQ(list.TextOf(list.texts.at(0)), "Beenden");
    TheTimeline().Seek(30);
    EXPECT_EQ(TheWorld().Hash(), end);
}

TEST_F(TranslationTest, AReloadGivesAFieldToItsThemeAndTakesItBack) {
    const auto nodes = [](std::string_view own) {
        return fmt::format(R"(<Node Name="A"><Theme FontSize="30"/><Label {}/></Node>)", own);
    };
    Start("", nodes(""));
    for (const auto& [own, size] : {std::pair("FontSize='16'", 16.F), {"", 30.F}, {"FontSize='9'", 9.F}, {"", 30.F}}) {
        SaveNodes(nodes(own));
        Step();
        EXPECT_EQ(TheWorld().Get<Label>(Find("A"))->FontSize, size) << own;
    }
}

TEST_F(TranslationTest, AProjectKeepsItsOwnUseOfTheNewNames) {
    EXPECT_EQ(
        OutputOf(
            R"(Theme theme; TextField field; print(tr("a") + theme.Size + field.Size + Dropdown() + EscapeMarkup("["));)",
            R"(string tr(const string &in key) { return "own " + key; } class Theme { int Size = 1; }
                          class TextField { int Size = 2; } int Dropdown() { return 3; }
                          string EscapeMarkup(const string &in text) { return text; })"),
        "own a123[");
}

} // namespace
} // namespace pinion::test
