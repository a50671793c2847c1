#pragma once

#include "editor/editor.h"

// What the Assets panel does to files. Those that ask only put up their dialog, and so may be called while drawing.
// A folder's path has no slash at its end.
namespace pinion::editor {

/// Is given the path of what has been made or moved.
using RevealAsset = std::function<void(const std::string&)>;

/// With no folder, each file goes to where others of its kind are.
void ImportAssets(Editor& editor, const std::vector<std::string>& sources, const std::optional<std::string>& folder,
                  const RevealAsset& reveal);
void AskToImport(Editor& editor, const std::optional<std::string>& folder, const RevealAsset& reveal);
void MoveAsset(Editor& editor, const std::string& from, const std::string& to, const RevealAsset& reveal);
void AskToMoveAsset(Editor& editor, const std::string& path, const RevealAsset& reveal);
void AskToDeleteAsset(Editor& editor, const std::string& path);
void AskAboutTrash(Editor& editor);

/// Lists the places that name a file. Gives one that is clicked.
std::optional<SourcePosition> DrawUsers(const std::vector<SourcePosition>& users);

} // namespace pinion::editor
