#pragma once

#include "core/files.h"

namespace pinion {

/// `templates`, `samples` or `stdlib-scripts`: in `../share/pinion` beside the program when that exists, or else in
/// the checkout above the build folder. Throws an Error that says where it looked.
Folder BundledFolder(std::string_view name);

} // namespace pinion
