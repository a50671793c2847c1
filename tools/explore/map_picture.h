#pragma once

#include "explore/coverage.h"
#include "explore/stage.h"
#include "platform/picture.h"

namespace pinion::explore {

/// Each scene as it is when its trail has entered it, under its coverage, side by side in one picture. It needs no
/// display.
Picture DrawMap(OpenProject& project, const Setup& setup, const std::vector<std::pair<SceneCoverage, Trail>>& scenes);

} // namespace pinion::explore
