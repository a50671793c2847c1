#pragma once

#include "script/dispatch/method_times.h"
#include "sim/time/frame_times.h"
#include "sim/time/timeline.h"

namespace pinion {

/// What one frame, or a stretch of them, cost and counted.
struct FrameProfile {
    void Add(const FrameProfile& other);

    int frames = 0;
    int steps = 0;
    /// Of the simulation. It is a little more than the sum of the phases, and leaves out drawing and recording.
    double seconds = 0;
    /// What recording it for rewind added, and what its picture took when it was first shown.
    double recordingSeconds = 0;
    double drawingSeconds = 0;
    int drawCalls = 0;
    /// How many of the frames were shown.
    int pictures = 0;
    std::array<double, kPhaseCount> phases{};
    std::vector<script::MethodTime> methods;
    /// Sums over its steps.
    Stats counts;
};

/// Measures a timeline's frames for as long as it lives. It is no part of the state, and allocates nothing in a step.
/// A frame keeps its first measurement, so going back to look at a slow one does not replace it.
class Profiler final : private TimelineObserver {
public:
    static constexpr int kFramesKept = 3600;

    /// The game and the timeline must outlive it.
    Profiler(Game& game, Timeline& timeline);
    ~Profiler() override;
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;

    /// Of the run that led to this frame. Null if that was not measured, or is no longer kept.
    const FrameProfile* At(int frame) const;
    /// Of those that are kept from `first` to `last`, both included. Its slowest method comes first.
    FrameProfile Sum(int first, int last) const;
    /// Of the same frames, each with its recording and drawing.
    SlowFrames Slowest(int first, int last) const;

    /// These are about the timeline's present frame. `seconds` is all that Timeline::Play took.
    void NotePlay(double seconds);
    void NoteDrawing(double seconds, int drawCalls);

private:
    struct Kept {
        int frame = -1;
        FrameProfile profile;
    };

    void BeforeFrame() override;
    void AfterSimulation() override;
    void ForgetAfter(int frame) override;
    void CountStep();
    FrameProfile* Present();

    World& world_;
    Timeline& timeline_;
    std::vector<Kept> kept_ = std::vector<Kept>(kFramesKept);
    script::MethodTimes methodTimes_;
    /// Null between frames, and in one that has been measured before.
    FrameProfile* measuring_ = nullptr;
    Stats countsBefore_;
    script::MethodTimes::Clock::time_point start_;
    /// Shared with the world's system, which cannot be removed.
    std::shared_ptr<Profiler*> self_ = std::make_shared<Profiler*>(this);
};

} // namespace pinion
