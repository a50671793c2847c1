#pragma once

#include "editor/tiles/tiles_panel.h"

// These only put up their dialogs, and so may be called while drawing. With no file given, they offer the first.
namespace pinion::editor {

/// Opens the new tileset, and gives its path to `then`.
void AskForTileset(Editor& editor, TilesPanel& tiles, const std::string& picture = {},
                   const std::function<void(const std::string&)>& then = {});
/// Puts the new map in the open scene.
void AskForMap(Editor& editor, TilesPanel& tiles, const std::string& tileset = {});

} // namespace pinion::editor
