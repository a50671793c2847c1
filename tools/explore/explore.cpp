#include "explore/explore.h"

#include "bindings/bindings.h"
#include "cli/command_line.h"
#include "cli/console.h"
#include "explore/report.h"
#include "explore/worker.h"
#include "os/signals.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <future>

namespace pinion::explore {
namespace {

/// After the goal it looks on for faults, until it has found nothing new for this many steps.
constexpr int64_t kStepsInVainAfterGoal = 20'000;
constexpr int64_t kFewestStepsAfterGoal = 60'000;
/// That is one round. Another follows while pickups are left and the last round has changed their number.
constexpr int kMostRoundsAfterGoal = 4;
constexpr int64_t kStepsToShortenAFinding = 20'000;
constexpr int64_t kStepsToShortenAMiss = 1500;
constexpr int64_t kStepsToShortenAWin = 150'000;
/// For shortening and replays, once the time is up or the user has asked to stop.
constexpr double kSecondsToFinish = 10;
constexpr double kSecondsToFinishWhenStopped = 2;

class Exploration final : public Search {
public:
    Exploration(OpenProject& project, const Options& options, const Plan& plan)
        : Search(plan.grid, plan.archiveBytes, !plan.setup.goal.empty()), project_(project), options_(options),
          plan_(plan), report_(project, options, plan),
          seconds_(static_cast<double>(options.seconds.value_or(options.steps ? INT32_MAX : kDefaultSeconds))) {
        known = plan.known;
    }

    int Run() {
        auto worker = MakeWorker(project_, 0);
        CheckThatGoalOnlyLooks();
        report_.Begin();
        for (size_t i = 0; i < known.size() && !unbroken_; i++) {
            const bool works = worker->Follow(known[i]);
            if (!works && Interrupted()) break;
            cli::PrintLine(fmt::format("{} {}", plan_.knownPaths[i],
                                       works ? "still reaches the goal"
                                             : "no longer reaches the goal; starting from the part that works"));
            if (works) unbroken_ = i;
        }
        std::vector<std::future<void>> others;
        for (size_t i = 1; i < plan_.workers; i++)
            others.push_back(std::async(std::launch::async, [this, i] { RunThread(i); }));
        std::optional<Win> win;
        StoppingAllOnFailure([&] {
            while (!Over()) {
                worker->RunRollout();
                ShowProgress();
            }
            report_.WarnOfThrowing(worker->stage);
            worker.reset();
            win = ShortenWin();
            RecordMisses(project_);
        });
        for (std::future<void>& other : others) other.get();
        const bool untouched =
            unbroken_ && plan_.knownPaths[*unbroken_] == options_.out && IsUpToDate(known[*unbroken_]);
        return report_.Finish(
            {win, untouched, steps, searchedFor_, stoppedAt_ >= 0, Ending().summary, Ending().coverage}, catalogue);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// The search as it stood when it ended.
    struct Harvest {
        std::optional<Arrival> win;
        Archive::Summary summary;
        std::vector<MissedLandmark> missed;
        std::vector<std::pair<SceneCoverage, Trail>> coverage;
    };

    double Elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    std::unique_ptr<Worker> MakeWorker(OpenProject& project, size_t number) {
        const uint64_t seed = JoinHashes(plan_.setup.seed, number);
        return std::make_unique<Worker>(*this, project, plan_.setup, seed, plan_.cacheBytes);
    }

    void StoppingAllOnFailure(FunctionRef<void()> work) {
        try {
            work();
        } catch (...) {
            failed_ = true;
            throw;
        }
    }

    // Scripts' memory belongs to a thread, so each compiles and frees its own.
    void RunThread(size_t number) {
        StoppingAllOnFailure([&] {
            Diagnostics unheard;
            OpenProject project(project_.engine, options_.folder, unheard);
            if (!project.Compile(true)) Fail("the scripts were changed while exploring began");
            for (const auto worker = MakeWorker(project, number); !Over();) worker->RunRollout();
            RecordMisses(project);
        });
        script::EndScriptThread();
    }

    // Otherwise the input file would win only while the goal is being asked.
    void CheckThatGoalOnlyLooks() {
        Stage stage(project_, plan_.setup);
        stage.Step({});
        const uint64_t hash = stage.GetWorld().Hash();
        stage.AtGoal();
        stage.Progress();
        if (stage.GetWorld().Hash() != hash)
            FailAt(stage.goal ? stage.goal->position : SourcePosition{},
                   "a [Goal] or a [Progress] has changed the game; they may only look at it");
    }

    bool IsUpToDate(const RouteFile& file) const {
        return file.heading.goal == plan_.setup.goal &&
               static_cast<uint64_t>(file.heading.seed.value_or(0)) == plan_.setup.seed;
    }

    void Won(const Arrival& arrival, size_t mostNodes) override {
        archive.NoteGoalReached();
        const std::lock_guard lock(mutex_);
        if (!win_) {
            wonAfter_ = steps;
            landmarksLeft_ = archive.Summarize().landmarksLeft;
            cheapness_ = std::clamp<int64_t>(200 / static_cast<int64_t>(mostNodes + 1), 1, 5);
            secondsToWin_ = Elapsed();
        }
        if (!win_ || std::pair(arrival.erred, LengthOf(arrival.trail)) < std::pair(win_->erred, LengthOf(win_->trail)))
            win_ = arrival;
    }

    void Found(const Finding& finding, OpenProject& project) override {
        Report(finding, project, kStepsToShortenAFinding);
    }

    void Report(const Finding& finding, OpenProject& project, int64_t effort) {
        const std::optional<std::string> path = report_.Claim(finding);
        if (!path) return;
        // An error is worth its replay however late it is.
        const bool late = OutOfTime() && finding.kind == FindingKind::Missed;
        Recorder recorder(project, plan_.setup, catalogue);
        report_.Publish(finding, *path,
                        late ? "" : recorder.ReplayOf(finding, {effort, [this] { return OutOfTime(); }}));
    }

    bool Interrupted() override {
        if (os::StopRequested() && stoppedAt_ < 0) stoppedAt_ = Elapsed();
        return stoppedAt_ >= 0 || failed_ || Elapsed() >= seconds_;
    }

    bool OutOfTime() {
        Interrupted();
        return failed_ ||
               Elapsed() >= (stoppedAt_ >= 0 ? stoppedAt_ + kSecondsToFinishWhenStopped : seconds_ + kSecondsToFinish);
    }

    bool Over() {
        if (Interrupted() || (options_.steps && steps >= *options_.steps)) return true;
        const std::lock_guard lock(mutex_);
        if (harvest_ || !win_ || options_.thorough) return harvest_.has_value();
        const int64_t since = steps - wonAfter_;
        if (std::min(since, archive.StepsInVain()) >= kStepsInVainAfterGoal * cheapness_) return true;
        if (since < rounds_ * std::max(kFewestStepsAfterGoal * cheapness_, wonAfter_ / 4)) return false;
        const size_t left = archive.Summarize().landmarksLeft;
        if (left == 0 || left == landmarksLeft_ || rounds_ == kMostRoundsAfterGoal) return true;
        landmarksLeft_ = left;
        rounds_++;
        return false;
    }

    const Harvest& Ending() {
        const std::lock_guard lock(mutex_);
        if (harvest_) return *harvest_;
        searchedFor_ = Elapsed();
        return harvest_.emplace(Harvest{win_, archive.Summarize(), archive.Missed(), archive.Coverage()});
    }

    void ShowProgress() {
        const double now = Elapsed();
        if (now < nextProgress_) return;
        nextProgress_ = now + std::clamp(now / 6, 2.0, 30.0);
        const std::lock_guard lock(mutex_);
        report_.ShowProgress(now, steps, archive.Summarize(), win_.has_value());
    }

    std::optional<Win> ShortenWin() {
        const std::optional<Arrival>& found = Ending().win;
        if (!found) return std::nullopt;
        Win win{RouteOf(found->trail), LengthOf(found->trail), wonAfter_, secondsToWin_};
        if (unbroken_ && plan_.knownPaths[*unbroken_] == options_.out && IsUpToDate(known[*unbroken_]) && !found->erred)
            return win;
        Stage stage(project_, plan_.setup);
        const Purpose purpose{[](Stage& played) { return played.AtGoal(); }, !found->erred};
        std::optional<Route> route =
            Shorten(stage, catalogue, win.route, purpose, {kStepsToShortenAWin, [this] { return OutOfTime(); }});
        if (!route)
            Fail("the goal was reached, but not by the same input in a new game; try `pinion test --determinism`");
        win.route = std::move(*route);
        return win;
    }

    void RecordMisses(OpenProject& project) {
        const std::vector<MissedLandmark>& missed = Ending().missed;
        for (size_t i = nextMiss_++; i < missed.size(); i = nextMiss_++)
            Report(FindingOf(missed[i], catalogue), project, kStepsToShortenAMiss);
    }

    OpenProject& project_;
    const Options& options_;
    const Plan& plan_;
    Reporter report_;
    const double seconds_;
    const Clock::time_point start_ = Clock::now();
    double nextProgress_ = 1;
    /// The known route that still reaches the goal.
    std::optional<size_t> unbroken_;
    std::atomic<double> stoppedAt_ = -1;
    std::atomic<bool> failed_ = false;
    std::atomic<size_t> nextMiss_ = 0;

    std::mutex mutex_;
    std::optional<Arrival> win_;
    /// A small level is quick to play, and so gets more steps. The clock would not give the same in each run.
    int64_t cheapness_ = 1;
    int64_t wonAfter_ = 0;
    int rounds_ = 1;
    /// When the round began.
    size_t landmarksLeft_ = 0;
    double secondsToWin_ = 0;
    double searchedFor_ = 0;
    std::optional<Harvest> harvest_;
};

} // namespace

int Explore(const Options& options) {
    os::CatchStopSignals();
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    diagnostics.onReport = cli::PrintProblem;
    OpenProject project(engine, options.folder, diagnostics);
    if (!project.Compile(true)) return cli::kExitProblems;
    const Plan plan = MakePlan(project, options);
    // What goes wrong in play is a finding.
    diagnostics.onReport = {};
    return Exploration(project, options, plan).Run();
}

} // namespace pinion::explore
