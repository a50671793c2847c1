#pragma once

#include "platform/drawing/mesh.h"

namespace pinion {

/// Paints a mesh on the processor, for screenshots with no display. A project's shaders are left out, and with them
/// post effects and what reads the screen. All else follows the built-in shaders of gl/built_in_shaders.cpp.
Picture PaintInSoftware(const Mesh& mesh);

} // namespace pinion
