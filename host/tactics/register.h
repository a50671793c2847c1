#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Adds AI, control sources, weapons and the `teams` service. Call it after RegisterKit.
void RegisterTactics(Registry& registry);

} // namespace pinion
