#pragma once

#include <optional>
#include <string>

namespace pinion {
struct Engine;
}

namespace pinion::editor {

/// Opens the window on a project or one of its scenes, or else on the launcher, and returns when that is closed.
/// With PINION_LANDMARKS set to a file, each frame that changes the landmarks writes them there.
void RunEditor(const Engine& engine, const std::optional<std::string>& path);

} // namespace pinion::editor
