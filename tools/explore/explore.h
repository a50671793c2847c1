#pragma once

#include "explore/plan.h"

namespace pinion::explore {

/// All of `pinion explore`. Gives its exit status.
int Explore(const Options& options);

} // namespace pinion::explore
