#include "world/stats.h"

#include "reflect/describer.h"

namespace pinion {

void Stats::Describe(Describer<Stats>& d) {
    d.Named("stats", "What the kit has counted.");
    d.ReadOnly("Hits", &Stats::Hits, "Hits that landed since the game began.");
    d.ReadOnly("Deaths", &Stats::Deaths, "Deaths since the game began.");
    d.ReadOnly("Respawns", &Stats::Respawns, "Respawns since the game began.");
    d.ReadOnly("Pickups", &Stats::Pickups, "Pickups collected since the game began.");
    d.ReadOnly("Controllers", &Stats::Controllers, "Motion2D controllers moved in the last step.");
    d.ReadOnly("Casts", &Stats::Casts, "Shape casts in the last step.");
}

} // namespace pinion
