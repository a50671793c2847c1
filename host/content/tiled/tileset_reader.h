#pragma once

#include "content/template_fields.h"
#include "content/tiled/tiled_map.h"

#include <map>

namespace pinion {

/// Fills TiledMap::tiles from a map's tilesets.
class TilesetReader {
public:
    TilesetReader(AssetLoad& load, TiledMap& map) : load_(load), files_(load), map_(map) {}

    /// Takes all the `<tileset>` elements of a map, embedded or external.
    void ReadAll(const XmlElement& mapElement);
    /// A template numbers tiles by a `<tileset>` of its own. Gives the map's gid for the same tile.
    uint32_t Renumber(uint32_t gid, const XmlElement& reference);
    /// The picture that an `<image>` names.
    Name ReadImage(const XmlElement& image);

private:
    /// The numbers that one tileset may use.
    struct Numbers {
        uint32_t first;
        uint32_t end;
    };

    void Read(const XmlElement& reference, Numbers numbers);
    void ReadTiles(const XmlElement& tileset, Numbers numbers);
    void CutSheet(const XmlElement& tileset, const XmlElement& image, const TiledTile& common, Numbers numbers);
    void ReadOwnImage(const XmlElement& element, const XmlElement& image, TiledTile& tile);
    void ReadDetails(const XmlElement& element, uint32_t first, TiledTile& tile);
    TiledTile& Slot(uint32_t number, SourcePosition position);

    AssetLoad& load_;
    TemplateFields files_;
    TiledMap& map_;
    std::map<std::string, uint32_t> firstNumbers_;
};

} // namespace pinion
