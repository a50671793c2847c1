#pragma once

#include "core/files.h"

// Deleted files wait in a hidden folder of the project. Each deletion has a numbered shelf there, on which its files
// keep their paths.
namespace pinion::editor {

inline constexpr std::string_view kTrashFolder = ".pinion-trash";

struct TrashedFile {
    /// From the project's root: where it is, and where it was.
    std::string place;
    std::string path;
};

bool IsInTrash(std::string_view path);
/// Makes the folder, and keeps it out of version control.
void PrepareTrash(const Folder& files);
/// The path of one that has not been used. It is made by whatever goes there.
std::string NewTrashShelf(const Folder& files);
/// The latest first.
std::vector<TrashedFile> ListTrash(const Folder& files);
void EmptyTrash(const Folder& files);

} // namespace pinion::editor
