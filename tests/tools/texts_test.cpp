// `pinion texts`, what `check` says of texts, and the real program's languages and typing.
#include "core/files.h"
#include "support/virtual_display.h"
#include "tools/program.h"

#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class GameTextsTest : public testing::Test {
protected:
    GameTextsTest() {
        game.Write("project.xml", R"(<Project Start="main.xml" Name="Typist" Window="320 180">
            <Input><Button Name="Jump" Keys="W Space"/></Input><Texts File="talk.json" Keys="lines"/></Project>)");
        game.Write("talk.json", R"({"elder": {"lines": ["Hello"], "icon": "face"}})");
        game.Write("main.xml", R"(<Scene><Node><Button Text="Open" Context="door"/><Label Text="{time.Now}"/></Node>
            <Node><Script Class="Main"/><TextField Anchor="topLeft" Placeholder="Name"/></Node></Scene>)");
        game.Write("game.as", R"(class Main : Script {
            string greeting;
            void Ready() {
                print(greeting = tr("Say \"hi\"") + " " + format(tr("{} coin", "{} coins", 2), 2));
                node.Get<TextField>().Submitted.Connect(Tell);
                node.Get<TextField>().StartEditing();
            }
            void Update(float dt) { if (input.Pressed("Jump")) print("jump " + time.Frame); }
            void Tell() { print("typed " + node.Get<TextField>().Text + "."); } })");
    }

    Outcome RunIn(const char* language, std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"run", game.Path(), "--headless"});
        return RunningPinion(flags, "", [language] { setenv("LANGUAGE", language, 1); }).Finish();
    }

    TempFolder game;
    TempFolder scratch;
};

TEST_F(GameTextsTest, TheCommandStartsALanguageAndLaterOnlyAddsToIt) {
    EXPECT_EQ(RunPinion({"texts", game.Path(), "--add", "pl"}).out, "added locale/texts.pot\nadded locale/pl.po\n");
    const std::string started = game.Read("locale/pl.po");
    for (const char* part : {"#: main.xml:1\nmsgctxt \"door\"\nmsgid \"Open\"", "msgid \"Name\"", "msgid \"Hello\"",
                             R"(msgid "Say \"hi\"")", "msgid_plural \"{} coins\"", "msgstr[2]"})
        EXPECT_THAT(started, HasSubstr(part));
    EXPECT_THAT(started, testing::Not(testing::ContainsRegex("face|time.Now")));

    const std::string own = "# Mine.\r\nmsgid \"Hello\"\r\nmsgstr \"Hallo\"\r\nmsgid \"Unused\"\r\nmsgstr \"Kept\"";
    game.Write("locale/de.po", own);
    EXPECT_THAT(RunPinion({"texts", game.Path()}).out, HasSubstr("de: 1 of 5 texts are translated"));
    EXPECT_THAT(game.Read("locale/de.po"), testing::StartsWith(own + "\r\n\r\n#: game.as:4\r\n"));
    EXPECT_EQ(game.Read("locale/pl.po"), started);
    EXPECT_THAT(RunPinion({"texts", game.Path()}).out, HasSubstr("every file is up to date"));
}

TEST_F(GameTextsTest, CheckListsWhatIsMissingOrBroken) {
    game.Write("ja.po", "msgid \"Hello\"\nmsgstr \"こんにちは\"\n"
                        "msgid \"{} coin\"\nmsgid_plural \"{} coins\"\nmsgstr[0] \"{}\"\nmsgstr[1] \"{} {}\"\n");
    game.Write("sign.xml",
               R"(<Prefab><Node><Label Translate="false" Markup="true" Text="门 [img=art/no.png]"/></Node></Prefab>)");
    const Outcome checked = RunPinion({"check", game.Path()});
    for (const char* problem :
         {"warning: 'Open' in the context 'door' has no translation in ja",
          "ja.po:1:1: warning: no font has こ (U+3053)", "ja.po:3:1: error: this translation has {1}",
          "no font has 门 (U+95E8)", "there is no file 'art/no.png'"})
        EXPECT_THAT(checked.err, HasSubstr(problem));
}

TEST_F(GameTextsTest, CheckRefusesATranslationThatFormatWould) {
    const auto check = [this](const std::string& several) {
        game.Write("de.po", "msgid \"{} coin\"\nmsgid_plural \"{} coins\"\nmsgstr[0] \"ein Taler\"\nmsgstr[1] \"" +
                                several + "\"\n");
        return RunPinion({"check", game.Path()}).err;
    };
    EXPECT_THAT(check("{0:,} Taler"), testing::Not(HasSubstr("error")));
    EXPECT_THAT(check("{ Taler"), HasSubstr("de.po:1:1: error: format: a '{' has no partner"));
    EXPECT_THAT(check("{} Taler, ja {0}"), HasSubstr("de.po:1:1: error: format: number all the placeholders"));
}

TEST_F(GameTextsTest, AReplayKeepsItsLanguageAndItsTyping) {
    game.Write("de.po", R"(msgid "Say \"hi\""
                           msgstr "Sag hallo")");
    scratch.Write("keys.input",
                  "Version 3\n2 input.Type \"a \\\"#\\\" éé\" # a note\n3 input.Edit Backspace\n3 input.Edit Enter\n");
    const std::string replay = scratch.Path("german.replay");
    const Outcome played = RunIn("de_DE", {"--steps", "70", "--input", scratch.Path("keys.input"), "--record", replay});
    EXPECT_EQ(played.out + played.err, "Sag hallo 2 coins\ntyped a \"#\" é.\n");
    const Outcome replayed = RunIn("fr_FR", {"--replay", replay});
    EXPECT_EQ(replayed.out + replayed.err, played.out);
    EXPECT_EQ(RunIn("fr_FR", {"--steps", "1"}).out, "Say \"hi\" 2 coins\n");
}

TEST_F(GameTextsTest, AnExportTakesCatalogsFontsAndPicturesInText) {
    game.CopyFrom("samples/topdown/menus");
    for (const std::string& path : Folder(game.Path()).List()) {
        if (path.ends_with("_menu.as") || (path.ends_with(".xml") && path != "main.xml"))
            std::filesystem::remove(game.Path(path));
    }
    game.Write("project.xml",
               R"(<Project Start="main.xml" FallbackFonts="pixel.ttf"><Input><Button Name="Jump"/></Input></Project>)");
    game.Write("de.po", "msgid \"Password:\"\nmsgstr \"[img=panel.png]\"\n");
    RunPinion({"export", game.Path(), "--out", scratch.Path("out")});
    for (const char* path : {"de.po", "pixel.ttf", "panel.png"})
        EXPECT_TRUE(std::filesystem::exists(scratch.Path("out/game/") + '/' + path)) << path;
}

TEST_F(GameTextsTest, TypingUsesTheLayoutDeadKeysAndClipboardAndFiresNothing) {
    const VirtualDisplay display(640, 480);
    display.SetKeyboardLayout("de");
    RunningPinion program({"run", game.Path(), "--save-dir", scratch.Path()}, display.Name());
    program.AwaitOut("coins");
    display.Xdotool("search --sync --name Typist windowfocus --sync");
    // By X11's numbers: W, the place of Y, Space, the dead acute, E, A, and Backspace.
    display.Xdotool("key --delay 40 25 29 65 21 26 38 22");
    display.Xdotool("key --delay 200 ctrl+a ctrl+c End ctrl+v Return");
    program.AwaitOut("typed ");
    EXPECT_EQ(program.RestOfLine(), "wz éwz é.");
    display.Xdotool("key 25");
    program.AwaitOut("jump");
    const std::string out = program.Finish(SIGTERM).out;
    EXPECT_GT(out.find("jump"), out.find("typed"));
}

TEST(StoredFormats, Version3OfInputFilesAndReplaysHasTyping) {
    const std::string folder = PINION_SOURCE_DIR "/tests/formats/3/typing";
    for (const auto& [flag, file] : {std::pair("--input", "/play.input"), {"--replay", "/play.replay"}}) {
        const Outcome played = RunPinion({"run", folder + "/game", "--headless", "--steps", "10", flag, folder + file});
        EXPECT_EQ(played.out + played.err, "Zoë #1\n") << flag;
    }
}

} // namespace
} // namespace pinion::test
