#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Adds the gameplay kit. Register scripts first, so that `Ready` runs before a StateMachine enters its first state.
void RegisterKit(Registry& registry);

} // namespace pinion
