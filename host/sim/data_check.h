#pragma once

#include "content/library.h"

namespace pinion {

/// For an XML or JSON file in no format of ours. Warns if `data.Load` would refuse it, or if it seems meant as a scene
/// or a prefab. Nothing need use it, so neither is an error.
void CheckDataFile(const Library& library, const std::string& path, Diagnostics& diagnostics);

} // namespace pinion
