#pragma once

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

    Vec2 ToScreen(Vec2 windowPoint) const { return (windowPoint - corner) / scale; }
};

/// Scales a resolution by the largest whole number that fits, and centres it. Only a window smaller than the
/// resolution gets a fraction. A resolution of zero follows the window.
Viewport FitViewport(Vec2 window, Vec2 resolution = {});

/// What a camera sees.
struct CameraView {
    /// In the world.
    Vec2 center;
    float zoom = 1;
};

} // namespace pinion
