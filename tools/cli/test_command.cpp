#include "cli/test_command.h"

#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/played_media.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "core/wildcards.h"
#include "os/signals.h"
#include "player/watch_folder.h"
#include "sim/testing/test_suite.h"

#include <filesystem>

namespace pinion::cli {
namespace {

struct TestOptions {
    std::string folder;
    std::string filter;
    std::string junit;
    std::string shard = "1/1";
    bool determinism = false;
    bool rollback = false;
    bool watch = false;
    bool noJit = false;
    /// A filter that is the name of a test means only that one.
    bool prefersName = false;
    std::function<void(std::string_view)> print = PrintLine;
    std::function<void(const Diagnostic&)> report = PrintProblem;
    std::function<bool()> goesOn = [] { return !os::StopRequested(); };
};

struct Shard {
    size_t index;
    size_t count;
};

Shard ParseShard(std::string_view text) {
    try {
        const size_t slash = std::min(text.find('/'), text.size());
        const int64_t count = ParseInteger(text.substr(std::min(slash + 1, text.size())), 1);
        return {static_cast<size_t>(ParseInteger(text.substr(0, slash), 1, count) - 1), static_cast<size_t>(count)};
    } catch (const Error&) {
        throw WrongCommandLine{fmt::format("--shard takes I/N, with I from 1 to N, such as 2/3; not '{}'", text)};
    }
}

bool Matches(const TestItem& item, const std::string& filter) {
    const auto matches = [&](std::string_view text) {
        if (filter.find_first_of("*?") == std::string::npos)
            return ToLower(text).find(ToLower(filter)) != std::string::npos;
        return MatchesWildcards(ToLower(text), ToLower(filter));
    };
    // Only a filter that looks like a path is tried on files, or `--filter jump` would take all of jump.as.
    return matches(item.name) ||
           (filter.find_first_of("/.") != std::string::npos && matches(item.position.file.View()));
}

std::vector<TestResult> RunChosenTests(OpenProject& project, const TestOptions& options, Shard shard) {
    const Scrutiny scrutiny = options.rollback      ? Scrutiny::Rollback
                              : options.determinism ? Scrutiny::Determinism
                                                    : Scrutiny::Once;
    std::vector<TestItem> items = ListTests(project, scrutiny != Scrutiny::Once);
    const bool byName = options.prefersName && std::ranges::count(items, options.filter, &TestItem::name) > 0;
    const auto chosen = [&](const TestItem& item) {
        return byName ? item.name == options.filter : Matches(item, options.filter);
    };
    if (std::ranges::none_of(items, chosen) && !options.filter.empty()) {
        std::vector<std::string_view> names(items.size());
        std::ranges::transform(items, names.begin(), &TestItem::name);
        Fail("no test matches '{}'{}", options.filter, DidYouMean(options.filter, names));
    }
    std::erase_if(items, std::not_fn(chosen));
    std::vector<TestResult> results;
    for (size_t i = shard.index; i < items.size() && options.goesOn(); i += shard.count) {
        PlayedMedia media;
        const TestResult& result = results.emplace_back(
            RunTest(project, items[i], scrutiny, options.print, [&](Game& game) { media.Read(game); }));
        options.print(fmt::format("{} {}", result.failure ? "FAIL" : "ok  ", result.item.name));
        if (result.failure) options.report(*result.failure);
    }
    return results;
}

int TestOnce(const Engine& engine, const TestOptions& options, Shard shard) {
    Diagnostics diagnostics;
    Diagnostics shown;
    shown.onReport = options.report;
    diagnostics.onReport = [&](const Diagnostic& problem) { shown.Report(problem); };
    std::vector<TestResult> results;
    std::string name = "pinion";
    ReadOrReport(diagnostics, {}, [&] {
        OpenProject project(engine, options.folder, diagnostics);
        name = project.project.name;
        if (project.Compile(true)) results = RunChosenTests(project, options, shard);
    });
    const bool noneRan = results.empty() && shown.HasErrors();
    if (shown.HasErrors()) {
        // A report that lists no failure would read as a success.
        const auto error = std::find_if(shown.All().begin(), shown.All().end(),
                                        [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
        results.push_back({{.name = "(project)", .position = error->position}, *error});
    }
    const auto failed = std::count_if(results.begin(), results.end(),
                                      [](const TestResult& result) { return result.failure.has_value(); });
    if (options.junit == "/dev/stdout") {
        PrintLine(Trim(JUnitReport(name, results)));
    } else if (!options.junit.empty()) {
        WriteFileAtomically(options.junit, JUnitReport(name, results));
    }
    options.print(noneRan ? "no tests were run"
                          : fmt::format("{} passed, {} failed", std::ssize(results) - failed, failed));
    return failed > 0 ? kExitProblems : 0;
}

int Test(const TestOptions& options) {
    const Shard shard = ParseShard(options.shard);
    const Engine engine(BindScriptApi, options.noJit ? script::Execution::Interpreted : script::Execution::Native);
    if (!options.watch) return TestOnce(engine, options, shard);
    os::CatchStopSignals();
    const Folder folder(options.folder);
    const SavedFiles savedFiles = WatchFolder(folder.Root());
    const auto isReport = [&](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::equivalent(std::filesystem::path(folder.Root()) / path, options.junit, ignored);
    };
    int status = TestOnce(engine, options, shard);
    while (!os::StopRequested() && !OutputClosed()) {
        const std::vector<std::string> saved = savedFiles(0.1);
        if (!std::all_of(saved.begin(), saved.end(), isReport)) status = TestOnce(engine, options, shard);
    }
    return status;
}

} // namespace

int RunTestsForDebugger(const debug::TestRun& run) {
    return Test({.folder = run.folder,
                 .filter = run.filter,
                 .prefersName = true,
                 .print = run.print,
                 .report = run.report,
                 .goesOn = run.goesOn});
}

void AddTestCommand(Command root) {
    const auto options = std::make_shared<TestOptions>();
    Command command =
        root.Add("test", "Run the script tests and the replays in tests/", "pinion test my-game --filter Jump --watch");
    command.ProjectFolder(options->folder);
    command.Flag("--determinism", options->determinism,
                 "Run every test and scene twice, and again through restores, and compare");
    command.Flag("--rollback", options->rollback, "The same, with a rollback of up to 8 frames in every frame");
    command.Text("--filter", options->filter, "Only tests whose name has this text, or matches it with * and ?",
                 "TEXT");
    command.Text("--junit", options->junit, "Write a JUnit XML report", "FILE");
    command.Flag("--no-jit", options->noJit, "Interpret scripts instead of running them as machine code");
    command.Flag("--watch", options->watch, "Run again whenever a file is saved");
    command.Text("--shard", options->shard, "Run only the Ith of N equal shares, counted from 1", "I/N");
    command.OnRun([options] { return Test(*options); });
}

} // namespace pinion::cli
