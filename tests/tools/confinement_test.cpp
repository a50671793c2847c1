// A project reads and writes only inside its own folder and its save folder.
#include "tools/first_release.h"
#include "tools/project_install.h"

#include <sys/stat.h>

#include <filesystem>

namespace pinion::test {
namespace {

class Confinement : public testing::Test {
protected:
    Confinement() { release.files.Write("outside/secret.txt", "the secret"); }

    Outcome RunInReady(const std::string& code) const {
        release.files.Write("game/scripts/probe.as", "class Probe : Script { void Ready() { " + code + " } }");
        release.files.Write("game/probe.xml", R"(<Scene><Node><Script Class="Probe"/></Node></Scene>)");
        return release.Play({"--scene", "probe.xml"});
    }
    void Link(const std::string& link, const std::string& target) const {
        std::filesystem::create_symlink(target, release.files.Path(link));
    }

    FirstRelease release;
};

TEST_F(Confinement, AScriptCannotReadOutside) {
    Link("game/file.txt", "../outside/secret.txt");
    Link("game/folder", release.files.Path("outside"));
    Link("game/data/up", "..");
    Link("game/hop.txt", "data/up/folder/secret.txt");
    Link("game/back.txt", "data/up/../outside/secret.txt");
    release.files.Write("game2/secret.txt", "the secret");
    Link("game/twin.txt", "../game2/secret.txt");
    for (const std::string& path : std::vector<std::string>{
             "../outside/secret.txt", R"(data\\..\\..\\outside\\secret.txt)", release.files.Path("outside/secret.txt"),
             "file.txt", "folder/secret.txt", "folder/missing.txt", "hop.txt", "back.txt", "twin.txt"}) {
        const Outcome outcome = RunInReady("print(data.Text(\"" + path + "\"));");
        EXPECT_THAT(outcome, IsRefusal(path[0] == '/' ? "is an absolute path" : "outside the project's folder"))
            << path;
        EXPECT_THAT(outcome.err, testing::HasSubstr("scripts/probe.as:1"));
        EXPECT_EQ(outcome.out, "") << path;
    }
    EXPECT_THAT(RunInReady("\n#include \"../outside/secret.txt\"\n"), IsRefusal("no # directives"));
}

TEST_F(Confinement, NoKindOfFileIsReadThroughALinkOutOrFromAPipe) {
    for (const std::string file : {"project.xml", "migrations.xml", "audio.xml", "scenes/main.xml", "prefabs/bat.xml",
                                   "anim/flap.xml", "levels/rock.tsx", "art/bat.png", "sounds/flap.wav"}) {
        const std::string path = release.files.Path("game/" + file);
        release.Rename("game/" + file, "outside/moved");
        Link("game/" + file, release.files.Path("outside/moved"));
        EXPECT_THAT(release.Check(), IsRefusal("'" + file + "' leads outside the project's folder through a link"));
        std::filesystem::remove(path);
        ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
        EXPECT_THAT(release.Check(), IsRefusal("cannot read '" + file + "': it is not a file"));
        release.Rename("outside/moved", "game/" + file);
    }
}

TEST_F(Confinement, ScriptsBehindALinkOutAreNamedAndNotCompiled) {
    release.Rename("game/scripts", "outside/scripts");
    Link("game/scripts", "../outside/scripts");
    EXPECT_THAT(release.Play(), IsRefusal("scripts: warning: this link leads outside the project's folder"));
}

TEST_F(Confinement, LinksThatStayInsideWork) {
    release.Rename("game/scripts", "game/.kept");
    Link("game/scripts", ".kept");
    release.Rename("game/anim/flap.xml", "game/anim/real.xml");
    Link("game/anim/flap.xml", release.files.Path("game/anim/real.xml"));
    Link("game/loop.txt", "loop.txt");
    EXPECT_EQ(ReportAndHash(release.Play()), kFirstReleaseReport);
    Link("game/moved.as", "gone.as");
    EXPECT_THAT(release.Check().err, testing::HasSubstr("moved.as: warning: this is a broken link"));
}

TEST_F(Confinement, PathsInTiledAndAsepriteFilesStayInside) {
    release.files.Write("game/art/sheet.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8},
        "duration": 100}], "meta": {"image": "../../outside/secret.txt"}})");
    release.Edit("game/prefabs/bat.xml", "anim/bat.xml", "art/sheet.json");
    EXPECT_THAT(release.Check(), IsRefusal("outside/secret.txt' is outside the project's folder"));
    release.Edit("game/prefabs/bat.xml", "art/sheet.json", "anim/bat.xml");
    release.Edit("game/levels/cave.tmx", "rock.tsx", "../../outside/rock.tsx");
    EXPECT_THAT(release.Check(), IsRefusal("outside/rock.tsx' is outside the project's folder"));
}

TEST_F(Confinement, ASlotCannotNameAFileOutsideTheSaveFolder) {
    release.files.Write("outside/a.xml", "<Kept/>");
    const auto before = EverythingIn(release.files.Path("outside"));
    for (const std::string& slot : std::vector<std::string>{"../outside/a", release.files.Path("outside/a")}) {
        for (const char* method : {"Write", "Delete", "Peek"})
            EXPECT_THAT(RunInReady("save." + (method + ("(\"" + slot + "\");"))), IsRefusal("a save slot's name"));
    }
    EXPECT_EQ(EverythingIn(release.files.Path("outside")), before);
}

TEST_F(Confinement, CommandsDoNotWriteThroughALinkOut) {
    release.files.Write("outside/list0", "scenes/taken.xml");
    release.files.Write("outside/new0", "<Scene/>");
    const auto before = EverythingIn(release.files.Path("outside"));
    Link("game/scripts/Patroller.as", "../../outside/new.as");
    EXPECT_THAT(RunPinion({"add", "Patroller", release.game}), IsRefusal("through a link"));
    Link("game/as.predefined", "../outside/new.predefined");
    EXPECT_THAT(RunPinion({"api", "--out", release.game}), IsRefusal("through a link"));
    Link("game/.pinion-writing", "../outside");
    EXPECT_THAT(RunPinion({"migrate", release.game}), IsRefusal("through a link"));
    EXPECT_EQ(EverythingIn(release.files.Path("outside")), before);
}

} // namespace
} // namespace pinion::test
