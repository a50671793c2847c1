#pragma once

#include "view/viewport.h"

// A screen's density is how many of its pixels the user wants for each that a program asks for.
namespace pinion {

/// The pixels of a window of this size. It grows only as far as `room` allows, and with Stretch::Integer by whole
/// multiples of the resolution.
Vec2 SizeAtDensity(Vec2 size, Vec2 resolution, float density, Vec2 room, Scaling scaling = {});
/// As FitViewport. With no resolution, a screen pixel is as large as it would be at a density of 1.
Viewport ViewportAtDensity(Vec2 window, Vec2 resolution, float density, Scaling scaling = {});

} // namespace pinion
