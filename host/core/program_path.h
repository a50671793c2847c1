#pragma once

#include <string>

namespace pinion {

/// The running program's own file, with links followed. It needs no /proc.
const std::string& ProgramPath();

} // namespace pinion
