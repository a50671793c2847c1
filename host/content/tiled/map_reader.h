#pragma once

#include "content/tiled/object_reader.h"
#include "content/tiled/prefab_classes.h"

#include <unordered_map>
#include <unordered_set>

namespace pinion {

/// How large a `<map>` says that it is.
Vec2 PixelsOfMap(const XmlElement& root, Diagnostics& diagnostics);

/// Fills a TiledMap from one map, or from each map of a world.
class MapReader {
public:
    MapReader(AssetLoad& load, TiledMap& map)
        : load_(load), map_(map), tilesets_(load, map), objects_(load, tilesets_), classes_(load) {}

    void Read(const XmlElement& root);
    /// Adds a map with its corner at this pixel. The first gives the world its grid. Where the rest fit that grid,
    /// their layers are joined with those of the same path. Gives the map's own properties.
    TiledProperties ReadPart(const XmlElement& root, Vec2 position, std::string_view level);
    /// Call it last.
    void Finish();

    PropertyReader& Properties() { return tilesets_.properties; }

private:
    TiledProperties ReadContents(const XmlElement& root, bool isPart);
    void ReadLayers(const XmlElement& parent, const TiledLayer& group);
    TiledLayer ReadCommon(const XmlElement& element, const TiledLayer& group);
    TiledLayer& AddLayer(const XmlElement& element, TiledLayer layer, TiledLayer::Form form);
    void ReadImageLayer(const XmlElement& element, TiledLayer& layer);
    void ReadTileLayer(const XmlElement& element, TiledLayer& layer);
    void ReadCells(const XmlElement& data, const XmlElement& holder, Cell corner, Cell size, TiledLayer& layer);
    void PutTile(Cell own, uint32_t written, SourcePosition position, TiledLayer& layer);
    void ReadObjects(const XmlElement& group, TiledLayer common);
    void AddObject(TiledObject object, const TiledLayer& layer);

    AssetLoad& load_;
    TiledMap& map_;
    TilesetReader tilesets_;
    ObjectReader objects_;
    PrefabClasses classes_;
    std::unordered_set<uint32_t> layerKeys_;
    std::unordered_set<uint64_t> objectIds_;
    std::unordered_map<uint64_t, size_t> blockSlots_;
    size_t cellCount_ = 0;
    size_t objectBytes_ = 0;
    /// The cells of each part so far.
    std::vector<CellRange> parts_;
    std::unordered_set<uint64_t> firstIds_;
    /// In a world, the key of the first layer of each form and path.
    std::map<std::string, uint32_t> wholes_;

    /// The map being read, and where it goes.
    struct Part {
        /// Empty outside a world.
        std::string level;
        MapGrid grid;
        CellRange cells;
        bool infinite = false;
        Cell size;
        Vec2 position;
        Vec2 parallaxOrigin;
        /// Added to its cells, and then in pixels to its tile layers.
        Cell shift;
        Vec2 rest;
        bool hasOwnGrid = false;
        uint64_t firstId = 0;
        /// Its next layer is at this index or later, so that its layers stay in their order.
        size_t nextLayer = 0;
    } part_;
};

} // namespace pinion
