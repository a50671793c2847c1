#pragma once

#include "world/press_stream.h"

namespace pinion {

/// The actions of one player, or of all together, as the game sees them. Masks have a bit for each action.
struct ActionState {
    void BeginFrame(const std::array<float, kMaxActions>& held, uint64_t pressed, bool paused);
    /// For menus: keeps these of the frame's presses, with their holds and releases, from the fixed steps.
    void Take(uint64_t presses, bool fromUpdateToo);
    void HandOut();

    std::array<float, kMaxActions> values{};
    /// The actions that went down in this frame, and those of them that Update and the fixed steps are to get.
    uint64_t arrived = 0;
    uint64_t forFrames = 0;
    uint64_t forSteps = 0;
    /// The actions whose press a menu took, and which have not come up since.
    uint64_t taken = 0;
    PressStream frames;
    PressStream steps;
};

} // namespace pinion
