#include "api/shell.h"
#include "bindings/bindings.h"
#include "core/text.h"
#include "sim/check.h"
#include "support/temp_folder.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <sstream>

namespace pinion::test {
namespace {

struct Example {
    std::string language;
    std::string text;
};

std::vector<Example> ExamplesIn(std::string_view page) {
    std::vector<Example> examples;
    for (size_t open = page.find("\n```"); open != std::string_view::npos;) {
        const size_t start = page.find('\n', open + 1) + 1;
        const size_t close = page.find("\n```", start - 1);
        examples.push_back(
            {std::string(page.substr(open + 4, start - open - 5)), std::string(page.substr(start, close + 1 - start))});
        open = close == std::string_view::npos ? close : page.find("\n```", close + 4);
    }
    return examples;
}

std::vector<std::string> ManualPages() {
    std::vector<std::string> pages{"README.md"};
    for (const std::string& page : Folder(PINION_SOURCE_DIR "/docs").List(".md")) pages.push_back("docs/" + page);
    return pages;
}

// Examples name pictures, sounds and prefabs that a reader would have. All else in them must be right.
bool IsAboutAMissingFile(const Diagnostic& problem) {
    return problem.message.find("there is no file") != std::string::npos ||
           problem.message.find("No such file") != std::string::npos;
}

TEST(Manual, EveryExampleCompilesOrLoads) {
    const Folder root(PINION_SOURCE_DIR);
    const Engine engine(BindScriptApi);
    int count = 0;
    for (const std::string& page : ManualPages()) {
        // Its parts make one game, which a test of its own builds and plays.
        if (page == "docs/first-game.md") continue;
        const TempFolder folder;
        folder.Write("project.xml",
                     R"(<Project Start="start.xml"><Input><Axis Name="Move"/><Button Name="Jump"/></Input></Project>)");
        folder.Write("start.xml", "<Scene/>");
        const int countBefore = count;
        for (const Example& example : ExamplesIn(root.Read(page))) {
            const bool isXml = example.language == "xml";
            if (!isXml && example.language != "angelscript") continue;
            const std::string_view text = Trim(example.text);
            const char* name = text.starts_with("<Project")      ? "project"
                               : text.starts_with("<Audio")      ? "audio"
                               : text.starts_with("<Migrations") ? "migrations"
                                                                 : "";
            folder.Write(*name != '\0' ? fmt::format("{}.xml", name)
                                       : fmt::format("example{}.{}", count, isXml ? "xml" : "as"),
                         example.text);
            if (text.starts_with("<Project")) folder.Write("scenes/main.xml", "<Scene/>");
            count++;
        }
        if (count == countBefore) continue;
        Diagnostics diagnostics;
        try {
            OpenProject project(engine, folder.Path(), diagnostics);
            CheckProject(project);
        } catch (const Error& error) {
            diagnostics.Error(error.Position(), error.what());
        }
        for (const Diagnostic& problem : diagnostics.All())
            EXPECT_TRUE(IsAboutAMissingFile(problem)) << page << ": " << problem.Format();
    }
    EXPECT_GT(count, 40);
}

// As GitHub names them.
std::string AnchorOf(const std::string& heading) {
    std::string anchor = ToLower(heading.substr(heading.find(' ') + 1));
    std::replace(anchor.begin(), anchor.end(), ' ', '-');
    std::erase_if(anchor, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '_'; });
    return anchor;
}

TEST(Manual, TheRecipesDoWhatTheySay) {
    const Folder root(PINION_SOURCE_DIR);
    const std::string page = root.Read("docs/recipes.md");
    const TempFolder folder;
    for (size_t start = 0, end = 0; start < page.size(); start = end + 1) {
        end = std::min(page.find("\n## ", start), page.size());
        const std::string section = page.substr(start, end - start);
        const std::string name = start == 0 ? "project" : AnchorOf(section.substr(0, section.find('\n')));
        for (const Example& example : ExamplesIn(section)) {
            if (example.language != "sh")
                folder.Write(name + (example.language == "xml" ? ".xml" : ".as"), example.text);
        }
    }
    folder.Write("scenes/main.xml", "<Scene/>");
    folder.Write("tests/recipes_test.as", root.Read("tests/api/recipes/recipes_test.as"));
    const Outcome outcome = RunShell(folder, "pinion test");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_NE(outcome.out.find("8 passed"), std::string::npos) << outcome.out;
}

std::set<std::string> AnchorsIn(const std::string& page) {
    std::set<std::string> anchors;
    std::istringstream lines(page);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) anchors.insert(AnchorOf(line));
    }
    return anchors;
}

TEST(Manual, EveryLinkLeadsToAFileAndItsHeading) {
    const Folder root(PINION_SOURCE_DIR);
    for (const std::string& page : ManualPages()) {
        const std::string text = root.Read(page);
        for (size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            if (link.starts_with("http") || link.find(' ') != std::string::npos) continue;
            const size_t hash = link.find('#');
            const std::string file = hash == 0 ? page : PathBeside(page, link.substr(0, hash));
            EXPECT_TRUE(std::filesystem::exists(root.FullPath(file)) &&
                        (hash == std::string::npos || AnchorsIn(root.Read(file)).contains(link.substr(hash + 1))))
                << page << " links to " << link;
        }
    }
}

TEST(Manual, TheIndexHasEveryPage) {
    const Folder docs(PINION_SOURCE_DIR "/docs");
    const std::string index = docs.Read("README.md");
    for (const std::string& page : docs.List(".md"))
        EXPECT_TRUE(page == "README.md" || index.find(fmt::format("({})", page)) != std::string::npos) << page;
}

} // namespace
} // namespace pinion::test
