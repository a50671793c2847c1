#pragma once

#include "core/diagnostics.h"

namespace pinion::cli {

/// All that `pinion check` does.
void CheckFolder(const std::string& folder, Diagnostics& diagnostics);

} // namespace pinion::cli
