#pragma once

#include "view/draw_context.h"
#include "view/tiles/tile_map.h"

namespace pinion {

/// Lists the outlines of the solid tiles within DrawContext::shadowed. They are made from the cells for each picture,
/// so they follow edits and rewinds, and their cost does not grow with the map.
void AddTileShadows(DrawContext& context, const TileMap& tiles, const TiledMap& map);

} // namespace pinion
