#pragma once

#include "core/float4.h"
#include "reflect/description.h"

namespace pinion {

/// A smaller SafeMargin would drown in rounding, and counts as this.
inline constexpr float kLeastMargin = 1e-3F;

/// The nearest place, or velocity, that the engine accepts.
inline Vec2 WithinWorld(Vec2 v) {
    const Float4 within = Min4(Max4(Pack(v, v), Splat(-kLargestNumber)), Splat(kLargestNumber));
    return {within[0], within[1]};
}

/// Moves every Motion2D by one fixed step.
void MoveCharacters(World& world);
/// Dynamic bodies and other characters move after a character that stands on them. This makes it catch up.
void FollowLateFloors(World& world);
/// The world has a MotionReceiver from its first Motion2D or its first step on.
void ProvideMotionReceiver(World& world);

} // namespace pinion
