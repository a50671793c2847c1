#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Adds TileMap, and the Collider2D that a map's solid objects get. Maps come from the world's Library.
void RegisterTiles(Registry& registry);

} // namespace pinion
