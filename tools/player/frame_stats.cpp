#include "player/frame_stats.h"

#include "sim/time/frame_times.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinion {

void FrameStats::LeaveWarmUp() {
    if (warm_ || times_.size() < kWarmUpFrames) return;
    *this = {};
    warm_ = true;
}

void FrameStats::AddPlay(double seconds, int steps) {
    LeaveWarmUp();
    playSeconds_ += seconds;
    steps_ += steps;
}

void FrameStats::AddDrawing(double seconds, int drawCalls) {
    LeaveWarmUp();
    drawSeconds_ += seconds;
    drawCalls_ += drawCalls;
}

void FrameStats::EndFrame(double seconds) {
    if (times_.size() < kFramesKept) times_.emplace_back();
    times_[static_cast<size_t>(frames_++) % kFramesKept] = static_cast<float>(seconds);
    frameSeconds_ += seconds;
    worst_ = std::max(worst_, seconds);
}

double FrameStats::MillisecondsPerStep() const {
    // A game that stayed paused has had no step.
    return playSeconds_ * 1000 / static_cast<double>(steps_ > 0 ? steps_ : std::max<int64_t>(frames_, 1));
}

std::string FrameStats::FrameFigures() const {
    std::vector<float> times = times_;
    const auto frames = static_cast<double>(std::max<int64_t>(frames_, 1));
    return fmt::format(
        R"("ms_per_frame":{:.6f},"ms_99th_percentile":{:.6f},"ms_worst_frame":{:.6f},"ms_drawing":{:.6f},)"
        R"("draw_calls":{})",
        frameSeconds_ * 1000 / frames, std::min(SlowFrames::Of(times).percentile99, worst_) * 1000, worst_ * 1000,
        drawSeconds_ * 1000 / frames, std::llround(static_cast<double>(drawCalls_) / frames));
}

} // namespace pinion
