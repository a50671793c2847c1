#pragma once

#include "editor/editor.h"

// What the File menu does. Those that ask only put up their dialog, and so may be called while drawing.
namespace pinion::editor {

void AskForNewScene(Editor& editor);
void AskForNewPrefab(Editor& editor);
void AskToOpenScene(Editor& editor);
void AskToSaveAs(Editor& editor);
/// Asks first if it has unsaved work.
void AskToClose(Editor& editor, OpenScene& scene);
/// The same for any file. `close` runs unless the user cancels.
void AskToClose(Editor& editor, EditedFile& file, const std::function<void()>& close);
/// Runs `leave` once every file is saved or given up, which may be at once, or never.
void AskToLeave(Editor& editor, const std::function<void()>& leave);
/// Puts up the dialog for a file that has recovered work or has changed on disk, if there is one.
void AskAboutFiles(Editor& editor);

void SaveFiles(Editor& editor, const std::vector<EditedFile*>& files);

/// `folder/big_door.xml` for `BigDoor`, with a number if that file exists.
std::string FreshPath(const Editor& editor, std::string_view folder, std::string_view name, std::string_view extension);
/// Normalised, and with the extension if it lacks it. Throws an Error if it names no file.
std::string TypedPath(std::string_view typed, std::string_view extension);

} // namespace pinion::editor
