#pragma once

#include "core/math.h"

// How the debug overlay and the editor tell colliders and areas apart.
namespace pinion {

inline constexpr Color kSolidColor{0.45F, 0.95F, 0.55F, 0.9F};
inline constexpr Color kOneWayColor{0.95F, 0.9F, 0.4F, 0.9F};
inline constexpr Color kSensorColor{0.5F, 0.85F, 1, 0.7F};
inline constexpr Color kKillZoneColor{0.85F, 0.3F, 0.9F, 1};
inline constexpr Color kCheckpointColor{0.3F, 0.9F, 0.85F, 1};
inline constexpr Color kSeparationColor{0.7F, 0.55F, 1, 1};
inline constexpr Color kPickupColor{1, 0.8F, 0.2F, 1};
inline constexpr Color kHurtboxColor{0.35F, 0.6F, 1, 1};
inline constexpr Color kHitboxColor{1, 0.3F, 0.25F, 1};

} // namespace pinion
