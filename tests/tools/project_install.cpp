#include "tools/project_install.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "tools/program.h"

#include <filesystem>
#include <iomanip>
#include <sstream>

namespace pinion::test {

std::map<std::string, std::string> EverythingIn(const std::string& folder) {
    std::map<std::string, std::string> all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        all[entry.path().string().substr(folder.size() + 1)] = entry.is_regular_file() ? ReadFile(entry.path()) : "/";
    }
    return all;
}

InstalledPinion::InstalledPinion() {
    namespace fs = std::filesystem;
    install.Write("share/pinion/stdlib-scripts/project.xml", R"(<Project Version="1" Start="main.xml"><Input>
        <Button Name="Dash" Keys="Shift"/><Button Name="Jump" Keys="J"/><Button Name="Unused" Keys="U"/></Input></Project>)");
    install.Write("share/pinion/stdlib-scripts/Dasher.as",
                  "// Dashes about.\n// Actions: Dash Jump\n// Needs: Stamina\nclass Dasher : Script {\n"
                  "[Export] float Speed = 1; [Export] string Action;\n"
                  "void FixedUpdate(float dt) { if (input.Pressed(Action)) print(\"dash \" + Speed + \" \" + "
                  "Stamina().Left); } }\n");
    install.Write("share/pinion/stdlib-scripts/Stamina.as", "// Runs out.\nclass Stamina { int Left = 3; }\n");
    install.Write("share/pinion/stdlib-scripts/tests/dasher_test.as", "// Not a library script.\n");
    install.Write("share/pinion/samples/tiny/project.xml", R"(<Project Version="1" Start="a/b.xml"/>)");
    install.Write("share/pinion/samples/tiny/a/b.xml", R"(<Scene Version="1"/>)");
    fs::create_directory_symlink(PINION_SOURCE_DIR "/templates", install.Path("share/pinion/templates"));
    fs::create_directory(install.Path("bin"));
    std::error_code otherDisk;
    fs::create_hard_link(PINION_BINARY_DIR "/pinion", install.Path("bin/pinion"), otherDisk);
    if (otherDisk) fs::copy_file(PINION_BINARY_DIR "/pinion", install.Path("bin/pinion"));
    EXPECT_THAT(Run("new game"), testing::StartsWith("0:"));
}

std::string InstalledPinion::Run(const std::string& arguments, std::optional<size_t> largestFile) const {
    std::istringstream text(arguments);
    std::vector<std::string> words;
    for (std::string word; text >> std::quoted(word, '\'');) words.push_back(word);
    const Launch launch{.program = install.Path("bin/pinion"), .folder = work.Path(), .largestFile = largestFile};
    const Outcome outcome = RunningPinion(words, launch).Finish();
    return fmt::format("{}:{}{}", outcome.status, outcome.out, outcome.err);
}

std::string InstalledPinion::Refusal(const std::string& arguments, std::optional<size_t> largestFile) const {
    const std::map<std::string, std::string> before = EverythingIn(work.Path());
    std::string output = Run(arguments, largestFile);
    EXPECT_THAT(output, testing::StartsWith("1:"));
    EXPECT_EQ(EverythingIn(work.Path()), before) << output;
    return output;
}

} // namespace pinion::test
