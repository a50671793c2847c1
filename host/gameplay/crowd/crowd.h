#pragma once

#include "contracts/collider2d.h"

#include <span>

namespace pinion {

/// The `crowd` service: questions about the enabled nodes with a Separation2D, by the centres of their circles.
/// They see every change made so far, and allocate nothing once warm. Ties go to scene order.
struct CrowdQueries {
    static void Describe(Describer<CrowdQueries>& d);

    /// The nearest `most` within the radius, nearest first. Good until the next call.
    static std::span<const NodeId> Near(World& world, Vec2 center, float radius, uint32_t mask = kAllLayers,
                                        NodeId ignore = {}, int most = INT32_MAX);
    int Count(World& world, Vec2 center, float radius, uint32_t mask = kAllLayers, NodeId ignore = {}) const;
    NodeId Nearest(World& world, Vec2 center, float range = kLargestNumber, uint32_t mask = kAllLayers,
                   NodeId ignore = {}) const;
};

} // namespace pinion
