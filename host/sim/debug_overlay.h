#pragma once

#include "sim/time/live_loop.h"
#include "view/draw_list.h"

namespace pinion {

/// Colliders, active hit and hurt boxes, zones, and a bar over each Health, for what the list shows.
void AddDebugOverlay(World& world, DrawList& list);
/// The loop's paths, over those from before the last edit.
void AddTrails(const LiveLoop& loop, DrawList& list);

} // namespace pinion
