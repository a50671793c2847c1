#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The `teams` service. A team's members are the enabled nodes whose Health has its number, in scene order.
struct Teams {
    static void Describe(Describer<Teams>& d);

    int Count(World& world, int team) const;
    int Living(World& world, int team) const;
    NodeId Member(World& world, int team, int index) const;
    /// The lowest team above this one that has members, or -1.
    int Next(World& world, int team) const;
    NodeId NearestEnemy(World& world, NodeId from, float range = kLargestNumber, bool needsSight = false) const;
    bool CanSee(World& world, NodeId from, NodeId to) const;
};

} // namespace pinion
