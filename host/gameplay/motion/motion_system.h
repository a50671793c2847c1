#pragma once

namespace pinion {

class World;

/// A smaller SafeMargin would drown in rounding, and counts as this.
inline constexpr float kLeastMargin = 1e-3F;

/// Moves every Motion2D by one fixed step.
void MoveCharacters(World& world);
/// Dynamic bodies and other characters move after a character that stands on them. This makes it catch up.
void FollowLateFloors(World& world);
/// The world has a MotionReceiver from its first Motion2D or its first step on.
void ProvideMotionReceiver(World& world);

} // namespace pinion
