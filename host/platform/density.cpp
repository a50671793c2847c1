#include "platform/density.h"

namespace pinion {

Vec2 SizeAtDensity(Vec2 size, Vec2 resolution, float density, Vec2 room, Scaling scaling) {
    float growth = std::max(std::min({density, room.x / size.x, room.y / size.y}), 1.F);
    const float scale = FitViewport(size, resolution).scale;
    if (resolution != Vec2{} && scaling.stretch == Stretch::Integer && scale * growth >= 1)
        growth = std::floor(scale * growth) / scale;
    return {std::round(size.x * growth), std::round(size.y * growth)};
}

Viewport ViewportAtDensity(Vec2 window, Vec2 resolution, float density, Scaling scaling) {
    Viewport viewport = FitViewport(window, resolution, scaling);
    if (resolution != Vec2{}) return viewport;
    viewport.scale = density;
    viewport.size = viewport.window / density;
    return viewport;
}

} // namespace pinion
