#pragma once

#include "editor/editor.h"

namespace pinion::editor {

/// The submenu of Create that makes widgets. A position, in the world, says where on the game's screen they go.
void DrawWidgetItems(Editor& editor, NodeKey parent, std::optional<Vec2> position);

} // namespace pinion::editor
