#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

namespace pinion {

/// An infinite map with no layers, whose cells suit the tileset in the load's own file.
TiledMap ReadTilesetAsMap(AssetLoad& load, const XmlDocument& tileset);

} // namespace pinion
