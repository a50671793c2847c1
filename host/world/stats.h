#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The `stats` service.
struct Stats {
    static void Describe(Describer<Stats>& d);

    int Hits = 0;
    int Deaths = 0;
    int Respawns = 0;
    int Pickups = 0;
    int Controllers = 0;
    int Casts = 0;
};

} // namespace pinion
