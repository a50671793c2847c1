#pragma once

#include <string>
#include <vector>

namespace pinion::editor {

/// Starts a program, found by PATH, that may outlive the editor. False if it cannot be started.
bool StartDetached(std::vector<std::string> words);

} // namespace pinion::editor
