#include "core/diagnostics.h"
#include "project/archive.h"
#include "tools/project_install.h"

#include <filesystem>

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using NewCommand = InstalledPinion;
using AddCommand = InstalledPinion;

TEST_F(NewCommand, TheEmptyProjectChecksPlaysAndPassesItsTest) {
    EXPECT_EQ(Run("check game"), "0:");
    EXPECT_EQ(Run("run game --headless --steps 60"), "0:");
    EXPECT_THAT(Run("test game"), AllOf(StartsWith("0:"), HasSubstr("1 passed")));
}

TEST_F(NewCommand, CopiesAnExampleIntoANewOrEmptyFolderOnly) {
    EXPECT_THAT(Run("new 'deep/my game/' --example tiny"), StartsWith("0:"));
    auto example = EverythingIn(install.Path("share/pinion/samples/tiny"));
    example.erase("project.xml");
    EXPECT_THAT(EverythingIn(work.Path("deep/my game")), testing::IsSupersetOf(example));
    EXPECT_THAT(work.Read("deep/my game/project.xml"), HasSubstr(" Id=\"my-game-"));
    std::filesystem::create_directory(work.Path("empty"));
    EXPECT_THAT(Run("new empty"), StartsWith("0:"));
    work.Write("used/.hidden", "");
    EXPECT_THAT(Refusal("new used"), HasSubstr("is not empty"));
    EXPECT_THAT(Refusal("new used/.hidden"), HasSubstr("cannot make the folder"));
    EXPECT_THAT(Refusal("new other --example ../tiny"), HasSubstr("the examples are tiny"));
    EXPECT_THAT(Refusal("new far/away", 0), HasSubstr("File too large"));
    EXPECT_THAT(Run("new"), StartsWith("2:"));
}

TEST_F(AddCommand, ListsTheLibrary) { EXPECT_EQ(Run("add"), "0:Dasher   Dashes about.\nStamina  Runs out.\n"); }

TEST_F(AddCommand, BringsScriptsAndActionsAndKeepsTheAuthorsBindings) {
    std::string expected = work.Read("game/project.xml");
    expected.insert(expected.find("  </Input>"), "    <Button Name=\"Dash\" Keys=\"Shift\"/>\n");
    EXPECT_EQ(Run("add dasher game"), "0:changed project.xml\nadded scripts/Stamina.as\nadded scripts/Dasher.as\n");
    EXPECT_EQ(work.Read("game/project.xml"), expected);
    EXPECT_EQ(Run("check game"), "0:");
    EXPECT_EQ(Run("add Dasher game"), "0:the project already has it\n");
}

TEST_F(AddCommand, NeverOverwritesWhatTheAuthorChanged) {
    work.Write("game/moved.as", "class Stamina { int Left = 9; }");
    EXPECT_THAT(Refusal("add Stamina game"), HasSubstr("'moved.as' is already here"));
    EXPECT_EQ(Run("add Dasher game"), "0:kept your moved.as\nchanged project.xml\nadded scripts/Dasher.as\n");
    work.Write("game/scripts/Dasher.as", "// gone");
    EXPECT_THAT(Refusal("add Dasher game"), HasSubstr("'scripts/Dasher.as' is already here"));
    EXPECT_THAT(Refusal("add Dashr game"), HasSubstr("did you mean 'Dasher'"));
    EXPECT_THAT(Refusal("add Dasher"), HasSubstr("is not a project"));
}

class PackCommand : public InstalledPinion {
protected:
    PackCommand() {
        work.Write(
            "src/project.xml",
            R"(<Project Start="main.xml"><Input><Button Name="Screech" Keys="S"/><Button Name="Other" Keys="O"/></Input></Project>)");
        work.Write("src/main.xml", "<Scene/>");
        work.Write(
            "src/bat.xml",
            R"(<Prefab><Node><Script Class="Bat" Wings="2"/><Animator Clip="flap.xml"/><Node Prefab="eye.xml"/></Node></Prefab>)");
        work.Write("src/eye.xml", R"(<Prefab><Node><Label Text="unused.txt"/></Node></Prefab>)");
        work.Write("src/drop.xml", "<Prefab><Node/></Prefab>");
        work.Write("src/flap.xml", R"(<Clip Length="1"><Sound Time="0" Event="Flap"/></Clip>)");
        work.Write("src/bat.as", R"(class Bat : Script { [Export] int Wings; // Unused
            void Update(float dt) { if (input.Pressed("Screech")) scene.Spawn("drop.xml", Vec2(Twice(Low), 0)); } })");
        work.Write("src/maths.as", "const int Base = 2; int Twice(int x) { return Base * x; }");
        work.Write("src/levels.as", "enum Level { High = 1, Low }");
        work.Write("src/unused.as", "class Unused : Script { int Wings; }");
        work.Write("src/unused.txt", "");
        work.Write(
            "src/audio.xml",
            R"(<Audio><Bus Name="Cave"/><Event Name="Flap" Bus="Cave" File="flap.wav"/><Event Name="Boom" File="boom.wav"/></Audio>)");
        using namespace std::string_view_literals;
        work.Write("src/flap.wav",
                   "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\4\0\0\0\0\0\0\0"sv);
    }

    void WritePackWith(const std::string& entry, std::string_view version = "1") const {
        work.Write("made.pack",
                   project::ZipArchive(
                       {{"pack.xml", fmt::format(R"(<Pack Version="{}" Prefab="p.xml" Migration="0"/>)", version)},
                        {"files/p.xml", "<Prefab><Node/></Prefab>"},
                        {entry, "text"}}));
    }
};

TEST_F(PackCommand, CarriesWhatThePrefabNeedsAndNoMore) {
    EXPECT_EQ(Run("pack bat.xml src --out bat.pack"),
              "0:packed bat.as\npacked bat.xml\npacked drop.xml\npacked eye.xml\n"
              "packed flap.wav\npacked flap.xml\npacked levels.as\npacked maths.as\n");
    EXPECT_THAT(Run("pack src/bat.xml src --out again.pack"), StartsWith("0:"));
    EXPECT_EQ(work.Read("again.pack"), work.Read("bat.pack"));
    EXPECT_THAT(Run("add bat.pack game"), StartsWith("0:"));
    EXPECT_EQ(Run("check game"), "0:");
    EXPECT_THAT(work.Read("game/project.xml"), AllOf(HasSubstr("Screech"), Not(HasSubstr("Other"))));
    EXPECT_THAT(work.Read("game/audio.xml"),
                AllOf(HasSubstr("<Bus Name=\"Cave\""), HasSubstr("flap.wav"), Not(HasSubstr("Boom"))));
    EXPECT_EQ(Run("add bat.pack game"), "0:the project already has it\n");
    work.Write("game/maths.as", "// mine");
    std::filesystem::remove(work.Path("game/bat.xml"));
    EXPECT_THAT(Refusal("add bat.pack game"), HasSubstr("'maths.as' is already here"));
}

TEST_F(PackCommand, RefusesWhatIsMissingAndSparesOtherFiles) {
    EXPECT_THAT(Refusal("pack bta.xml src --out a.pack"), HasSubstr("did you mean 'bat.xml'"));
    EXPECT_THAT(Refusal("pack main.xml src --out a.pack"), HasSubstr("where a <Prefab> is needed"));
    EXPECT_THAT(Refusal("pack bat.xml src --out src/bat.as"), HasSubstr("is not a pack"));
    work.Write("src/eye.xml", R"(<Prefab><Node><SpriteRenderer Texture="gone.png"/></Node></Prefab>)");
    EXPECT_THAT(Refusal("pack bat.xml src --out a.pack"), HasSubstr("gone.png"));
}

TEST_F(PackCommand, HasOnlyItsOwnProjectsLaterSteps) {
    const std::string steps =
        R"(<Migrations><Step Number="1"><RenameField Script="Bat" From="Wings" To="Arms"/></Step></Migrations>)";
    EXPECT_THAT(Run("pack bat.xml src --out old.pack"), StartsWith("0:"));
    work.Write("game/migrations.xml", steps);
    EXPECT_THAT(Run("add old.pack game"), StartsWith("0:"));
    EXPECT_THAT(work.Read("game/bat.xml"),
                StartsWith(R"(<Prefab Migration="1"><Node><Script Class="Bat" Wings="2"/>)"));

    work.Write("src/migrations.xml", steps);
    work.Write("src/bat.as", "class Bat : Script { [Export] int Arms; }");
    std::filesystem::remove(work.Path("src/bat.xml"));
    EXPECT_EQ(Run("add old.pack src"), "0:kept your bat.as\nadded bat.xml\n");
    EXPECT_THAT(Run("pack bat.xml src --out new.pack"), StartsWith("0:"));
    EXPECT_THAT(project::UnzipArchive(work.Read("new.pack")).at("files/bat.xml"), HasSubstr(R"(Arms="2")"));
    std::filesystem::remove(work.Path("src/migrations.xml"));
    EXPECT_THAT(Refusal("add new.pack src"), HasSubstr("newer version of the project"));
}

TEST_F(PackCommand, NoPathLeadsOutsideTheProject) {
    for (const std::string& entry :
         std::vector<std::string>{"files/../../out.txt", "../out.txt", work.Path("out.txt"), "files/..\\..\\out.txt",
                                  "files/.git/config", "files/project.xml", "files//out.txt"}) {
        WritePackWith(entry);
        EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("cannot add 'made.pack'")) << entry;
    }
    std::filesystem::create_directory_symlink(work.Path("src"), work.Path("game/link"));
    WritePackWith("files/link/out.txt");
    EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("through a link"));
    WritePackWith("files/p.xml/inside.txt");
    EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("no file was changed"));
}

TEST_F(PackCommand, RefusesADamagedOrNewerPack) {
    WritePackWith("files/a.txt", "4");
    EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("use a newer Pinion"));
    WritePackWith("files/a.txt");
    std::string bytes = work.Read("made.pack");
    work.Write("made.pack", bytes.substr(0, bytes.size() / 2));
    EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("damaged"));
    bytes[bytes.find("files/a.txt") + 12] ^= 1;
    work.Write("made.pack", bytes);
    EXPECT_THAT(Refusal("add made.pack game"), HasSubstr("damaged"));
}

} // namespace
} // namespace pinion::test
