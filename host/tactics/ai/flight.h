#pragma once

#include "tactics/ai/walker.h"

namespace pinion {

/// A flight under gravity, from where the walker is.
struct FlightPlan {
    Vec2 velocity;
    /// It steers this much until it has to brake for a goal that is `distance` away on that side.
    float steering = 0;
    float distance = 0;
    float gravity = 0;
    /// A floor further down than this is no landing.
    float drop = 0;
};

struct Landing {
    Vec2 place;
    Vec2 velocity;
};

/// Follows the flight in coarse steps, among obstacles that stand still.
std::optional<Landing> ForeseeLanding(Walker& walker, const FlightPlan& plan);

} // namespace pinion
