#include "sim/testing/test_suite.h"

#include "content/input_script.h"
#include "content/xml_writer.h"
#include "core/text.h"
#include "script/watched_functions.h"
#include "sim/check.h"
#include "sim/testing/determinism.h"
#include "sim/time/replay.h"

#include <chrono>
#include <utility>

namespace pinion {
namespace {

constexpr int kFramesOfAScene = 300;

std::optional<Diagnostic> FirstError(const std::vector<Diagnostic>& problems) {
    const auto first = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    return first != problems.end() ? std::optional(*first) : std::nullopt;
}

std::optional<Diagnostic> RunScriptTest(Game& game, const TestItem& item, const FrameWatcher& watcher) {
    TestDriver driver(game, watcher);
    if (auto failure = game.Scripts().RunTest(Name(item.name))) return failure;
    driver.Finish();
    return std::nullopt;
}

std::optional<Diagnostic> RunReplayTest(Game& game, Replay replay, const TestItem& item, const FrameWatcher& watcher) {
    if (!game.Start()) return FirstError(game.project.diagnostics.All());
    for (ReplayPlayer player(game, std::move(replay), Name(item.name)); !player.Finished() && !player.Parted();) {
        player.PlayFrame();
        watcher(game);
    }
    return FirstError(game.project.diagnostics.All());
}

std::optional<Diagnostic> RunInputTest(Game& game, std::string_view bytes, const std::string& goalName,
                                       const TestItem& item, const FrameWatcher& watcher) {
    const InputScript inputs(bytes, Name(item.name), game.world.settings.actions, game.world.settings.players);
    script::WatchedFunction goal = script::FindGoal(game.world, goalName);
    if (!game.Start()) return FirstError(game.project.diagnostics.All());
    const int64_t steps = inputs.Length() + game.world.time.StepsIn(kSecondsAfterInput);
    FrameInput input;
    for (int64_t step = 0; step < steps && !game.exitCode; step++, input.ClearEvents()) {
        inputs.Apply(step, input);
        game.RunFrame(input);
        watcher(game);
        if (game.project.diagnostics.HasErrors() || goal.Call(game.world).value_or(0) != 0)
            return FirstError(game.project.diagnostics.All());
    }
    Diagnostic failure{
        Severity::Error, item.position,
        fmt::format("this input does not reach the goal {}: it ends in {}", goalName, game.memory.Scene().View())};
    if (goal.failure) failure.notes.push_back(fmt::format("the goal threw: {}", goal.failure->Format()));
    failure.notes.push_back(fmt::format("`pinion explore --out {}` mends it from the part that works", item.name));
    return failure;
}

// Random input may take a script anywhere, so its exceptions do not count. A scene in tests/ may be one that a test
// expects errors of.
std::optional<Diagnostic> RunScene(Game& game, const FrameWatcher& watcher) {
    const bool mayBeBroken = script::IsTestFile(game.options.scene);
    if (!game.Start() && !mayBeBroken) return FirstError(game.project.diagnostics.All());
    Random random;
    FrameInput input;
    for (int frame = 0; frame < kFramesOfAScene; frame++) {
        StirInput(input, game.world.settings.actions.size(), random, game.world.settings.players);
        game.RunFrame(input);
        watcher(game);
    }
    return mayBeBroken ? std::nullopt : FirstError(game.library.Problems());
}

std::optional<Diagnostic> RunOnce(OpenProject& project, const TestItem& item, GameOptions options,
                                  const FrameWatcher& checkFrame, const FrameWatcher& readMedia) {
    project.diagnostics.Clear();
    project.library.ForgetErrors();
    const FrameWatcher watcher = [&](Game& game) {
        if (readMedia) readMedia(game);
        if (checkFrame) checkFrame(game);
    };
    try {
        Replay replay;
        if (item.form == TestItem::Form::Replay) {
            replay = DecodeReplay(project.library.Files().Read(item.name), Name(item.name),
                                  project.project.Settings().actions);
        }
        if (item.form == TestItem::Form::Input) {
            const std::string bytes = project.library.Files().Read(item.name);
            const InputHeading heading = ReadInputHeading(bytes, Name(item.name));
            options.scene = heading.scene;
            options.seed = static_cast<uint64_t>(heading.seed.value_or(0));
            Game game(project, std::move(options));
            return RunInputTest(game, bytes, heading.goal, item, watcher);
        }
        options.scene = item.form == TestItem::Form::Scene ? item.name : replay.scene;
        options.seed = replay.seed;
        Game game(project, std::move(options));
        if (item.form == TestItem::Form::Script) return RunScriptTest(game, item, watcher);
        return item.form == TestItem::Form::Replay ? RunReplayTest(game, std::move(replay), item, watcher)
                                                   : RunScene(game, watcher);
    } catch (const Error& error) {
        return Diagnostic{Severity::Error, error.PositionOr(item.position), error.what()};
    }
}

bool IsReplayFile(const Folder& files, const std::string& path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    return extension == "replay" || (!HasWord("as xml json png wav ogg tmx tsx tmj tsj ldtk ldtkl", extension) &&
                                     LooksLikeReplay(files.Read(path)));
}

bool IsInputWithGoal(const Folder& files, const std::string& path) {
    try {
        return ToLower(path).ends_with(".input") && !ReadInputHeading(files.Read(path), Name(path)).goal.empty();
    } catch (const Error&) {
        // Running it reports what is wrong.
        return true;
    }
}

// XML 1.0 has no way to write most control characters, and a script can print any bytes.
std::string PrintableText(std::string_view text) {
    std::string printable;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t point = TakeCodePoint(text);
        const bool allowed = (point >= ' ' && point < 0xFFFD) || point > 0xFFFF || point == '\n' || point == '\t';
        printable += allowed ? before.substr(0, before.size() - text.size()) : "?";
    }
    return printable;
}

} // namespace

std::vector<TestItem> ListTests(OpenProject& project, bool determinism) {
    std::vector<TestItem> items;
    for (const script::TestCase& test : script::TestsOf(*project.Current()->program)) {
        items.push_back({TestItem::Form::Script, std::string(test.name.View()), test.position});
    }
    for (const std::string& path : project.library.Files().List()) {
        if (!script::IsTestFile(path)) continue;
        if (IsReplayFile(project.library.Files(), path)) {
            items.push_back({TestItem::Form::Replay, path, {Name(path)}});
        } else if (IsInputWithGoal(project.library.Files(), path)) {
            items.push_back({TestItem::Form::Input, path, {Name(path)}});
        }
    }
    if (!determinism) return items;
    for (const std::string& path : ListDocuments(project, DocumentKind::Scene))
        items.push_back({TestItem::Form::Scene, path, {Name(path)}});
    return items;
}

TestResult RunTest(OpenProject& project, const TestItem& item, Scrutiny scrutiny,
                   const std::function<void(std::string_view)>& print, const FrameWatcher& readMedia) {
    const auto start = std::chrono::steady_clock::now();
    TestResult result{item};
    // Warnings still reach the user, but an error may be one that the test expects.
    const auto sink = project.diagnostics.onReport;
    project.diagnostics.onReport = [&](const Diagnostic& problem) {
        if (sink && problem.severity == Severity::Warning) sink(problem);
    };
    GameOptions options;
    if (item.form != TestItem::Form::Scene) {
        options.print = [&](std::string_view line) {
            result.output.append(line).append("\n");
            if (print) print(line);
        };
    }
    // Only the first of several runs is heard.
    const auto run = [&](const FrameWatcher& watcher) {
        return RunOnce(project, item, std::exchange(options, {}), watcher, readMedia);
    };
    result.failure =
        scrutiny == Scrutiny::Once ? run({}) : CheckDeterminism(run, item.position, scrutiny == Scrutiny::Rollback);
    project.diagnostics.onReport = sink;
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

std::string JUnitReport(std::string_view suiteName, const std::vector<TestResult>& results) {
    const auto failures = std::count_if(results.begin(), results.end(),
                                        [](const TestResult& result) { return result.failure.has_value(); });
    XmlWriter writer;
    for (const char* element : {"testsuites", "testsuite"}) {
        writer.Open(element)
            .Attribute("name", PrintableText(suiteName))
            .Attribute("tests", std::to_string(results.size()));
        writer.Attribute("failures", std::to_string(failures)).Attribute("errors", "0");
    }
    for (const TestResult& result : results) {
        const std::string file = PrintableText(result.item.position.file.View());
        writer.Open("testcase")
            .Attribute("name", PrintableText(result.item.name))
            .Attribute("classname", file)
            .Attribute("file", file);
        writer.Attribute("line", std::to_string(result.item.position.line))
            .Attribute("time", fmt::format("{:.3f}", result.seconds));
        if (result.failure) {
            writer.Open("failure")
                .Attribute("message", PrintableText(result.failure->message))
                .Text(PrintableText(result.failure->Format()))
                .Close();
        }
        if (!result.output.empty()) writer.Open("system-out").Text(PrintableText(result.output)).Close();
        writer.Close();
    }
    return writer.Close().Close().Result();
}

} // namespace pinion
