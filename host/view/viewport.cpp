#include "view/viewport.h"

namespace pinion {

Viewport FitViewport(Vec2 window, Vec2 resolution, Scaling scaling) {
    // Every graphics card can draw a picture of this size, and past it no eye finds an uneven pixel.
    constexpr float kLargestShrunk = 4096;
    window = Max(window, {1, 1});
    if (resolution.x <= 0 || resolution.y <= 0) return {window, window, 1, {}};
    const float fit = std::min(window.x / resolution.x, window.y / resolution.y);
    const float scale = fit >= 1 && scaling.stretch == Stretch::Integer ? std::floor(fit) : fit;
    Viewport viewport{window, scaling.VisibleSize(window, resolution), scale, {}};
    const Vec2 margin = Max((window - viewport.PixelsAt(scale)) / 2, {});
    viewport.corner = {std::floor(margin.x), std::floor(margin.y)};
    viewport.shrunk = scaling.pixelArt && scale > 0.5F && scale != std::floor(scale) &&
                      std::max(viewport.size.x, viewport.size.y) * std::ceil(scale) <= kLargestShrunk;
    return viewport;
}

} // namespace pinion
