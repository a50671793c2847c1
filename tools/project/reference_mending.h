#pragma once

#include "content/library.h"
#include "project/path_moves.h"

namespace pinion::project {

struct MendedFile {
    std::string bytes;
    /// Where a reference was changed.
    std::vector<SourcePosition> places = {};
};

/// Whether files of its kind can name others.
bool MayHoldReferences(std::string_view path);
/// The file with every path in it following the moves, and all other bytes as they were. Call it before anything has
/// moved. Throws an Error if the file cannot be read and seems to need mending.
MendedFile MendReferences(Library& library, const PathMoves& moves, const std::string& path, std::string bytes);

/// The places in other files that name this file, or one under this folder. `unsaved` is searched in place of the disk.
std::vector<SourcePosition> UsersOf(Library& library, const std::string& path, const UnsavedFiles& unsaved = {});

} // namespace pinion::project
