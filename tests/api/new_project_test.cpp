#include "api/shell.h"
#include "content/data_tree.h"
#include "content/json_reader.h"

#include <gmock/gmock.h>

#include <regex>
#include <sstream>

namespace pinion::test {
namespace {

DataNode JsonIn(const TempFolder& folder, const std::string& file) { return ReadJson(folder.Read(file), Name(file)); }

TEST(NewProject, HasWhatEditorsNeedAndIsNoWorseForIt) {
    for (const char* make : {"pinion new .", "pinion new . --example topdown"}) {
        const TempFolder folder;
        const Outcome outcome = RunShell(folder, std::string(make) + R"( >/dev/null
            pinion check
            pinion run --headless --steps 5
            xmllint --noout --schema pinion.xsd project.xml
            pinion api
            test -s .gitignore)");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.out, "project.xml validates\nwrote pinion-api.md\n");
        EXPECT_TRUE(JsonIn(folder, ".vscode/settings.json").Get("angelScript.implicitMutualInclusion").Bool());
        EXPECT_EQ(JsonIn(folder, ".vscode/launch.json").Get("configurations").At(0).Get("type").text, "pinion");
        EXPECT_EQ(JsonIn(folder, ".vscode/extensions.json").Get("recommendations").children.size(), 2U);
    }
}

TEST(NewProject, ItsProblemMatcherReadsRealDiagnostics) {
    const TempFolder folder;
    ASSERT_EQ(RunPinion({"new", folder.Path()}).status, 0);
    folder.Write("scripts/my enemy.as", "void F() {\n    int x = nothing;\n}\n");
    folder.Write("scenes/hurt.xml", "<Scene>\n<Node><Hurtbox2D/></Node></Scene>");
    const std::string report = RunPinion({"check", folder.Path()}).err;
    const DataNode tasks = JsonIn(folder, ".vscode/tasks.json");
    for (const DataNode& task : tasks.Get("tasks").children) {
        const DataNode& pattern = task.Get("problemMatcher").Get("pattern");
        const std::regex matcher(pattern.Get("regexp").text);
        std::vector<std::string> found;
        std::istringstream lines(report);
        std::smatch match;
        for (std::string line; std::getline(lines, line);) {
            if (!std::regex_search(line, match, matcher)) continue;
            std::string& parts = found.emplace_back();
            for (const char* part : {"file", "line", "column", "severity", "code", "message"})
                parts.append(match.str(pattern.Get(part).Integer())).append("|");
        }
        EXPECT_THAT(found,
                    testing::UnorderedElementsAre("scripts/my enemy.as|2|13|error||No matching symbol 'nothing'|",
                                                  testing::StartsWith("scenes/hurt.xml|2|7|warning|GMP006|")));
    }
}

} // namespace
} // namespace pinion::test
