#pragma once

#include "contracts/collider2d.h"

namespace pinion {

/// One ray from its node, cast anew after each physics step.
struct RayCast2D : Component {
    static void Describe(Describer<RayCast2D>& d);

    /// Casts it now.
    void Update(World& world);

    Vec2 Target{0, 1};
    uint32_t Mask = kAllLayers;

    bool Colliding = false;
    NodeId Other;
    Vec2 Point;
    Vec2 Normal;
};

} // namespace pinion
