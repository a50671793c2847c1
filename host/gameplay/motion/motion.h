#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Adds Motion2D, ContactProbe2D and RayCast2D, and the bodies that they need.
void RegisterMotion(Registry& registry);

} // namespace pinion
