#pragma once

#include "editor/editor.h"
#include "editor/model/scene/node_commands.h"

// What the menus of the bar, the hierarchy and the scene view do to nodes. Each runs its command through Later.
namespace pinion::editor {

/// Whether there is a scene, and no game is playing.
bool CanEditNodes(const Editor& editor);

/// The items that make nodes. With no position they go to the middle of the view, or to their parent.
void DrawCreateItems(Editor& editor, NodeKey parent = NodeKey::None, std::optional<Vec2> position = {});
/// Cut, copy, paste and the rest, for the selection.
void DrawNodeItems(Editor& editor);
void RunNodeShortcuts(Editor& editor);

/// Takes an asset that was dropped on the last widget. A scene is opened instead.
void AcceptAsset(Editor& editor, NodeKey parent, std::optional<Vec2> position = {});
/// For the selected instances.
void AskToChangePrefab(Editor& editor);

} // namespace pinion::editor
