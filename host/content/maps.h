#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

namespace pinion {

inline constexpr size_t kMaxAddedLayers = 32;

/// The Library knows a map by one text, such as `world.ldtk#Cave`. So a TileMap's choice of level, and the layers that
/// scripts have added, are a single Name in snapshots and saved games.
struct MapName {
    std::string_view file;
    std::string_view level = {};
    /// The level lies where it does in its world, and not at the origin.
    bool inPlace = false;
    /// Each as AddedLayerText gives it.
    std::string_view addedLayers = {};

    static MapName Parse(std::string_view text);
    /// Throws an Error if there is a level, and the file is of a kind that has none.
    std::string Text() const;
    MapName WithoutLayers() const { return {file, level, inPlace}; }
};

/// Throws an Error for a name that cannot be a layer's.
std::string AddedLayerText(std::string_view name, bool solid, int order);

void EachAddedLayer(std::string_view list, FunctionRef<void(std::string_view name, bool solid, int order)> visit);

/// The name of the map that a TileMap's element shows. Empty if it has none, or is another component.
Name MapNameOf(const ComponentTemplate& component);

/// Whether it is an LDtk project, which may be saved as `.json`.
bool IsLdtkFile(AssetLoad& load, std::string_view path);

/// The loader of any map, for the Library.
TiledMap ReadMap(AssetLoad& load);

} // namespace pinion
