#pragma once

#include <cstddef>
#include <string_view>

namespace pinion {

/// The parts of a frame, in order. Those from BeforeStep to ScriptEvents run once for each fixed step.
enum class Phase {
    ScriptReady, ///< also runs after any phase that made nodes
    Interface,   ///< menus take their presses before the steps see them
    BeforeStep,  ///< sees the world before anything of the step has run
    ScriptFixed,
    StateMachineFixed,
    Tactics,
    Animation,
    Motion,
    Physics,
    Post, ///< followed by the delivery of signals
    ScriptEvents,
    AfterSteps, ///< once in a frame that had steps, before anything of Update has run
    ScriptUpdate,
    StateMachineUpdate,
    Frame, ///< followed by the delivery of signals
    View,  ///< cameras and other things that only show the frame
};

inline constexpr size_t kPhaseCount = static_cast<size_t>(Phase::View) + 1;

/// Such as `script.fixed`.
std::string_view PhaseName(Phase phase);

} // namespace pinion
