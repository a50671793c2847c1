#pragma once

#include "content/tiled/terrain.h"
#include "editor/model/tiles/tiled_document.h"

// Each command is one undo step. One that cannot be done throws an Error for the user, and changes nothing.
namespace pinion::editor {

/// How a picture is cut into tiles, in pixels.
struct TileSheet {
    /// How many whole tiles fit across and down.
    Cell Count() const;

    std::string picture;
    Cell pictureSize;
    Cell tileSize{16, 16};
    int margin = 0;
    int spacing = 0;
};
/// Refuses to replace a file.
void CreateTileset(EditedProject& project, std::string_view path, const TileSheet& sheet);

/// A `.tsx`, or a tileset inside a map. Its tiles are given by their ids in it, from 0.
struct TilesetRef {
    TiledDocument& file;
    /// In TiledDocument::Tilesets.
    size_t index = 0;

    MapTileset Find() const;
};

enum class TileCollision { None, Solid, OneWay };
TileCollision CollisionOf(const TiledTile& tile);
/// Shapes that were drawn in Tiled stay, and are only switched on or off.
void MarkCollision(const TilesetRef& tileset, const std::set<uint32_t>& tiles, TileCollision collision);

/// A <wangset> as it is written.
struct WrittenTerrainSet {
    const XmlElement* element = nullptr;
    TerrainKind kind = TerrainKind::Corner;
    /// Its <wangcolor>s. In marks, the first is 1.
    std::vector<const XmlElement*> terrains = {};
    std::map<uint32_t, TerrainMarks> marks = {};
};
/// Without those of Tiled before 1.5, which can be painted with but not changed.
std::vector<WrittenTerrainSet> ListTerrainSets(const TilesetRef& tileset);

/// With a first terrain. Gives its index.
size_t AddTerrainSet(const TilesetRef& tileset, TerrainKind kind);
/// Gives its number, from 1.
int AddTerrain(const TilesetRef& tileset, size_t set);
/// Its marks go too, and the set goes with its last terrain.
void RemoveTerrain(const TilesetRef& tileset, size_t set, int terrain);
void RenameTerrain(const TilesetRef& tileset, size_t set, int terrain, std::string_view name);
/// Makes a tile the one that stands for the terrain, or stops it being that. It is painted where a cell is alone.
void ToggleLoneTile(const TilesetRef& tileset, size_t set, int terrain, uint32_t tile);
void MarkTerrain(const TilesetRef& tileset, size_t set, const std::map<uint32_t, TerrainMarks>& marks);

} // namespace pinion::editor
