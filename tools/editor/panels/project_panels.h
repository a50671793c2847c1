#pragma once

#include "editor/editor.h"

namespace pinion::editor {

/// Adds Assets, Problems, Console and Clip.
void AddProjectPanels(Editor& editor);

} // namespace pinion::editor
