#pragma once

#include "content/library.h"
#include "project/path_moves.h"

namespace pinion::project {

/// What moving this file or folder comes to. `to` is its new path, or a folder to go into: one that exists, or that
/// ends in a slash. Throws an Error if it cannot go there.
Moves MovesFor(const Folder& folder, std::string_view from, std::string_view to);

/// The moves, the files whose references they change, and a migration step for players' saved games.
Plan PlanMoves(Library& library, const Moves& moves);

/// Throws an Error for project.xml and the other files that the engine finds by their names.
void RequireMovable(std::string_view path);

} // namespace pinion::project
