#pragma once

#include "world/world.h"

namespace pinion {

/// Animation counts time in whole ticks, so that a key falls in exactly one step however long a clip loops.
using Ticks = int64_t;

/// Milliseconds, and steps or frames at 24, 25, 30, 50, 60, 90, 120, 144 and 240 Hz, are all whole numbers of ticks.
inline constexpr Ticks kTicksInASecond = 705'600'000;

inline Ticks TicksIn(double seconds) { return std::llround(seconds * kTicksInASecond); }
/// A float is taken to mean the nearest whole millisecond or 1/720 s, so that 0.1 is 6 steps at 60 Hz and not 7.
inline Ticks TicksIn(float seconds) {
    for (const Ticks unit : {kTicksInASecond / 720, kTicksInASecond / 1000}) {
        const Ticks round = (TicksIn(double{seconds}) + unit / 2) / unit * unit;
        if (static_cast<float>(static_cast<double>(round) / kTicksInASecond) == seconds) return round;
    }
    return TicksIn(double{seconds});
}
inline float SecondsIn(Ticks ticks) { return static_cast<float>(static_cast<double>(ticks) / kTicksInASecond); }
inline Ticks Scaled(Ticks ticks, double factor) { return std::llround(static_cast<double>(ticks) * factor); }

/// Animation runs in each fixed step, except under an Unscaled node, where it runs once a frame in real time.
enum class AnimationClock { Fixed, Real };

inline AnimationClock ClockOf(const World& world, NodeId node) {
    return world.RunsUnscaled(node) ? AnimationClock::Real : AnimationClock::Fixed;
}
inline Ticks TicksElapsed(const World& world, AnimationClock clock) {
    return clock == AnimationClock::Real ? TicksIn(world.time.RealDelta) : TicksIn(1.0 / world.time.fixedRate);
}

} // namespace pinion
