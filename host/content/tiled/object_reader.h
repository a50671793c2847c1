#pragma once

#include "content/tiled/tileset_reader.h"

namespace pinion {

/// Reads the `<object>`s of a map, with their templates and their tiles.
class ObjectReader {
public:
    ObjectReader(AssetLoad& load, const TiledMap& map, TilesetReader& tilesets)
        : load_(load), map_(map), tilesets_(tilesets) {}

    /// Its position is within its layer.
    TiledObject Read(const XmlElement& element);

private:
    const TiledObject& Template(const XmlAttribute& attribute);

    AssetLoad& load_;
    const TiledMap& map_;
    TilesetReader& tilesets_;
    std::map<std::string, TiledObject> templates_;
};

/// An `<object>` that is one of a tile's collision shapes.
TiledObject ReadTiledShape(const XmlElement& element);

/// The object's edge, about its position and before its rotation. Empty for one that has no extent.
std::vector<Vec2> OutlineOf(const TiledObject& object);

} // namespace pinion
