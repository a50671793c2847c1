#pragma once

#include "world/frame_input.h"

#include <array>

namespace pinion {

/// How hard a pad's two motors turn, from 0 to 1. The low one thuds, and the high one buzzes.
struct Motors {
    float low = 0;
    float high = 0;

    bool operator==(const Motors&) const = default;
};

/// What a game asks of all the pads.
struct Rumbles {
    /// For the pad in use, if it is no player's own.
    Motors shared;
    std::array<Motors, kMaxPlayers> players{};
};

/// The rumbles that are running. Like sounds they are output, and no part of a world's state.
class RumbleMixer {
public:
    /// With no room left, it takes the place of the one that is nearest its end.
    void Add(Motors motors, float seconds, int player = kEveryone);
    /// For kEveryone it ends them all, and for a player only their own.
    void Stop(int player = kEveryone);
    /// A pause ends those of earlier frames. So a pause menu is still, and yet can let the player try the strength.
    void EndFrame(float realSeconds, bool paused);
    /// Each motor follows the strongest of the player's own and everyone's.
    Motors Level(int player = kEveryone) const;

private:
    struct Rumble {
        Motors motors;
        float secondsLeft = 0;
        bool fromThisFrame = false;
        int player = kEveryone;
    };

    std::array<Rumble, 16> rumbles_;
    bool paused_ = false;
};

} // namespace pinion
