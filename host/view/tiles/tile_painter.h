#pragma once

#include "view/draw_context.h"

namespace pinion {

/// Draws what can be seen of every TileMap: its cells, its image layers, and its tile and text objects.
void PaintTileMaps(DrawContext& context);

} // namespace pinion
