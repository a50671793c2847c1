#pragma once

#include "content/ldtk/ldtk_project.h"

namespace pinion::project {

/// What an LDtk project and all its levels name.
struct LdtkReferences {
    /// Pictures, levels' own files and prefabs, from the root of the game's project.
    std::vector<LdtkPath> files;
    /// The values of fields, which may be paths too.
    std::vector<LdtkPath> texts;
    std::vector<LdtkPath> classes;
};

/// Null for a file that is not LDtk's. A level's own file names nothing, since its project speaks for it.
std::shared_ptr<const LdtkReferences> ReferencesOfLdtkFile(Library& library, const std::string& path);

} // namespace pinion::project
