#pragma once

#include "core/files.h"
#include "project/archive.h"
#include "reflect/registry.h"

#include <set>

namespace pinion::project {

/// Whether it is one of the files that a project has only one of, which a pack never carries.
bool IsProjectWide(std::string_view path);

struct Dependencies {
    /// Migrated, where steps apply.
    Archive files;
    /// In lower case, all text in them that could name an input action or a sound event.
    std::set<std::string> mentions;
    /// Scenes are left out, since one would bring the whole game along.
    std::set<std::string> scenes;
    /// project.xml, with the actions that migration gives it.
    std::string projectFile;
};

/// A prefab and all that it leads to. Throws an Error if any of it is missing or broken.
Dependencies GatherDependencies(const Folder& folder, const Registry& types, const std::string& prefab);

} // namespace pinion::project
