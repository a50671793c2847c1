#pragma once

#include "view/tiles/tile_map.h"

namespace pinion {

/// Makes the world's TileMaps its StaticGeometry. Shapes are made from the cells when physics asks for them, so
/// nothing is built at load, rebuilt after SetTile or kept in a snapshot.
void ProvideTileGeometry(World& world);

/// Tells physics that anything in the map may have changed, for the node at this pose.
void AnnounceTiles(World& world, const TileMap& tiles, const Transform& pose);
void AnnounceMovedTiles(World& world);

} // namespace pinion
