#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The `random` service: the scripts' view of World::random.
struct RandomService {
    static void Describe(Describer<RandomService>& d);

    float Range(World& world, float low, float high) const;
    int Int(World& world, int low, int high) const;
    bool Chance(World& world, float probability) const;
    Vec2 Direction(World& world) const;
    void Seed(World& world, int seed) const;
};

} // namespace pinion
