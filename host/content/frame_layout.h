#pragma once

#include "core/math.h"

#include <optional>
#include <vector>

namespace pinion {

/// In pixels of the texture.
struct NinePatch {
    Bounds outer;
    /// The part that stretches both ways.
    Bounds inner;
};

/// What a texture that was made of an Aseprite file says of itself. Its frames lie in a grid, along the rows.
struct FrameLayout {
    Vec2 frameSize;
    int count = 1;
    /// For each frame, from 0 0 to 1 1. Empty when no slice has a pivot.
    std::vector<Vec2> pivots;
    std::optional<NinePatch> ninePatch;
};

} // namespace pinion
