#pragma once

#include "core/diagnostics.h"
#include "project/transaction.h"

namespace pinion::project {

/// A folder of stdlib-scripts/effects or menus: a prefab of the folder's name, and the shaders and scripts that it
/// uses.
struct LibraryEffect {
    std::string name;
    /// The first line of the comment in its prefab.
    std::string summary;
    /// `effects` or `menus`.
    std::string kind;
};

std::vector<LibraryEffect> ListLibraryEffects();
/// Its files keep their paths. One that the library's own project.xml has as persistent becomes so here too.
Plan PlanToAddEffect(const Folder& folder, const LibraryEffect& effect, Diagnostics& diagnostics);

} // namespace pinion::project
