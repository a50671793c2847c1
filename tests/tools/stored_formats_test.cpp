// Every later release must pass these, with tests/formats/1 as it is. A new version of a format gets a new folder.
#include "core/files.h"
#include "tools/first_release.h"

#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

TEST(StoredFormats, TheFirstReleasesFilesAreReadAsTheyWereMeant) {
    const FirstRelease release;
    const Outcome played = release.Play();
    EXPECT_EQ(played.out, kFirstReleaseReport);
    EXPECT_EQ(played.err, "");
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(release.Check().err, "");
}

TEST(StoredFormats, TheFirstReleasesSavedGameGivesEveryKindOfValue) {
    const FirstRelease release;
    const Outcome played = RunPinion({"run", release.files.Path("values/game"), "--headless", "--steps", "5",
                                      "--save-dir", release.files.Path("values/player")});
    EXPECT_EQ(played.out + played.err, "5000000000 0.125 true (1.5, -2) 0.5 1\n"
                                       "{gold: 3, name: Bat}\n"
                                       "7 true true\n"
                                       "second (2, 3) (5, 6) 2\n");
}

// Its hashes belong to the build that made it. Its input and its answers are for ever.
TEST(StoredFormats, TheFirstReleasesReplayGivesItsInputSavedGameAndSettings) {
    const FirstRelease release;
    const Outcome played =
        RunPinion({"run", release.game, "--headless", "--replay", release.files.Path("play.replay")});
    EXPECT_EQ(played.out, kFirstReleaseReport);
    EXPECT_THAT(played.err, HasSubstr("warning: this replay is from Pinion 1.0"));
    EXPECT_EQ(played.status, 0);
}

// It is the first one recorded again, with no hashes, and an edit that pauses it at frame 15.
TEST(StoredFormats, AReplayOfVersion2GivesItsInputAnswersAndEdits) {
    const FirstRelease release;
    const std::string replay = PINION_SOURCE_DIR "/tests/formats/2/play.replay";
    const Outcome played = RunPinion({"run", release.game, "--headless", "--replay", replay});
    EXPECT_EQ(played.out + played.err, kFirstReleaseReport.substr(0, kFirstReleaseReport.find("clip ")));
    EXPECT_EQ(played.status, 0);
}

// It was saved before the chests were renamed, regrouped and reordered, so it also pins what tells nodes apart.
TEST(StoredFormats, ASavedGameOfVersion2GivesEveryKindOfState) {
    const TempFolder copy;
    std::filesystem::copy(PINION_SOURCE_DIR "/tests/formats/2/saves", copy.Path(),
                          std::filesystem::copy_options::recursive);
    const Outcome played =
        RunPinion({"run", copy.Path("game"), "--headless", "--steps", "20", "--save-dir", copy.Path("player")});
    EXPECT_EQ(played.out + played.err, "1 2 3 true\n"
                                       "8 3 9 {0, 7, 0} false\n"
                                       "(4, 5) 3 6 0 2\n"
                                       "1 50 (2, 3) Pouch\n"
                                       "true Sign\n");
}

TEST(StoredFormats, ASavedGameOfVersion2GivesMapsAndRandomObjects) {
    const TempFolder copy;
    copy.CopyFrom("tests/formats/2/values");
    const Outcome played =
        RunPinion({"run", copy.Path("game"), "--headless", "--steps", "5", "--save-dir", copy.Path("player")});
    EXPECT_EQ(played.out + played.err, "{rope: 2, lamp: 1} {(1, 2): {Low, High}} {/Main: 0.5} true\n");
}

TEST(StoredFormats, ASavedGameOfVersion4GivesAChosenLevelAndAnAddedLayer) {
    const TempFolder copy;
    copy.CopyFrom("tests/formats/4/maps");
    const Outcome played =
        RunPinion({"run", copy.Path("game"), "--headless", "--steps", "10", "--save-dir", copy.Path("player")});
    EXPECT_EQ(played.out + played.err, "Cave true 2 1\n3 1\n");
}

TEST(StoredFormats, TheFirstReleasesPackIsAdded) {
    const TempFolder game;
    game.Write("project.xml", R"(<Project Start="main.xml"/>)");
    game.Write("main.xml", R"(<Scene><Node Prefab="prefabs/bat.xml"><Script Class="Watch"/></Node></Scene>)");
    game.Write("watch.as", "class Watch : Script { void Ready() { After(0.5, Say); }\n"
                           "void Say() { print(node.Tag + ' ' + node.Find(\"Wing\").Rotation); } }");
    const FirstRelease release;
    EXPECT_EQ(RunPinion({"add", release.files.Path("bat.pack"), game.Path()}).err, "");
    EXPECT_EQ(ReportAndHash(RunPinion({"run", game.Path(), "--headless", "--steps", "40"})), "Foe 42.5\n");
    EXPECT_EQ(game.Read("sounds/flap.wav"), release.files.Read("game/sounds/flap.wav"));
    EXPECT_THAT(game.Read("audio.xml"), HasSubstr(R"(Name="Wings" Volume="0.6")"));
}

TEST(StoredFormats, APackOfVersion2BringsItsPicturesFilter) {
    const TempFolder game;
    game.Write("project.xml", R"(<Project Start="main.xml"/>)");
    game.Write("main.xml", R"(<Scene><Node Prefab="smooth.xml"/></Scene>)");
    std::filesystem::copy_file(PINION_SOURCE_DIR "/tests/formats/2/smooth.pack", game.Path("smooth.pack"));
    EXPECT_EQ(RunPinion({"add", game.Path("smooth.pack"), game.Path()}).err, "");
    EXPECT_THAT(game.Read("project.xml"), HasSubstr(R"(<Texture Path="bat.png" Filter="linear"/>)"));
    EXPECT_EQ(RunPinion({"check", game.Path()}).err, "");
}

TEST(StoredFormats, APackOfVersion3BringsItsMusicsLoopAndItsAsepriteFile) {
    const TempFolder game;
    game.Write("project.xml", R"(<Project Start="main.xml"/>)");
    game.Write("main.xml", R"(<Scene><Node Prefab="jukebox.xml"/></Scene>)");
    game.Write("own.ogg", ReadFile(PINION_SOURCE_DIR "/tests/platform/sounds/loop.ogg"));
    game.Write("audio.xml", R"(<Audio><Music File="own.ogg"/></Audio>)");
    std::filesystem::copy_file(PINION_SOURCE_DIR "/tests/formats/3/jukebox.pack", game.Path("jukebox.pack"));
    EXPECT_EQ(RunPinion({"add", game.Path("jukebox.pack"), game.Path()}).err, "");
    EXPECT_THAT(game.Read("audio.xml"), HasSubstr(R"(<Music File="song.mp3" LoopStart="0.05"/>)"));
    EXPECT_EQ(RunPinion({"check", game.Path()}).err, "");
}

TEST(StoredFormats, TheFirstReleasesExportIsNoPartOfAProjectAndIsReplaced) {
    const FirstRelease release;
    release.Rename("export", "game/export");
    EXPECT_EQ(release.Check().err, "");
    EXPECT_EQ(RunPinion({"export", release.game, "--out", release.files.Path("game/export")}).err, "");
    EXPECT_FALSE(std::filesystem::exists(release.files.Path("game/export/game/stale.as")));
}

TEST(StoredFormats, ANewerVersionOfEachIsRefusedAndLeftAsItIs) {
    for (const std::string file :
         {"game/project.xml", "game/migrations.xml", "game/audio.xml", "game/scenes/main.xml", "game/prefabs/bat.xml",
          "game/anim/bat.xml", "game/anim/flap.xml", "player/first.xml", "player/settings.cfg", "play.input"}) {
        const FirstRelease release;
        const bool isXml = file != "play.input";
        release.Edit(file, isXml ? "Version=\"1\"" : "Version 1",
                     isXml ? "Version=\"999\" Novel=\"1\"" : "Version 999");
        const std::string before = release.files.Read(file);
        const Outcome played = release.Play();
        const std::string name = file.substr(file.rfind('/') + 1);
        EXPECT_THAT(played.err, testing::ContainsRegex(name + ":[^\n]*Version 999[^\n]*use a newer Pinion"));
        // The player's files are no fault of the project's.
        EXPECT_EQ(played.status, file.starts_with("player/") ? 0 : 1) << file;
        EXPECT_EQ(release.files.Read(file), before);
    }
    const FirstRelease release;
    release.Edit("play.replay", "PinionReplay 1", "PinionReplay 999");
    EXPECT_THAT(RunPinion({"run", release.game, "--headless", "--replay", release.files.Path("play.replay")}),
                IsRefusal("version 999, from a newer Pinion"));
}

TEST(StoredFormats, Version4OfInputFilesAndReplaysHasPlayers) {
    const std::string folder = PINION_SOURCE_DIR "/tests/formats/4/players";
    for (const auto& [flag, file] : {std::pair("--input", "/play.input"), {"--replay", "/play.replay"}}) {
        const Outcome played = RunPinion({"run", folder + "/game", "--headless", "--steps", "10", flag, folder + file});
        EXPECT_EQ(played.out, "1 Gamepad 30 false\n0 Keyboard 0 true\n") << flag;
    }
}

} // namespace
} // namespace pinion::test
