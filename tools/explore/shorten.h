#pragma once

#include "explore/catalogue.h"
#include "explore/stage.h"

#include <functional>

namespace pinion::explore {

/// What a route is for.
struct Purpose {
    /// Asked after each step.
    std::function<bool(Stage&)> achieved;
    /// A route on which a script fails does not count.
    bool withoutErrors = false;
};

/// How much shortening may cost.
struct Effort {
    int64_t steps = 0;
    std::function<bool()> mustStop;
};

/// Cuts waits, detours and presses out of a route, and keeps each cut after which it still achieves its purpose.
/// The stage must be at its start. Nothing if the route does not achieve it as it is.
std::optional<Route> Shorten(Stage& stage, Catalogue& catalogue, Route route, const Purpose& purpose,
                             const Effort& effort);

} // namespace pinion::explore
