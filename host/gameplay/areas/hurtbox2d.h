#pragma once

#include "gameplay/areas/area.h"

namespace pinion {

struct Health;

/// Where a Health can be hit.
struct Hurtbox2D : Area {
    static void Describe(Describer<Hurtbox2D>& d);

    /// The Health that its hits go to, or null.
    pinion::Health* Target(const World& world) const;

    NodeId Health;
    float Multiplier = 1;

private:
    void Check(World& world, SourcePosition position, Diagnostics& diagnostics) const;
};

} // namespace pinion
