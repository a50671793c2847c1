#pragma once

#include "editor/model/files/edited_project.h"
#include "editor/model/files/trash.h"

// Each is one step of the project's FileHistory, which also has Move. One that cannot be done throws an Error for the
// user, and changes nothing. A path may be a folder's.
namespace pinion::editor {

inline constexpr size_t kMaxImportedFiles = 10'000;
inline constexpr size_t kMaxImportedBytes = size_t{1} << 30U;

/// Copies files and folders from anywhere into this folder of the project, or with none to where files of their kind
/// are. It replaces nothing: another file of a name that is taken gets a number. Gives the paths that they have.
std::vector<std::string> ImportFiles(EditedProject& project, const std::vector<std::string>& sources,
                                     const std::optional<std::string>& folder = {});
/// With unsaved edits. Gives the copy's path.
std::string DuplicateFile(EditedProject& project, const std::string& path);
/// Unsaved edits are saved first, and so go along.
void TrashFile(EditedProject& project, const std::string& path);
void RestoreFile(EditedProject& project, const TrashedFile& file);

} // namespace pinion::editor
