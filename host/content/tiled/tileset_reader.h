#pragma once

#include "content/tiled/property_reader.h"
#include "content/tiled/tiled_images.h"
#include "core/function_ref.h"

#include <map>

namespace pinion {

/// Fills TiledMap::tiles from a map's tilesets. What is wrong with a tile is an error only if the map places it.
class TilesetReader {
public:
    TilesetReader(AssetLoad& load, TiledMap& map) : properties(load), load_(load), map_(map) {}

    /// Takes all the `<tileset>` elements of a map, embedded or external.
    void ReadAll(const XmlElement& mapElement) { ReadAll(mapElement, map_, false); }
    /// The maps of a world have grids of their own, and `share` one list of tiles.
    void ReadAll(const XmlElement& mapElement, const MapGrid& grid, bool share);
    /// The gid in TiledMap::tiles for one in the map's file.
    uint32_t Translate(uint32_t gid) const;
    /// A template numbers tiles by a `<tileset>` of its own. Gives the map's gid for the same tile.
    uint32_t Renumber(uint32_t gid, const XmlElement& reference);

    /// Notes that the map uses a tile. Null when there is no such tile.
    const TiledTile* Place(uint32_t gid);
    /// For a gid of the map's file that is no tile. The rest of the map is still of use.
    void ReportMissing(uint32_t gid, SourcePosition position, std::string_view where = {});
    /// An Error that `read` throws becomes a fault of this tile.
    void Try(uint32_t number, SourcePosition position, FunctionRef<void()> read);
    /// Call it once every tile has been placed.
    void ReportFaults();

    PropertyReader properties;

private:
    /// The numbers that one tileset may use.
    struct Numbers {
        uint32_t first = 0;
        uint32_t end = 0;
    };
    struct Fault {
        Numbers numbers;
        SourcePosition position;
        /// Empty for a missing picture, which leaves the map usable.
        std::string message;
        Name picture = {};
    };
    struct Use {
        Numbers numbers;
        /// Where the map names a file that does not exist.
        const XmlAttribute* absent = nullptr;
    };

    Numbers Read(const XmlElement& reference, Numbers numbers);
    Numbers ReadShared(const XmlElement& reference);
    std::string KeyOf(const XmlAttribute& source) const;
    void ReadTiles(const XmlElement& tileset, Numbers numbers);
    TiledTile CommonToTiles(const XmlElement& tileset);
    Vec2 ReadImage(const XmlElement& image, TiledTile& tile, Numbers numbers);
    void CutSheet(const XmlElement& tileset, const XmlElement& image, TiledTile common, Numbers numbers);
    void ReadOwnImage(const XmlElement& tileset, const XmlElement& element, TiledTile tile, uint32_t number);
    void ReadDetails(const XmlElement& tileset, const XmlElement& element, Numbers numbers, uint32_t number);
    TiledTile& Slot(uint32_t number, SourcePosition position);

    AssetLoad& load_;
    TiledMap& map_;
    MapGrid grid_;
    bool shares_ = false;
    /// Of the map being read, by their firstgid.
    std::map<uint32_t, Use> uses_;
    /// External tilesets, by KeyOf.
    std::map<std::string, Numbers> known_;
    /// By the `source` as written, with its file: the tiles of a collection are often parts of one picture.
    std::map<std::string, TiledImage> images_;
    std::vector<Fault> faults_;
    std::vector<bool> placed_;
    std::set<uint32_t> missing_;
};

} // namespace pinion
