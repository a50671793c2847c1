#include "sim/time/profiler.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr std::array kRunningTotals = {&Stats::Hits, &Stats::Deaths, &Stats::Respawns, &Stats::Pickups};
constexpr std::array kCountsOfAStep = {&Stats::Controllers, &Stats::Casts};

} // namespace

void FrameProfile::Add(const FrameProfile& other) {
    frames += other.frames;
    steps += other.steps;
    seconds += other.seconds;
    recordingSeconds += other.recordingSeconds;
    drawingSeconds += other.drawingSeconds;
    drawCalls += other.drawCalls;
    pictures += other.pictures;
    for (size_t phase = 0; phase < kPhaseCount; phase++) phases[phase] += other.phases[phase];
    for (const auto count : kRunningTotals) counts.*count += other.counts.*count;
    for (const auto count : kCountsOfAStep) counts.*count += other.counts.*count;
    for (const script::MethodTime& method : other.methods) {
        auto sum = std::ranges::find(methods, method.name, &script::MethodTime::name);
        if (sum == methods.end()) sum = methods.insert(sum, {method.name});
        sum->position = method.position;
        sum->seconds += method.seconds;
        sum->calls += method.calls;
    }
}

Profiler::Profiler(Game& game, Timeline& timeline) : world_(game.world), timeline_(timeline) {
    timeline_.observers.push_back(this);
    world_.AddSystem(Phase::ScriptEvents, [self = self_](World& /*world*/) {
        if (*self != nullptr) (*self)->CountStep();
    });
}

Profiler::~Profiler() {
    *self_ = nullptr;
    std::erase(timeline_.observers, static_cast<TimelineObserver*>(this));
}

const FrameProfile* Profiler::At(int frame) const {
    if (frame < 0) return nullptr;
    const Kept& kept = kept_[static_cast<size_t>(frame % kFramesKept)];
    return kept.frame == frame ? &kept.profile : nullptr;
}

FrameProfile Profiler::Sum(int first, int last) const {
    FrameProfile sum;
    for (int frame = first; frame <= last; frame++) {
        if (const FrameProfile* profile = At(frame)) sum.Add(*profile);
    }
    std::ranges::stable_sort(sum.methods, std::greater(), &script::MethodTime::seconds);
    return sum;
}

SlowFrames Profiler::Slowest(int first, int last) const {
    std::vector<float> times;
    for (int frame = first; frame <= last; frame++) {
        if (const FrameProfile* profile = At(frame))
            times.push_back(static_cast<float>(profile->seconds + profile->recordingSeconds + profile->drawingSeconds));
    }
    return SlowFrames::Of(times);
}

FrameProfile* Profiler::Present() {
    const int frame = timeline_.Frame();
    return At(frame) != nullptr ? &kept_[static_cast<size_t>(frame % kFramesKept)].profile : nullptr;
}

void Profiler::NotePlay(double seconds) {
    if (FrameProfile* profile = Present()) profile->recordingSeconds = std::max(seconds - profile->seconds, 0.0);
}

void Profiler::NoteDrawing(double seconds, int drawCalls) {
    FrameProfile* profile = Present();
    if (profile == nullptr || std::exchange(profile->pictures, 1) == 1) return;
    profile->drawingSeconds = seconds;
    profile->drawCalls = drawCalls;
}

void Profiler::BeforeFrame() {
    const int frame = timeline_.Frame() + 1;
    if (At(frame) != nullptr) return;
    Kept& kept = kept_[static_cast<size_t>(frame % kFramesKept)];
    kept = {frame, {.frames = 1, .methods = std::move(kept.profile.methods)}};
    measuring_ = &kept.profile;
    countsBefore_ = world_.stats;
    world_.phaseSeconds = &measuring_->phases;
    methodTimes_.Begin(world_);
    start_ = script::MethodTimes::Clock::now();
}

void Profiler::CountStep() {
    if (measuring_ == nullptr) return;
    measuring_->steps++;
    for (const auto count : kCountsOfAStep) measuring_->counts.*count += world_.stats.*count;
}

void Profiler::AfterSimulation() {
    FrameProfile* profile = std::exchange(measuring_, nullptr);
    if (profile == nullptr) return;
    profile->seconds = std::chrono::duration<double>(script::MethodTimes::Clock::now() - start_).count();
    world_.phaseSeconds = nullptr;
    methodTimes_.End(world_, profile->methods);
    for (const auto count : kRunningTotals) profile->counts.*count = world_.stats.*count - countsBefore_.*count;
}

void Profiler::ForgetAfter(int frame) {
    for (Kept& kept : kept_) {
        if (kept.frame > frame) kept.frame = -1;
    }
}

} // namespace pinion
