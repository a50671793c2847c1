#pragma once

#include "contracts/static_geometry.h"

namespace pinion {

/// A one-way shape is solid where its surface is within 50 degrees of its own top.
inline constexpr float kOneWayCosine = 0.64F;

inline bool IsSolidSide(const WorldShape& shape, Vec2 normal) {
    return !shape.OneWay() || Dot(normal, shape.oneWayUp) >= kOneWayCosine;
}

} // namespace pinion
