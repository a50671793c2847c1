#pragma once

#include "editor/model/tree/scene_tree.h"

namespace pinion::editor {

/// A missing or broken file is reported only where it is first named. This gives that problem to every other node
/// that names the file too.
void SpreadFileFaults(const SceneTree& tree, std::unordered_map<NodeKey, Diagnostic>& faults,
                      const std::vector<Diagnostic>& problems);

} // namespace pinion::editor
