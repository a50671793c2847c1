#pragma once

#include "view/ui/layout.h"

namespace pinion {

/// The control that the focus goes to from `from`: the nearest in that direction, preferring those in line with it.
/// When there is none and `wrap`, the farthest in line the other way. Null if it stays.
const PlacedWidget* NextFocus(std::span<const PlacedWidget* const> controls, const PlacedWidget& from, Vec2 direction,
                              bool wrap);

} // namespace pinion
