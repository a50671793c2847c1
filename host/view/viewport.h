#pragma once

#include "content/picture_settings.h"
#include "core/math.h"

namespace pinion {

/// Where the visible area lies in a window or a picture.
struct Viewport {
    /// The whole window, in its own pixels.
    Vec2 window;
    /// The visible area in screen pixels: the project's Resolution, or else the window's size.
    Vec2 size;
    /// Window pixels for each screen pixel.
    float scale = 1;
    /// The top left of the visible area in the window.
    Vec2 corner;
    /// It is drawn at the next whole scale and then shrunk, so that the pixels of the art come out equal in size.
    bool shrunk = false;

    Vec2 ToScreen(Vec2 windowPoint) const { return (windowPoint - corner) / scale; }
    float DrawnScale() const { return shrunk ? std::ceil(scale) : scale; }
    /// The visible area in whole pixels, at this scale.
    Vec2 PixelsAt(float usedScale) const {
        return Max({std::round(size.x * usedScale), std::round(size.y * usedScale)}, {1, 1});
    }
};

/// Scales a resolution to the window, and centres it. With Stretch::Integer, only a window smaller than the
/// resolution gets a fraction. A resolution of zero follows the window.
Viewport FitViewport(Vec2 window, Vec2 resolution = {}, Scaling scaling = {});

/// What a camera sees.
struct CameraView {
    /// In the world.
    Vec2 center;
    float zoom = 1;
};

} // namespace pinion
