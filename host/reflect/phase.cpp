#include "reflect/phase.h"

#include <array>

namespace pinion {

std::string_view PhaseName(Phase phase) {
    constexpr std::array<std::string_view, kPhaseCount> kNames = {
        "script.ready",  "view.interface",      "step.before",    "script.fixed",  "gameplay.fsm_fixed", "tactics",
        "anim",          "gameplay.motion",     "physics",        "gameplay.post", "script.events",      "steps.after",
        "script.update", "gameplay.fsm_update", "gameplay.frame", "view"};
    return kNames[static_cast<size_t>(phase)];
}

} // namespace pinion
