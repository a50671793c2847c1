#pragma once

#include "gameplay/areas/area.h"
#include "gameplay/areas/area_memory.h"

namespace pinion {

/// An area that sets the point of the Respawn nodes that touch it.
struct Checkpoint2D : Area {
    static void Describe(Describer<Checkpoint2D>& d);
    static constexpr Signal<NodeId> Reached{{"Reached"}};

    Name Tag;
    NodeId SpawnPoint;
    int Priority = 0;
    bool Once = false;

    bool served = false;
    VisitorRange visitors;
};

} // namespace pinion
