#pragma once

#include "content/library.h"

#include <map>
#include <optional>

namespace pinion {

/// Finds the prefabs that the classes of a map's objects and tiles name.
class PrefabClasses {
public:
    explicit PrefabClasses(AssetLoad& load) : load_(load) {}

    /// A class is a prefab's path, or its file's name without `.xml` in any case or spacing: `MovingPlatform` finds
    /// `prefabs/moving_platform.xml`. Empty when it names none. Throws an Error at `user` when it could mean several.
    Name PrefabOf(Name className, SourcePosition user);

private:
    std::string ByPath(std::string_view path, SourcePosition user);
    std::string ByName(std::string_view name, SourcePosition user);

    AssetLoad& load_;
    std::map<std::string_view, Name> known_;
    /// The project's XML files by their loose names.
    std::optional<std::multimap<std::string, std::string>> files_;
};

} // namespace pinion
