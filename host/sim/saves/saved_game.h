#pragma once

#include "core/math.h"
#include "core/name.h"
#include "script/saved_values.h"

#include <map>
#include <optional>

namespace pinion {

class Library;

inline constexpr int kSavedGameVersion = 1;

struct SavedScript {
    std::string className;
    script::SavedFields fields;
};

struct SavedRespawn {
    Vec2 point;
    int priority = 0;
};

struct SavedNode {
    std::optional<float> hp;
    std::optional<SavedRespawn> respawn;
    std::vector<SavedScript> scripts;
};

/// By path. The second and later of siblings with one name have `#2` and so on after it,
/// and a map's object has `@` and its id.
using SavedScene = std::map<std::string, SavedNode>;

struct SavedGame {
    std::string scene;
    script::SavedFields globals;
    /// By file. The persistent nodes are under an empty name.
    std::map<std::string, SavedScene> scenes;
};

/// With a project's library, it records how many of that project's migration steps it has had.
std::string WriteSavedGame(const SavedGame& saved, Library* project = nullptr);
/// Throws an Error, with its line, for a file that is cut off, damaged or from a newer release.
/// With a project's library, it is given the migration steps that it lacks.
SavedGame ReadSavedGame(std::string_view bytes, Name file, Library* project = nullptr);

} // namespace pinion
