#include "world/rumble.h"

#include <algorithm>
#include <utility>

namespace pinion {

void RumbleMixer::Add(Motors motors, float seconds, int player) {
    if (seconds > 0) *std::ranges::min_element(rumbles_, {}, &Rumble::secondsLeft) = {motors, seconds, true, player};
}

void RumbleMixer::Stop(int player) {
    for (Rumble& rumble : rumbles_) {
        if (player == kEveryone || rumble.player == player) rumble = {};
    }
}

void RumbleMixer::EndFrame(float realSeconds, bool paused) {
    // So that rounding does not give a tenth of a second a seventh frame.
    constexpr float kNoTime = 1e-4F;
    const bool pauseBegan = !std::exchange(paused_, paused) && paused;
    for (Rumble& rumble : rumbles_) {
        if (std::exchange(rumble.fromThisFrame, false)) continue;
        rumble.secondsLeft -= realSeconds;
        if (pauseBegan || rumble.secondsLeft < kNoTime) rumble = {};
    }
}

Motors RumbleMixer::Level(int player) const {
    Motors level;
    for (const Rumble& rumble : rumbles_) {
        if (rumble.player != kEveryone && rumble.player != player) continue;
        level = {std::max(level.low, rumble.motors.low), std::max(level.high, rumble.motors.high)};
    }
    return level;
}

} // namespace pinion
