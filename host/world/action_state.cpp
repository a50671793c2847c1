#include "world/action_state.h"

namespace pinion {

void ActionState::BeginFrame(const std::array<float, kMaxActions>& held, uint64_t pressed, bool paused) {
    values = held;
    arrived = forFrames = pressed;
    forSteps = paused ? 0 : arrived;
    taken &= ~arrived;
    frames.pressed = frames.released = 0;
}

void ActionState::Take(uint64_t presses, bool fromUpdateToo) {
    taken |= presses & arrived;
    forSteps &= ~presses;
    if (fromUpdateToo) forFrames &= ~presses;
}

void ActionState::HandOut() {
    uint64_t held = 0;
    for (size_t i = 0; i < kMaxActions; i++) {
        if (values[i] != 0) held |= uint64_t{1} << i;
        if ((taken >> i & 1U) != 0) values[i] = 0;
    }
    taken &= held;
    steps.Add(arrived, forSteps, held);
    frames.Add(arrived, forFrames, held);
    frames.Advance();
}

} // namespace pinion
