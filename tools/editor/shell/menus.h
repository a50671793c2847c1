#pragma once

namespace pinion::editor {

class Editor;
class Workbench;

void DrawMenuBar(Workbench& workbench);
/// Save, Undo and Redo, on the current line.
void DrawHistoryButtons(Editor& editor);
/// Those of the File menu work even while the user types in a field.
bool FileShortcutPressed();
/// The keys of the menus.
void RunShortcuts(Workbench& workbench);

} // namespace pinion::editor
