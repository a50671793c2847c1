#pragma once

#include "content/maps.h"

namespace pinion {

inline constexpr size_t kMaxMapPictures = 2'000'000;

/// One level of an LDtk project, or a whole world of them, as a map.
TiledMap ReadLdtkMap(AssetLoad& load, const MapName& name);

} // namespace pinion
