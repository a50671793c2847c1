#pragma once

#include "gameplay/areas/area.h"
#include "gameplay/areas/area_memory.h"

namespace pinion {

/// An area that is collected by touching it.
struct Pickup2D : Area {
    static void Describe(Describer<Pickup2D>& d);
    static constexpr Signal<NodeId> Collected{{"Collected"}};

    Name Tag;
    bool Once = true;
    bool Despawn = false;

    VisitorRange visitors;
};

} // namespace pinion
