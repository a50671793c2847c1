#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

// How a world's TileMaps reach their files.
namespace pinion {

/// Throws an Error when the world has none.
Library& LibraryForMaps(const World& world);

/// The latest good version of a map, which lasts until the next reload. Null, with one report, if there is none.
const TiledMap* FindTiledMap(World& world, Name source, NodeId user);

/// Whether a child of a TileMap's node is one of the objects of the map of this MapName.
bool IsObjectOfMap(World& world, NodeId child, Name map);

/// Wakes what was resting on a map that has been reloaded.
void AnnounceReloadedMaps(World& world);
/// For a world that is restored along with the maps that it had, where nothing must wake.
void ForgetReloadedMaps(World& world);

/// Gives each TileMap whose Source was set in play the objects of its new map, in place of those of the old.
void SwapMapObjects(World& world);

} // namespace pinion
