#pragma once

namespace pinion::editor {

class Editor;
class Workbench;

void DrawMenuBar(Workbench& workbench);
/// Save, Undo and Redo, on the current line.
void DrawHistoryButtons(Editor& editor);
/// The keys of the menus.
/// These work even while the user types in a field.
bool FileShortcutPressed();
void RunShortcuts(Workbench& workbench);

} // namespace pinion::editor
