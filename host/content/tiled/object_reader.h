#pragma once

#include "content/tiled/tileset_reader.h"

namespace pinion {

/// Reads the `<object>`s of a map, with their templates and their tiles.
class ObjectReader {
public:
    ObjectReader(AssetLoad& load, TilesetReader& tilesets) : load_(load), tilesets_(tilesets) {}

    /// Its position is within its layer.
    TiledObject Read(const XmlElement& element, const MapGrid& grid);

private:
    const TiledObject& Template(const XmlAttribute& attribute, const MapGrid& grid);

    AssetLoad& load_;
    TilesetReader& tilesets_;
    /// Their tiles were read for this grid.
    std::map<std::string, TiledObject> templates_;
    MapGrid gridOfTemplates_;
};

/// An `<object>` that is one of a tile's collision shapes. `space` takes its coordinates to the tile's pixels.
TiledObject ReadTiledShape(AssetLoad& load, PropertyReader& properties, const XmlElement& element,
                           const Transform& space);

/// On a hexagonal map, makes the flags that turn an object's tile a part of its rotation.
void TurnHexagonal(TiledObject& object, const MapGrid& grid);

/// The object's edge, about its position and before its rotation. Empty for one that has no extent.
std::vector<Vec2> OutlineOf(const TiledObject& object);

} // namespace pinion
