#pragma once

#include "core/math.h"

#include <string>

namespace pinion {

/// Whether DISPLAY names an X server that answers and has OpenGL. Without one, SFML aborts the process as soon as a
/// window or a texture is made, so ask this first.
bool HasDisplay();
/// Why not, such as "DISPLAY is not set"; empty when there is a display.
std::string DisplayProblem();
/// In pixels, over all its monitors.
Vec2 DisplaySize();

} // namespace pinion
