#include "view/viewport.h"

namespace pinion {

Viewport FitViewport(Vec2 window, Vec2 resolution) {
    window = Max(window, {1, 1});
    if (resolution.x <= 0 || resolution.y <= 0) return {window, window, 1, {}};
    const float fit = std::min(window.x / resolution.x, window.y / resolution.y);
    const float scale = fit >= 1 ? std::floor(fit) : fit;
    const Vec2 margin = Max((window - resolution * scale) / 2, {});
    return {window, resolution, scale, {std::floor(margin.x), std::floor(margin.y)}};
}

} // namespace pinion
