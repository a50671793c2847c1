// pinion_endure PROJECT STEPS RELOADS REWINDS SEED plays a project of the repository. tools/endure runs it.
#include "bindings/bindings.h"
#include "core/parse.h"
#include "endurance/author.h"
#include "endurance/memory_watch.h"
#include "sim/check.h"
#include "sim/services/scene_service.h"
#include "sim/testing/determinism.h"
#include "view/view.h"

namespace pinion::test {
namespace {

constexpr int kReadings = 200;
// Random input would seldom leave the first room.
constexpr int kStepsInAScene = 2000;
constexpr int kFramesBetweenHashes = 37;
constexpr int kFramesBetweenPictures = 30;

struct Workload {
    int64_t steps;
    int64_t reloads;
    int64_t rewinds;
};

double Megabytes(size_t bytes) { return static_cast<double>(bytes) / (1U << 20U); }

class Endurance {
public:
    Endurance(const TempFolder& folder, Session& session, uint64_t seed)
        : session_(session), game_(*session.CurrentGame()), timeline_(*session.CurrentTimeline()),
          author_(folder, session), scenes_(ListDocuments(*session.Project(), DocumentKind::Scene)), random_(seed) {}

    /// Throws an Error at the first thing that goes wrong.
    void Run(const Workload& workload) {
        // History keeps the code of so many reloads, which is no leak.
        while (workload.reloads > 0 && game_.OwnEdition().number < Timeline::kEditionsKept) Reload();
        const int mistakesBefore = author_.Mistakes();
        const int64_t visits = std::max<int64_t>(workload.steps / kStepsInAScene, 4 * std::ssize(scenes_));
        const auto due = [&](int64_t done, int64_t all) { return done < all * done_.steps / workload.steps; };
        while (done_.steps < workload.steps) {
            PlayFrame();
            for (; due(done_.reloads, workload.reloads); done_.reloads++) Reload();
            for (; due(done_.rewinds, workload.rewinds); done_.rewinds++) Rewind();
            if (due(visits_, visits)) VisitScene();
            while (due(std::ssize(readings_), kReadings)) ReadMemory();
        }
        brokenReloads_ = author_.Mistakes() - mistakesBefore;
    }

    bool Report(std::string_view name) const {
        const MemoryTrend trend(readings_);
        fmt::print("{}: {} steps, {} reloads ({} broken), {} rewinds ({} checked by hash)\n", name, done_.steps,
                   done_.reloads, brokenReloads_, done_.rewinds, checkedRewinds_);
        fmt::print(
            "  peak memory apart from history {:.1f} MB, then {:.1f} MB: {}; history {:.1f} MB; resident {:.0f} MB\n",
            Megabytes(trend.early), Megabytes(trend.late), trend.Flat() ? "flat" : "GROWING",
            Megabytes(timeline_.MemoryUsed()), Megabytes(ResidentMemory()));
        return trend.Flat();
    }

private:
    void PlayFrame() {
        const int before = game_.world.time.Step;
        StirInput(input_, game_.world.settings.actions.size(), random_, game_.world.settings.players);
        input_.mouse = {random_.Range(0, 640), random_.Range(0, 360)};
        // A screen for rebinding waits for one of these.
        if (random_.Chance(0.01F)) (random_.Chance(0.5F) ? input_.lastKey : input_.lastGamepadButton) = Name("X");
        session_.Play(input_);
        done_.steps += game_.world.time.Step != before ? 1 : 0;
        pausedFrames_ = game_.world.time.Step != before ? 0 : pausedFrames_ + 1;
        if (pausedFrames_ > 100 * kStepsInAScene)
            Fail("at step {}: {} stays paused", done_.steps, game_.world.Service<SceneService>().File.View());
        if (timeline_.Frame() % kFramesBetweenHashes == 0) hashes_[timeline_.Frame()] = game_.world.Hash();
        if (timeline_.Frame() % kFramesBetweenPictures == 0) BuildDrawList(game_.world, FitViewport({640, 360}), list_);
        for (const Diagnostic& problem : game_.world.diagnostics.All()) {
            if (problem.severity == Severity::Error) Fail("at step {}: {}", done_.steps, problem.Format());
        }
    }

    // The frame is changed from outside, so what it was is no longer what it is.
    void ForgetHashesFromHere() { hashes_.erase(hashes_.lower_bound(timeline_.Frame()), hashes_.end()); }

    void Reload() {
        author_.Save(random_);
        ForgetHashesFromHere();
    }

    void VisitScene() {
        game_.CatchUp();
        const std::string& scene = scenes_[static_cast<size_t>(visits_++) % scenes_.size()];
        game_.world.Service<SceneService>().Load(game_.world, scene, false);
        game_.world.time.Paused = false;
        timeline_.Branch();
        ForgetHashesFromHere();
    }

    // Mostly a little way, as a player would. Now and then across scenes and reloads.
    void Rewind() {
        hashes_.erase(hashes_.begin(), hashes_.lower_bound(timeline_.First()));
        const int reach = random_.Chance(0.1F) ? 3 * kStepsInAScene : 200;
        const int wanted = timeline_.Frame() - random_.Int(1, reach);
        const auto known = hashes_.lower_bound(wanted);
        const int frame = timeline_.Seek(known != hashes_.end() ? known->first : wanted);
        if (known != hashes_.end()) {
            if (game_.world.Hash() != known->second) Fail("at step {}: frame {} is not as it was", done_.steps, frame);
            checkedRewinds_++;
        }
        ForgetHashesFromHere();
    }

    void ReadMemory() {
        if (timeline_.MemoryUsed() > Timeline::kDefaultMemoryLimit * 11 / 10) Fail("history has passed its limit");
        readings_.push_back(HeapInUse() - timeline_.MemoryUsed());
    }

    Session& session_;
    Game& game_;
    Timeline& timeline_;
    Author author_;
    std::vector<std::string> scenes_;
    Random random_;
    FrameInput input_;
    DrawList list_;
    Workload done_{};
    int64_t visits_ = 0;
    int pausedFrames_ = 0;
    int brokenReloads_ = 0;
    int checkedRewinds_ = 0;
    std::map<int, uint64_t> hashes_;
    std::vector<size_t> readings_;
};

bool Endure(std::string_view project, const Workload& workload, uint64_t seed) {
    const TempFolder folder;
    folder.CopyFrom(project);
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    Session session(engine, folder.Path(), {.seed = seed}, diagnostics);
    if (session.CurrentGame() == nullptr) Fail("{}", diagnostics.Text());
    Endurance endurance(folder, session, seed);
    endurance.Run(workload);
    return endurance.Report(project);
}

} // namespace
} // namespace pinion::test

int main(int count, char** arguments) {
    try {
        if (count != 6) pinion::Fail("usage: pinion_endure PROJECT STEPS RELOADS REWINDS SEED");
        const auto number = [&](int index, int64_t least) { return pinion::ParseInteger(arguments[index], least); };
        const pinion::test::Workload workload{number(2, 1), number(3, 0), number(4, 0)};
        return pinion::test::Endure(arguments[1], workload, static_cast<uint64_t>(number(5, 0))) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
