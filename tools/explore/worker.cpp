#include "explore/worker.h"

#include "explore/players.h"
#include "sim/testing/test_suite.h"

#include <algorithm>
#include <utility>

namespace pinion::explore {
namespace {

constexpr int kStepsBetweenLooks = 8;
/// How much longer a rollout goes on after each Novelty.
constexpr std::array<int, 4> kStepsEarned = {0, 24, 40, 60};
constexpr int kLongestRollout = 4000;
constexpr int kMostScenesInARow = 100;

} // namespace

Worker::Worker(Search& search, OpenProject& project, const Setup& setup, uint64_t seed, size_t cacheBytes)
    : stage(project, setup), search_(search), random_(seed), moments_(stage, cacheBytes),
      observer_(stage, search.catalogue), improviser_(stage, random_, search.grid), hazards_(stage, search.grid) {}

void Worker::Begin(const Choice& choice) {
    choice_ = choice;
    at_ = choice.from;
    novelty_ = Novelty::None;
    length_ = played_ = unseen_ = 0;
    problemsSeen_ = 0;
    entered_ = reloadedUnasked_ = died_ = won_ = false;
    moments_.GoTo(at_.trail);
    if (at_.trail == nullptr) return;
    observer_.Begin();
    const Situation& now = observer_.now;
    // This worker may never have been here, and tells of each landmark only once.
    if (!now.newLandmarks.empty()) search_.archive.Witness(now);
    if (now.players.empty() && !now.paused && now.menu == 0 && search_.catalogue.ProbeIsDue(now.scene)) {
        ProbeForPlayers(stage, search_.catalogue);
        observer_.Begin();
    }
}

void Worker::ReportErrors() {
    const std::vector<Diagnostic>& problems = stage.GetWorld().diagnostics.All();
    for (; problemsSeen_ < problems.size(); problemsSeen_++) {
        const Diagnostic problem = problems[problemsSeen_];
        if (problem.severity != Severity::Error) continue;
        at_.erred = true;
        const auto isIt = [problem](const Diagnostic& other) { return IsSameError(problem, other); };
        if (std::ranges::any_of(errors_, isIt)) continue;
        errors_.push_back(problem);
        const auto shown = [isIt](Stage& other) {
            return std::ranges::any_of(other.GetWorld().diagnostics.All(), isIt);
        };
        Arrival arrival = at_;
        if (stage.game.SceneHasRun()) arrival.scene = stage.Scene();
        search_.Found(
            {FindingKind::Error, problem, arrival.scene, PlayerPosition(stage, search_.catalogue), arrival, shown},
            stage.game.project);
    }
}

bool Worker::Look(int steps) {
    const Situation& now = observer_.now;
    const Vec2 lastSeen = at_.position;
    const bool first = at_.scene.Empty();
    const bool wasAlive = !first && !now.players.empty() && !now.dead;
    first ? observer_.Begin() : observer_.Follow(steps, entered_);
    if (std::exchange(entered_, false)) {
        at_.harm = 0;
        // A game with no Health starts the scene again when the player dies.
        if (reloadedUnasked_ && wasAlive && !now.death) observer_.now.death = lastSeen;
        if (now.scene != at_.scene) observer_.now.death.reset();
    }
    mostNodes_ = std::max(mostNodes_, stage.GetWorld().Nodes().size());
    at_.scene = now.scene;
    at_.position = now.positions.empty() ? Vec2{} : now.positions[0];
    at_.vigor = now.vigor;
    at_.footing = now.footing;
    at_.airJumpsUsed = now.airJumpsUsed;
    at_.halted = now.paused || now.dead;
    at_.harm += now.harm;
    died_ = died_ || now.death;
    if (!hazards_.Locate(now, at_, places_)) died_ = true;
    if (won_ || stage.game.exitCode || (died_ && !now.death && !now.dead && !choice_.rollout.known)) {
        search_.archive.Witness(now);
        return false;
    }
    const Novelty novelty = search_.archive.Offer(now, places_, at_, choice_);
    novelty_ = std::max(novelty_, novelty);
    length_ =
        std::max(length_, played_ + kStepsEarned[static_cast<size_t>(novelty)] * (choice_.way.size() > 1 ? 3 : 1));
    if (novelty != Novelty::None && now.footing != Footing::Falling) moments_.Keep(at_.trail);
    return !died_;
}

bool Worker::Play(const Beat& beat) {
    int scenesInARow = 0;
    for (int left = beat.steps; left > 0;) {
        const Name scene = stage.Scene();
        int steps = 0;
        bool eventful = false;
        while (steps < std::min(left, kStepsBetweenLooks - unseen_) && !eventful) {
            const uint64_t pressed = steps == 0 ? beat.controls.After(stage.Held(), stage.GetWorld().input).pressed : 0;
            stage.Step(beat.controls);
            steps++;
            if (!choice_.rollout.known) improviser_.NoteStep(pressed);
            won_ = stage.AtGoal();
            if (!stage.game.SceneHasRun()) reloadedUnasked_ = stage.Scene() == scene && pressed == 0;
            eventful = won_ || stage.game.exitCode || !stage.game.SceneHasRun() || entered_ ||
                       stage.GetWorld().diagnostics.All().size() > problemsSeen_;
        }
        left -= steps;
        played_ += steps;
        unseen_ += steps;
        at_.trail = std::make_shared<Leg>(std::move(at_.trail), beat.controls, steps);
        ReportErrors();
        if (won_) search_.Won(at_, mostNodes_);
        if (!stage.game.SceneHasRun()) {
            entered_ = true;
            at_.enteredAt = LengthOf(at_.trail);
            // A scene is looked at once it has had its Ready, unless each only leads to another.
            if (!won_ && !stage.game.exitCode) {
                if (++scenesInARow > kMostScenesInARow) return false;
                left = std::max(left, 1);
                unseen_ = 0;
                continue;
            }
        }
        scenesInARow = 0;
        if ((eventful || unseen_ >= kStepsBetweenLooks / 2 || observer_.now.menu != 0 || at_.scene.Empty()) &&
            !Look(std::exchange(unseen_, 0)))
            return false;
        if (search_.Interrupted()) return false;
    }
    return true;
}

// Mostly about a second. A few are far longer, for whatever only needs waiting for.
int Worker::ChooseLength() {
    int length = random_.Int(24, 72);
    while (random_.Chance(0.12F) && length < kLongestRollout / 3) length *= 3;
    length += static_cast<int>(std::min<size_t>(choice_.way.size(), 8)) * 6;
    return choice_.untried || choice_.strategy == Strategy::Time ? std::max(length, 160) : length;
}

void Worker::Finish() {
    search_.steps += std::max(played_, 1);
    if (!won_ && !stage.game.exitCode && stage.game.SceneHasRun()) {
        if (unseen_ > 0) Look(std::exchange(unseen_, 0));
        for (const Finding& finding : hazards_.Inspect(observer_.now, at_)) search_.Found(finding, stage.game.project);
    }
    search_.archive.Conclude(choice_, novelty_, died_);
}

bool Worker::PlayRoute(const Route& route, size_t from, size_t to, bool throughDeaths) {
    for (size_t step = from, next = from; step < to; step = next) {
        while (next < to && route[next] == route[step] && next - step < kStepsBetweenLooks) next++;
        const int end = played_ + static_cast<int>(next - step);
        while (played_ < end) {
            const bool goesOn = Play({route[step], end - played_});
            if (!goesOn && (!throughDeaths || !died_ || won_ || stage.game.exitCode)) return false;
            died_ = false;
        }
    }
    return true;
}

bool Worker::Follow(const RouteFile& file) {
    Begin(search_.archive.BeginKnownRoute());
    if (PlayRoute(file.route, 0, file.route.size(), true) && file.whole) {
        const Route afterwards(static_cast<size_t>(stage.GetWorld().time.StepsIn(kSecondsAfterInput)), stage.Held());
        PlayRoute(afterwards, 0, afterwards.size(), true);
    }
    Finish();
    return won_;
}

// An edit that broke one level has most likely left the way through the next as it was.
void Worker::TryKnownWayThrough(Name scene) {
    const Arrival entrance = at_;
    for (const RouteFile& file : search_.known) {
        const auto entered =
            std::ranges::find_if(file.scenes, [&](const auto& entry) { return scene == entry.second; });
        if (entered == file.scenes.end()) continue;
        Choice choice = search_.archive.BeginKnownRoute();
        choice.from = entrance;
        Begin(choice);
        const auto from = static_cast<size_t>(entered->first + LengthOf(entrance.trail) - entrance.enteredAt);
        PlayRoute(file.route, std::min(from, file.route.size()), file.route.size(), false);
        Finish();
    }
}

void Worker::RunRollout() {
    Begin(search_.archive.Choose(random_));
    const Situation& now = observer_.now;
    std::optional<Arrival> entrance;
    if (at_.trail != nullptr || Play({{}, 1})) {
        improviser_.Begin(now, choice_);
        length_ = ChooseLength();
        for (bool goesOn = true; goesOn && played_ < std::min(length_, kLongestRollout);) {
            const bool wasPaused = now.paused;
            const Name scene = now.scene;
            const Beat beat = improviser_.Next(now);
            // A wait is for the sake of what follows it.
            if (beat.steps > 40) length_ += beat.steps;
            goesOn = Play(beat);
            if (now.scene != scene && !search_.known.empty() && scenesTried_.insert(now.scene).second) entrance = at_;
            // The pause menu is explored from its own cells.
            if (now.paused && !wasPaused && novelty_ == Novelty::None) goesOn = false;
        }
        improviser_.Conclude(novelty_ != Novelty::None);
    }
    Finish();
    if (!entrance) return;
    // Back to the step in which the scene had its Ready.
    at_ = *entrance;
    while (LengthOf(at_.trail->before) > at_.enteredAt) at_.trail = Trail(at_.trail->before);
    TryKnownWayThrough(at_.scene);
}

} // namespace pinion::explore
