#include "api/shell.h"
#include "core/diagnostics.h"
#include "core/files.h"

#include <gmock/gmock.h>

#include <regex>

namespace pinion::test {
namespace {

// Does as the page says. The line before a block names its file; `pinion run` plays a moment with no window.
std::string FirstGameAsScript() {
    const std::string page = ReadFile(PINION_SOURCE_DIR "/docs/first-game.md");
    std::string script =
        R"(pinion() { if [[ $1 == run ]]; then set -- "$@" --headless --steps 30; fi; command pinion "$@"; })";
    const std::regex path(R"(`(\w+/[\w.]+)`)");
    for (size_t open = page.find("\n\n```"); open != std::string::npos; open = page.find("\n\n```", open + 1)) {
        const size_t paragraph = page.rfind("\n\n", open - 1);
        const std::string before = page.substr(paragraph, open - paragraph);
        const size_t start = page.find('\n', open + 2) + 1;
        const std::string block = page.substr(start, page.find("```", start) - start);
        std::smatch file;
        if (page.compare(open, 8, "\n\n```sh\n") == 0) {
            script.append("\n").append(block);
        } else if (!std::regex_search(before, file, path)) {
            ADD_FAILURE() << "no file is named for:\n" << block;
        } else if (before.find("`</Scene>`") != std::string::npos) {
            script +=
                fmt::format("\nsed -i '$d' {0}\ncat >>{0} <<'END'\n{1}</Scene>\nEND\npinion check", file.str(1), block);
        } else {
            script +=
                fmt::format("\nmkdir -p $(dirname {0})\ncat >{0} <<'END'\n{1}END\npinion check", file.str(1), block);
        }
    }
    return script;
}

TEST(FirstGame, IsBuiltFromThePageAndWon) {
    const TempFolder folder;
    const Outcome built = RunShell(folder, FirstGameAsScript());
    ASSERT_EQ(built.status, 0) << built.out;
    EXPECT_THAT(built.out, testing::Not(testing::HasSubstr("warning: ")));
    EXPECT_THAT(built.out, testing::HasSubstr("2 passed"));

    const auto play = [&](const std::string& input) {
        folder.Write("keys", input);
        return RunPinion({"run", folder.Path("coin-run"), "--headless", "--steps", "400", "--input",
                          folder.Path("keys"), "--stats"})
            .out;
    };
    EXPECT_THAT(play("0 Move 1\n65 Jump 1\n100 Jump 0\n135 Jump 1\n"), testing::StartsWith("You win!\n"));
    EXPECT_THAT(play("0 Move 1\n"),
                testing::AllOf(testing::StartsWith("{"), testing::ContainsRegex("\"respawns\": ?[1-9]")));
}

} // namespace
} // namespace pinion::test
