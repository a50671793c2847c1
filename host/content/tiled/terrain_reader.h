#pragma once

#include "content/tiled/tiled_map.h"
#include "content/xml_document.h"
#include "core/diagnostics.h"

namespace pinion {

/// Adds a tileset's terrain sets to the map, which has its tiles already, numbered from `first` and below `end`.
/// A faulty set gets a warning and is left out, since the map draws without it.
void ReadTerrains(const XmlElement& tileset, uint32_t first, uint32_t end, TiledMap& map, Diagnostics& diagnostics);

} // namespace pinion
