#include "explore/report.h"

#include "cli/command_line.h"
#include "cli/console.h"
#include "explore/map_picture.h"
#include "explore/players.h"
#include "project/shell_word.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>

namespace pinion::explore {
namespace {

constexpr size_t kMostFindingsOfAKind = 100;
constexpr std::array<std::string_view, 4> kFindingFileNames = {"error", "fall", "stuck", "missed"};

std::string Counted(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string Extent(const Archive::Summary& summary) {
    return fmt::format("{} in {}", Counted(summary.places, "place"), Counted(summary.scenes, "scene"));
}

SceneCoverage* CoverageOf(Outcome& outcome, Name scene) {
    for (auto& [coverage, entrance] : outcome.coverage) {
        if (scene == coverage.scene) return &coverage;
    }
    return nullptr;
}

} // namespace

Finding FindingOf(const MissedLandmark& missed, Catalogue& catalogue) {
    const Landmark& landmark = missed.landmark;
    const float distance = Length(missed.nearest.position - landmark.position);
    const std::string message = fmt::format(
        "the {} {} at {:.1f} {:.1f} in {} was never reached{}", landmark.isCheckpoint ? "checkpoint" : "pickup",
        landmark.path, landmark.position.x, landmark.position.y, landmark.scene.View(),
        landmark.live ? fmt::format("; the player came within {:.1f} m", distance) : ", and never switched on");
    const auto isAsClose = [&catalogue, scene = landmark.scene, at = landmark.position, distance](Stage& stage) {
        const std::optional<Vec2> player = stage.Scene() == scene ? PlayerPosition(stage, catalogue) : std::nullopt;
        return player && Length(*player - at) <= distance + 0.5F;
    };
    return {FindingKind::Missed,
            {Severity::Warning, {landmark.scene}, message},
            landmark.scene,
            landmark.position,
            missed.nearest,
            isAsClose,
            30};
}

Reporter::Reporter(OpenProject& project, const Options& options, const Plan& plan)
    : project_(project), options_(options), plan_(plan),
      folder_(options.findings.empty() ? FolderOfFindings(project.library.Files().Root()) : options.findings) {}

void Reporter::Begin() {
    // Only in the folder that is ours, where they are those of the last run.
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(FolderOfFindings(project_.library.Files().Root()), ignored)) {
        if (options_.findings.empty() && entry.path().extension() == ".replay") std::filesystem::remove(entry, ignored);
    }
    const Setup& setup = plan_.setup;
    cli::PrintLine(fmt::format("exploring from {}{}, with {} and at most {} MB", setup.scene,
                               setup.goal.empty() ? "" : " for the goal " + setup.goal,
                               Counted(plan_.workers, "worker"), options_.megabytes.value_or(kDefaultMegabytes)));
}

void Reporter::ShowProgress(double seconds, int64_t steps, const Archive::Summary& summary, bool won) {
    const std::lock_guard lock(mutex_);
    const std::string line = fmt::format(
        "{:4.0f} s: {} steps, {}, {}; {}{}\n", seconds, steps, Extent(summary), Counted(findings_.size(), "finding"),
        won ? "the goal is reached" : fmt::format("as far as {}", summary.furthest.scene.View()),
        summary.progress ? fmt::format(", with progress {:.3g}", *summary.progress) : "");
    std::fputs(line.c_str(), stderr);
}

size_t Reporter::CountOf(FindingKind kind) const {
    return static_cast<size_t>(std::ranges::count(findings_, kind, &Finding::kind));
}

std::optional<std::string> Reporter::Claim(const Finding& finding) {
    const std::lock_guard lock(mutex_);
    const auto isSame = [&](const Finding& old) {
        if (old.kind != finding.kind || finding.kind == FindingKind::Missed) return false;
        if (finding.kind == FindingKind::Error) return IsSameError(old.problem, finding.problem);
        return old.scene == finding.scene && old.subject == finding.subject &&
               Length(old.position.value_or(Vec2{}) - finding.position.value_or(Vec2{})) < plan_.grid * 6;
    };
    if (std::ranges::any_of(findings_, isSame)) return std::nullopt;
    findings_.push_back(finding);
    const size_t number = CountOf(finding.kind);
    if (number > kMostFindingsOfAKind) return std::nullopt;
    return fmt::format("{}/{}-{}.replay", folder_, kFindingFileNames[static_cast<size_t>(finding.kind)], number);
}

std::string Reporter::CommandToPlay(std::string_view flag, const std::string& path) const {
    return fmt::format("pinion run {} {} {}", project::ShellWord(options_.folder), flag, project::ShellWord(path));
}

void Reporter::Publish(const Finding& finding, const std::string& path, std::string_view replay) {
    Diagnostic problem = finding.problem;
    const std::lock_guard lock(mutex_);
    try {
        if (replay.empty()) Fail("there was no time left");
        WriteFileAtomically(path, replay);
        problem.notes.push_back(fmt::format("see it with: {}", CommandToPlay("--replay", path)));
    } catch (const Error& error) {
        problem.notes.push_back(fmt::format("it has no replay: {}", error.what()));
    }
    cli::PrintProblem(problem);
}

void Reporter::WarnOfThrowing(const Stage& stage) const {
    std::vector<script::WatchedFunction> functions = stage.progress;
    if (stage.goal) functions.push_back(*stage.goal);
    for (const script::WatchedFunction& function : functions) {
        if (!function.failure) continue;
        cli::PrintProblem({Severity::Warning, function.failure->position,
                           fmt::format("{} gave no answer in the steps where it threw: {}", function.name.View(),
                                       function.failure->message)});
    }
}

void Reporter::WriteWin(Outcome& outcome, const Win& win, Catalogue& catalogue) {
    const Setup& setup = plan_.setup;
    RouteFile file{
        {setup.goal, setup.scene == project_.project.start ? "" : setup.scene, static_cast<int64_t>(setup.seed)},
        win.route};
    Stage stage(project_, setup);
    std::optional<Vec2> last;
    for (size_t step = 0; step < win.route.size(); step++) {
        stage.Step(win.route[step]);
        if (!stage.game.SceneHasRun()) file.scenes[static_cast<int>(step) + 1] = stage.Scene().View();
        const std::optional<Vec2> at = stage.game.SceneHasRun() ? PlayerPosition(stage, catalogue) : std::nullopt;
        if (SceneCoverage* coverage = CoverageOf(outcome, stage.Scene()); coverage != nullptr && at) {
            if (!last || coverage->path.empty() || Length(*at - *last) > plan_.grid * 2) coverage->path.emplace_back();
            std::vector<Vec2>& line = coverage->path.back();
            if (line.empty() || Length(*at - line.back()) > plan_.grid / 8) line.push_back(*at);
        }
        last = at;
    }
    // This game has not been asked on the way, and nor is one that a person plays.
    if (stage.goal && !stage.AtGoal()) {
        cli::PrintProblem({Severity::Warning, stage.goal->position,
                           fmt::format("{} holds only if it is asked in every step, so `pinion run` may not show the "
                                       "win; a [Goal] may only look at the game",
                                       setup.goal)});
    }
    cli::PrintLine(fmt::format("reached the goal {} after {} steps of exploring, in {:.1f} s", setup.goal, win.steps,
                               win.seconds));
    if (outcome.outStands) return cli::PrintLine(fmt::format("left {} as it is", options_.out));
    const std::string path = options_.out.empty() ? folder_ + "/goal.input" : options_.out;
    WriteFileAtomically(path, WriteRouteFile(file, project_.project.Settings()));
    cli::PrintLine(fmt::format("wrote a run of {}, shortened from {}; see it with: {}",
                               Counted(win.route.size(), "step"), win.firstLength, CommandToPlay("--input", path)));
}

void Reporter::SayHowFar(const Outcome& outcome, Catalogue& catalogue) {
    const Arrival& furthest = outcome.summary.furthest;
    cli::PrintLine(fmt::format("{} before the goal {} was reached; more time or a [Progress] may find a way",
                               outcome.stopped ? "stopped" : "time ran out", plan_.setup.goal));
    if (furthest.trail == nullptr) return;
    const std::string path = folder_ + "/furthest.replay";
    Finding way{FindingKind::Missed, {}, furthest.scene, {}, furthest, [](Stage&) { return false; }};
    way.arrival.enteredAt = 0;
    WriteFileAtomically(path, Recorder(project_, plan_.setup, catalogue).ReplayOf(way, {}));
    cli::PrintLine(
        fmt::format("it got as far as {:.1f} {:.1f} in {}{}; see it with: {}", furthest.position.x, furthest.position.y,
                    furthest.scene.View(),
                    outcome.summary.progress ? fmt::format(", with progress {:.3g}", *outcome.summary.progress) : "",
                    CommandToPlay("--replay", path)));
}

void Reporter::WriteMap(Outcome& outcome) {
    for (const Finding& finding : findings_) {
        if (SceneCoverage* coverage = CoverageOf(outcome, finding.scene); coverage != nullptr && finding.position)
            (finding.kind == FindingKind::Missed ? coverage->missed : coverage->faults).push_back(*finding.position);
    }
    std::vector<SceneCoverage> scenes;
    scenes.reserve(outcome.coverage.size());
    for (const auto& [coverage, entrance] : outcome.coverage) scenes.push_back(coverage);
    try {
        WriteFileAtomically(CoveragePath(project_.library.Files().Root()), WriteCoverage(scenes));
    } catch (const Error& error) {
        cli::PrintProblem({Severity::Warning, {}, fmt::format("the editor will not show this run: {}", error.what())});
    }
    if (!options_.map.empty()) SavePng(DrawMap(project_, plan_.setup, outcome.coverage), options_.map);
}

int Reporter::Finish(Outcome outcome, Catalogue& catalogue) {
    const bool hasGoal = !plan_.setup.goal.empty();
    cli::PrintLine(
        fmt::format("explored {}, in {} steps and {:.1f} s", Extent(outcome.summary), outcome.steps, outcome.seconds));
    if (const std::optional<Win> win = outcome.win) {
        WriteWin(outcome, *win, catalogue);
    } else if (hasGoal) {
        SayHowFar(outcome, catalogue);
    } else if (!options_.out.empty()) {
        cli::PrintLine(fmt::format("wrote no {}, since there is no [Goal] in tests/", options_.out));
    }
    WriteMap(outcome);
    const size_t missed = CountOf(FindingKind::Missed);
    cli::PrintLine(fmt::format(
        "found {}, {} out of the level and {} stuck; {} not reached", Counted(CountOf(FindingKind::Error), "error"),
        Counted(CountOf(FindingKind::Fall), "way"), Counted(CountOf(FindingKind::Stuck), "character"),
        missed == 1 ? "1 pickup or checkpoint" : fmt::format("{} pickups or checkpoints", missed)));
    if (missed > 0) {
        cli::PrintLine(fmt::format("what was not reached may still be within reach; {}",
                                   outcome.win && !options_.thorough
                                       ? "the search ends soon after the goal, unless you give --thorough"
                                       : "more time may find a way"));
    }
    return CountOf(FindingKind::Error) > 0 || (hasGoal && !outcome.win) ? cli::kExitProblems : 0;
}

} // namespace pinion::explore
