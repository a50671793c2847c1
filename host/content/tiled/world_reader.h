#pragma once

#include "content/tiled/map_reader.h"

namespace pinion {

inline constexpr size_t kMaxWorldMaps = 10'000;
inline constexpr size_t kMaxWorldPatterns = 100;

struct WorldPlace {
    std::string file;
    /// Of the map's top left corner, in pixels.
    Vec2 position;
    /// Zero when the world does not say.
    Vec2 size;
    SourcePosition source;
};

/// The maps that a world lists, and then those that its patterns find beside it.
std::vector<WorldPlace> MapsOfWorld(AssetLoad& load, const XmlElement& world);

/// All its maps, or the one that the load's MapName has as its level.
void ReadTiledWorld(AssetLoad& load, const XmlElement& world, MapReader& reader, TiledMap& map);

} // namespace pinion
