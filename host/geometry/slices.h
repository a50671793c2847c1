#pragma once

#include "core/math.h"

#include <span>
#include <vector>

namespace pinion {

/// Whether SplitOutline takes it.
bool IsSimpleOutline(std::span<const Vec2> outline);

/// Cuts any outline, which may cross or touch itself, into level trapezoids that cover what the even-odd rule fills.
/// Those narrower or lower than `thinnest` are left out. Throws an Error past kMaxOutlinePoints points or crossings.
std::vector<std::vector<Vec2>> SliceOutline(std::span<const Vec2> outline, float thinnest);

} // namespace pinion
