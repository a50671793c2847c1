#include "project/shipped_files.h"

#include "bindings/bindings.h"
#include "sim/engine.h"
#include "sim/time/replay.h"
#include "tools/tiny_project.h"

#include <csignal>
#include <filesystem>

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Shipping : public TinyProject {
protected:
    void WriteAll(std::initializer_list<const char*> paths, std::string_view bytes = "1") const {
        for (const char* path : paths) folder.Write(path, bytes);
    }
    void SetExport(std::string_view attributes) const {
        folder.Write("project.xml", fmt::format(R"(<Project Start="main.xml"><Export {}/></Project>)", attributes));
    }
    /// What is taken besides the three files of the tiny project, then any problems.
    static std::string TakenFrom(const std::string& root) {
        static const Engine engine(BindScriptApi);
        Diagnostics problems;
        const Folder files(root);
        const project::ShippedFiles shipped =
            project::ChooseShippedFiles(files, LoadProject(files, problems), engine.registry);
        std::string text;
        for (const std::string& path : shipped.taken) {
            if (path != "project.xml" && path != "main.xml" && path != "player.as") text += path + ' ';
        }
        for (const Diagnostic& problem : shipped.problems) text += '\n' + problem.Format();
        return text;
    }
    std::string Taken() const { return TakenFrom(folder.Path()); }
    std::string TakenBy(std::string_view code) const {
        WritePlayer(code);
        return Taken();
    }
    void Git(const std::vector<std::string>& arguments) const {
        ASSERT_EQ(RunningPinion(arguments, Launch{.program = "/usr/bin/git", .folder = outside.Path()}).Finish().status,
                  0);
    }
};

TEST_F(Shipping, TakesWhatAWorldOfJsonMapsNeeds) {
    WriteAll({"maps/t.png", "maps/icon.png", "maps/exported.png", "maps/rules.txt"});
    folder.Write("maps/all.world", R"json({"patterns": [{"regexp": "m(\\d)_(\\d)"}]})json");
    folder.Write("maps/m0_1.dat", R"({"tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "t.tsj"}],
        "editorsettings": {"export": {"target": "exported.png"}},
        "layers": [{"type": "objectgroup", "objects": [{"template": "o.tj"}]}]})");
    folder.Write("maps/t.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "t.png"})");
    folder.Write("maps/o.tj", R"({"object": {"type": "prefabs/bat.xml"}})");
    folder.Write("prefabs/bat.xml", "<Prefab><Node/></Prefab>");
    folder.Write("maps/g.tiled-project", R"({"automappingRulesFile": "rules.txt", "propertyTypes": [
        {"name": "A", "members": [{"name": "Icon", "type": "file", "value": "icon.png"}]}]})");
    folder.Write("main.xml", "<Scene><Node><TileMap Source='maps/all.world'/></Node></Scene>");
    EXPECT_EQ(Taken(), "maps/all.world maps/g.tiled-project maps/icon.png maps/m0_1.dat maps/o.tj maps/t.png "
                       "maps/t.tsj prefabs/bat.xml ");
}

TEST_F(Shipping, WhatNothingNamesStaysHome) {
    WriteAll({"secrets.env", "keys/id_rsa", "notes/plot.md", "art/hero.psd", "art/concept.png", "steam.json",
              "deploy.xml", "notes.txt", "tests/a_test.as", "TODO"});
    EXPECT_EQ(TakenBy(R"(print("keys" + count); print("art"); print("TODO"); print("hp " + count);)"), "");
}

TEST_F(Shipping, ReferencesAreFollowedThroughEveryKindOfFile) {
    WriteAll({"art/a.png", "art/sheet.png", "art/hero.aseprite", "art/tiles.png", "art/unused.png", "hit.wav",
              "art/OFL.txt", "text/one.txt", "other/LICENSE"});
    folder.Write("audio.xml", R"(<Audio><Event Name="Hit" File="hit.wav"/></Audio>)");
    folder.Write("bat.xml", R"(<Prefab><Node><SpriteRenderer Texture="art/a.png"/><Animator Controller="anim/bat.xml"/>
        <TileMap Source="maps/cave.tmx"/><Script Class="Bat" Lines="data/index.csv"/></Node></Prefab>)");
    folder.Write("anim/bat.xml", R"(<Controller Sheet="art/sheet.json"/>)");
    folder.Write("art/sheet.json", R"({"frames": [{"filename": "hero.aseprite"}], "meta": {"image": "sheet.png"}})");
    folder.Write("maps/cave.tmx", R"(<map><tileset><image source="../art/tiles.png"/></tileset></map>)");
    folder.Write("data/index.csv", "one,text/one.txt\n");
    EXPECT_EQ(Taken(),
              "anim/bat.xml art/OFL.txt art/a.png art/sheet.json art/sheet.png art/tiles.png audio.xml bat.xml "
              "data/index.csv hit.wav maps/cave.tmx text/one.txt ");
}

TEST_F(Shipping, AnLdtkProjectTakesItsLevelsPicturesAndPrefabs) {
    EXPECT_EQ(
        TakenFrom(PINION_SOURCE_DIR "/tests/maps"),
        "art/rock.png levels/rock.tsx levels/world.ldtk levels/world/Attic.ldtkl prefabs/coin.xml prefabs/door.xml "
        "prefabs/guard.xml scenes/cavern.xml scenes/rooms.xml scenes/world.xml scripts/cavern.as scripts/rooms.as ");
}

TEST_F(Shipping, AnAsepriteFileGoesOnlyIfTheGameNamesIt) {
    WriteAll({"art/bat.aseprite", "art/wing.ase", "art/owl.aseprite", "art/owl.png", "art/draft.aseprite", "song.mp3"});
    folder.Write("audio.xml", R"(<Audio><Music File="song.mp3" LoopStart="1"/></Audio>)");
    folder.Write("art/owl.json",
                 R"({"frames": {"owl.aseprite": {}, "owl.aseprite": {}}, "meta": {"image": "owl.png"}})");
    folder.Write("bat.xml",
                 R"(<Prefab><Node><SpriteRenderer Texture="art/wing.ase"/><Animator Controller="art/owl.json"/>
        <Node><Animator Controller="art/bat.aseprite"/></Node></Node></Prefab>)");
    EXPECT_EQ(TakenBy(R"(string folder = "art/";)"),
              "art/bat.aseprite art/owl.json art/owl.png art/wing.ase audio.xml bat.xml song.mp3 ");
}

TEST_F(Shipping, APathThatIsBuiltInPlayTakesWhatItMayMean) {
    WriteAll({"levels/1.json", "levels/boss.json", "levels/map.txt", "wave1.txt", "wave2.txt", "other.txt"});
    EXPECT_EQ(TakenBy(R"(data.Load("levels/" + count + ".json");)"), "levels/1.json levels/boss.json ");
    EXPECT_EQ(TakenBy(R"(data.Load("levels/{n}.json");)"), "levels/1.json levels/boss.json ");
    EXPECT_EQ(TakenBy(R"(string dir = "levels/";)"), "levels/1.json levels/boss.json levels/map.txt ");
    EXPECT_EQ(TakenBy(R"(string dir = "levels"; data.Text(dir + "/" + count + ".txt");)"), "levels/map.txt ");
    EXPECT_EQ(TakenBy(R"(data.Text("wave" + formatInt(count + 1, "0") + ".txt");)"), "wave1.txt wave2.txt ");
    EXPECT_EQ(TakenBy(R"(string path = "wave" + count; path += ".txt";)"), "wave1.txt wave2.txt ");
}

TEST_F(Shipping, PrivateFilesStayEvenInANamedFolder) {
    WriteAll({"data/items.json", "data/secret_room.json", "data/signing.pem", "data/id_ed25519", "data/README.txt",
              "data/plot.md", "data/notes/end.txt", "data/map.psd", "data/prod.env"});
    folder.Write("data/innocent.txt", "-----BEGIN OPENSSH PRIVATE KEY-----");
    folder.Write("data/secret.xml", "<Scene/>");
    EXPECT_EQ(TakenBy(R"(data.Text("data/" + count);)"), "data/items.json data/secret.xml data/secret_room.json ");
    folder.Write("data/steam.json", R"({"api_key": "0"})");
    folder.Write("data/credentials.xml", "<a/>");
    EXPECT_THAT(Taken(), AllOf(testing::StartsWith("data/items.json data/secret.xml data/secret_room.json \n"),
                               HasSubstr("warning: an export leaves out 'data/steam.json', because it looks like cred"),
                               HasSubstr("'data/credentials.xml'")));
    std::filesystem::create_symlink("signing.pem", folder.Path("data/link.txt"));
    EXPECT_THAT(Taken(), Not(HasSubstr("link.txt")));
}

TEST_F(Shipping, AGitIgnoredFileThatTheGameNamesStopsTheExport) {
    folder.Write(".gitignore", "/made/\n*.local.json\n!keep.local.json\n");
    folder.Write("data/.gitignore", "draft*\n");
    WriteAll({"made/atlas.json", "data/a.local.json", "data/keep.local.json", "data/draft.json"});
    folder.Write("made/debug.as", "int cheat;");
    EXPECT_THAT(
        TakenBy(R"(data.Load("data/" + count);)"),
        AllOf(testing::StartsWith("data/keep.local.json \n"), HasSubstr("warning: an export leaves out 'data/draft")));
    WritePlayer(R"(data.Load("made/atlas.json");)");
    const Outcome refused = Pinion("export", {"--out", outside.Path("out")});
    EXPECT_THAT(refused.err, HasSubstr("player.as:5:11: error: an export leaves out 'made/atlas.json', because git"));
    EXPECT_EQ(refused.status, 1);
    SetExport(R"(Include="made/atlas.json")");
    EXPECT_EQ(Taken(), "made/atlas.json ");
    SetExport(R"(Include="made data" Exclude="*.as")");
    EXPECT_EQ(Taken(), "data/keep.local.json made/atlas.json ");
}

TEST_F(Shipping, TheRulesOfARepositoryAroundTheProjectCount) {
    outside.Write("game/project.xml", R"(<Project Start="main.xml"><Export Include="data"/></Project>)");
    for (const char* path : {"game/main.xml", "game/data/a.json", "game/data/b.csv", "game/data/tracked.csv"})
        outside.Write(path, "<Scene/>");
    outside.Write(".gitignore", "*.csv\n");
    Git({"init", "-q"});
    Git({"add", "-f", "game/data/tracked.csv"});
    EXPECT_EQ(TakenFrom(outside.Path("game")), "data/a.json data/tracked.csv ");
    outside.Write(".gitignore", "game/\n");
    EXPECT_EQ(TakenFrom(outside.Path("game")), "data/a.json data/b.csv data/tracked.csv ");
}

TEST_F(Shipping, IncludeAndExcludeAdjustIt) {
    WriteAll(
        {"read me.md", "extras/map.pdf", "extras/key.pem", "extras/raw/a.txt", "a.csv", "deep/b.csv", ".itch.toml"});
    SetExport(R"(Include="read me.md")");
    EXPECT_EQ(Taken(), "read me.md ");
    SetExport(R"(Include="extras/ **/*.csv .itch.toml" Exclude="extras/raw")");
    EXPECT_EQ(Taken(), ".itch.toml a.csv deep/b.csv extras/map.pdf ");
    SetExport(R"(Include="extras/key.pem, read me.md, lost" Exclude="extras")");
    EXPECT_EQ(Taken(), "extras/key.pem read me.md \nproject.xml:1:35: warning: Include: no file matches 'lost'");
    SetExport(R"(Include="../beside")");
    EXPECT_THAT(Pinion("check").err, HasSubstr("outside the project's folder"));
}

TEST_F(Shipping, ARunWarnsOfAFileThatAnExportWouldLack) {
    WriteAll({"lore.txt", "named.txt"});
    WritePlayer(
        R"(data.Text("named.txt"); data.Text(settings.Get("File", "loretxt").substr(0, 4) + "." + settings.Get("Kind", "txt"));)");
    const std::string warning =
        "lore.txt: warning: an export leaves out 'lore.txt', because nothing in the game names it";
    const Outcome outcome = Pinion("run", {"--headless", "--steps", "3"});
    EXPECT_THAT(outcome.err, AllOf(testing::StartsWith(warning), Not(HasSubstr("named.txt"))));
    EXPECT_EQ(outcome.status, 0);
    RunningPinion running(Arguments("run", {"--headless"}));
    running.AwaitErr(warning);
    EXPECT_EQ(running.Finish(SIGINT).status, 0);
}

TEST_F(Shipping, APackHoldsNothingPrivate) {
    folder.Write("bat.xml", R"(<Prefab><Node><Script Class="Bat"/></Node></Prefab>)");
    folder.Write("bat.as", R"(class Bat : Script { string a = "bat.json"; })");
    folder.Write("bat.json", R"({"from": "bat.psd"})");
    folder.Write("bat.psd", "1");
    const auto pack = [&] { return RunPinion({"pack", "bat.xml", folder.Path(), "--out", outside.Path("bat.pack")}); };
    EXPECT_EQ(pack().out, "packed bat.as\npacked bat.json\npacked bat.xml\n");
    WriteAll({"moves/1.txt", "moves/README.txt", "moves/key.pem"});
    folder.Write("bat.as", R"(class Bat : Script { string a = "bat.json", b = "moves/" + a; })");
    EXPECT_EQ(pack().out, "packed bat.as\npacked bat.json\npacked bat.xml\npacked moves/1.txt\n");
    folder.Write(".gitignore", "*.json\n");
    EXPECT_THAT(pack().err, HasSubstr("bat.json: error: the prefab leads to this file, but git ignores it"));
}

TEST_F(Shipping, AnErrorReplayHoldsOnlyWhatTheGameUsed) {
    WritePlayer("if (count > 5) throw(settings.Get('Asked', '') + count);");
    outside.Write("settings.cfg",
                  R"(<Settings><Setting Key="Asked" Value="a"/><Setting Key="Email" Value="b"/></Settings>)");
    outside.Write("input.txt", "1 Move 1\n1 MenuUp 1\n1 Jump 1\n");
    const Outcome played = Pinion(
        "run", {"--headless", "--steps", "20", "--save-dir", outside.Path(), "--input", outside.Path("input.txt")});
    const Replay replay = DecodeReplay(outside.Read("error.replay"), {}, {Name("Move"), Name("Jump"), Name("MenuUp")});
    EXPECT_EQ(replay.journal.FrameCount(), 6);
    EXPECT_EQ(replay.journal.InputAt(1).pressed, 1U);
    EXPECT_THAT(replay.journal.AllAnswers(), testing::ElementsAre(testing::Key("setting Asked")));
    const Outcome again = Pinion("run", {"--headless", "--replay", outside.Path("error.replay")});
    EXPECT_THAT(again.err, AllOf(HasSubstr("error: a6"), Not(HasSubstr("differs"))));
    EXPECT_THAT(played.err, Not(HasSubstr("a7")));
}

class ScriptPaths : public TinyProject {
protected:
    /// The lines of paths.as that `check` refuses.
    std::string Refused(std::string_view script) const {
        folder.Write("paths.as", script);
        const Outcome outcome = Pinion("check");
        std::string lines;
        for (size_t at = outcome.err.find("paths.as:"); at != std::string::npos;
             at = outcome.err.find("paths.as:", at + 1))
            lines += std::to_string(std::stoi(outcome.err.substr(at + 9))) + ' ';
        EXPECT_EQ(outcome.status, lines.empty() ? 0 : 1) << outcome.err;
        return lines;
    }
};

TEST_F(ScriptPaths, OneThatNamesNoFileFailsTheCheckAtItsLine) {
    EXPECT_EQ(Refused(R"(void A() { scene.Load("mian.xml"); }
        void B(bool b) { scene.Spawn(b ? "main.xml" : "prefabs/bat.xml", Vec2()); }
        void C(Node@ n) { n.Get<SpriteRenderer>().Texture = "art/lost.png"; }
        const string kTheme = "music/theme.ogg"; void D() { audio.PlayMusic(kTheme); }
        array<string> levels = {"main.xml", "two.xml"}; void Go(int i, const string &in to) { scene.Load(to); }
        void E() { Go(1, levels[0]); Go(2, "three.xml"); }
        void F() { string path = "data/items.json"; data.Load(path); }
        class Door : Script { [Export] string Next = "four.xml"; void Open() { scene.Load(Next); } })"),
              "1 2 3 4 5 6 7 8 ");
    EXPECT_THAT(Pinion("check").err,
                HasSubstr("paths.as:1:23: error: there is no file 'mian.xml'; did you mean 'main.xml'?"));
}

TEST_F(ScriptPaths, OrdinaryStringsAndOptionalFilesPass) {
    folder.Write("data/items.json", "1");
    folder.Write("door.xml", R"(<Prefab><Node><Script Class="Door" Next="main.xml"/></Node></Prefab>)");
    EXPECT_EQ(
        Refused(
            R"(void A(int n) { print("saves/slot.xml"); scene.Load("level" + n + ".xml"); scene.Find("Player/Sword"); }
        void B() { try { data.Load("mods/extra.json"); } catch {} if (scene.File == "old.xml") save.Write("a.xml"); }
        void C() { string path = "items.json"; path = "data/" + path; data.Load(path); }
        void D() { string path = "report.txt"; print(path); }
        class Tile { string Texture; } void E() { Tile t; t.Texture = "wood"; t.Texture = ""; }
        class Door : Script { [Export] string Next = "none.xml"; void Open() { scene.Load(Next); } })"),
        "");
}

} // namespace
} // namespace pinion::test
