#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace pinion {

/// The times that --stats prints. Once a run is past its warm-up, they leave that out.
class FrameStats {
public:
    using Clock = std::chrono::steady_clock;
    static double SecondsSince(Clock::time_point start) {
        return std::chrono::duration<double>(Clock::now() - start).count();
    }

    /// One frame of the game, which a window may play several of for each that it shows.
    void AddPlay(double seconds, int steps);
    void AddDrawing(double seconds, int drawCalls);
    /// `seconds` is all of the frame's work, without any waiting for the screen.
    void EndFrame(double seconds);

    double MillisecondsPerStep() const;
    /// The members of a JSON object, without its braces.
    std::string FrameFigures() const;

private:
    static constexpr size_t kWarmUpFrames = 60;
    /// An hour's.
    static constexpr size_t kFramesKept = 216'000;

    void LeaveWarmUp();

    bool warm_ = false;
    int64_t frames_ = 0;
    int64_t steps_ = 0;
    int64_t drawCalls_ = 0;
    double playSeconds_ = 0;
    double drawSeconds_ = 0;
    double frameSeconds_ = 0;
    double worst_ = 0;
    /// Of the latest frames, in no order.
    std::vector<float> times_;
};

} // namespace pinion
