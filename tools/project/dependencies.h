#pragma once

#include "content/library.h"
#include "project/archive.h"
#include "project/private_files.h"

#include <optional>
#include <set>

namespace pinion {
struct DataNode;
}

namespace pinion::project {

/// Whether it is one of the files that a project has only one of, which a pack never carries.
bool IsProjectWide(std::string_view path);

struct Dependencies {
    /// Migrated, where steps apply.
    Archive files;
    /// In lower case, all text in them that could name an input action or a sound event. One that a script
    /// builds has wildcards.
    std::set<std::string> mentions;
    /// Scenes are left out, since one would bring the whole game along.
    std::set<std::string> scenes;
    /// project.xml, with the actions that migration gives it.
    std::string projectFile;
};

/// The files that one of Tiled's needs and does not name: the prefabs that its classes stand for, the projects that
/// give those defaults, and the maps that a world's patterns find. Throws an Error if the file is broken.
std::set<std::string> ImpliedByTiledFile(Library& library, const std::string& path);
/// The elements of a file that is in one of Tiled's JSON formats, whatever its extension.
std::optional<XmlDocument> TiledJsonOf(Library& library, const std::string& path);

/// A JSON file without the names of an exported sheet's items, which look like files and are none.
/// Throws an Error if the file is broken.
std::shared_ptr<const DataNode> JsonThatNamesFiles(Library& library, const std::string& path);

/// A prefab and all that it leads to. Throws an Error if any of it is missing or broken.
Dependencies GatherDependencies(const Folder& folder, const Registry& types, const PrivateFiles& privacy,
                                const std::string& prefab);

} // namespace pinion::project
