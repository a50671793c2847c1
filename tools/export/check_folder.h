#pragma once

#include "core/diagnostics.h"

namespace pinion::shipping {

/// All that `pinion check` does.
void CheckFolder(const std::string& folder, Diagnostics& diagnostics);

} // namespace pinion::shipping
