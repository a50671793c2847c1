#pragma once

#include "content/maps.h"
#include "contracts/collider2d.h"

namespace pinion {

/// Shows a map of Tiled or LDtk and makes it solid. The map itself is the Library's; only edits to it are state.
struct TileMap : Component {
    static void Describe(Describer<TileMap>& d);

    int TileCount(World& world, std::string_view layer) const;
    int GetTile(World& world, std::string_view layer, int x, int y) const;
    int GetTileAt(World& world, std::string_view layer, Vec2 cell) const;
    int GetFlips(World& world, std::string_view layer, Vec2 cell) const;
    void SetTile(World& world, std::string_view layer, int x, int y, int tile, int flips = 0);
    void SetTileAt(World& world, std::string_view layer, Vec2 cell, int tile, int flips = 0);
    Vec2 WorldToCell(World& world, Vec2 point) const;
    Vec2 CellToWorld(World& world, Vec2 cell) const;
    Vec2 WorldToCellOf(World& world, std::string_view layer, Vec2 point) const;
    Vec2 CellToWorldOf(World& world, std::string_view layer, Vec2 cell) const;
    Vec2 FirstCell(World& world) const;
    Vec2 CellCount(World& world) const;
    void SetLayerVisible(World& world, std::string_view layer, bool visible);

    void AddLayer(World& world, std::string_view name, bool solid, int order);
    void FillTiles(World& world, std::string_view layer, int x, int y, int width, int height, int tile);
    void FillTerrain(World& world, std::string_view layer, int x, int y, int width, int height,
                     std::string_view terrain);
    void SetTerrain(World& world, std::string_view layer, int x, int y, std::string_view terrain);
    void SetTerrainAt(World& world, std::string_view layer, Vec2 cell, std::string_view terrain);
    std::string_view GetTerrain(World& world, std::string_view layer, Vec2 cell) const;

    int LevelCount(World& world) const;
    std::string_view LevelName(World& world, int index) const;
    std::string_view LevelAt(World& world, Vec2 point) const;
    Vec2 LevelPosition(World& world, std::string_view level) const;
    Vec2 LevelSize(World& world, std::string_view level) const;
    std::string_view LevelProperty(World& world, std::string_view level, std::string_view name) const;
    std::string_view Neighbour(World& world, std::string_view level, std::string_view direction, int index) const;
    NodeId FindEntity(World& world, std::string_view iid) const;
    Vec2 EntityPosition(World& world, std::string_view iid) const;

    std::string_view CellClass(World& world, std::string_view layer, Vec2 cell) const;
    std::string_view CellProperty(World& world, std::string_view layer, Vec2 cell, std::string_view name) const;
    std::string_view LayerProperty(World& world, std::string_view layer, std::string_view name) const;
    std::string_view MapProperty(World& world, std::string_view name) const;
    std::string_view ObjectProperty(World& world, NodeId object, std::string_view name) const;
    Vec2 ObjectSize(World& world, NodeId object) const;
    int ObjectPointCount(World& world, NodeId object) const;
    Vec2 ObjectPoint(World& world, NodeId object, int index) const;

    /// Null when there is no Source, or it has never been readable.
    const TiledMap* Map(World& world) const;
    EditedCells CellsOf(const TiledLayer& layer) const {
        return {layer.key, {layer.entries, layer.blocks}, {editEntries, editBlocks}};
    }
    /// The cells that can hold anything.
    CellRange UsedCells(const TiledMap& map) const { return map.cells.Joined(editedCells); }
    CellRange UsedCells(const TiledMap& map, const TiledLayer& layer) const {
        return layer.cells.value_or(UsedCells(map));
    }
    bool Shows(const TiledLayer& layer) const;
    /// Takes the map's pixels to where a transform of the node puts them.
    Transform FromPixels(const TiledMap& map, const Transform& nodeTransform) const {
        const float metres = TileSize / map.cellSize.x;
        return {nodeTransform.axisX * metres, nodeTransform.axisY * metres, nodeTransform.origin};
    }
    /// The key of an object's node is this plus the object's id.
    uint64_t FirstObjectKey(const World& world) const;
    /// The object of the map that became this node, or null.
    const TiledObject* FindObject(const World& world, const TiledMap& map, NodeId object) const;

    /// Sets Source, Level and InPlace at once. Throws an Error, and changes nothing, if there is no such map.
    void Show(World& world, const MapName& name);

    /// Tells physics that any of its cells may have changed.
    void AnnounceAll(World& world) const;

    // For saved games. An edit is `played` unless a Ready made it.
    bool HasEdits() const { return !editBlocks.empty() || !layerSwitches.empty() || layeredName != mapName; }
    void EachEdit(const TiledLayer& layer, FunctionRef<void(Cell, uint32_t gid, bool played)> visit) const;
    /// The Readies that follow cannot undo a played one, so a level that they build keeps the holes dug in it.
    void RestoreEdit(const TiledLayer& layer, Cell cell, uint32_t gid, bool played);
    void ForgetPlayedEdits(World& world);

    Name Source;
    Name Level;
    float TileSize = 1;
    int Order = 0;
    Color Tint;
    float Friction = 0.4F;
    uint32_t Layer = 1;
    uint32_t Mask = kAllLayers;
    bool InPlace = false;
    bool Visible = true;
    bool Solid = true;
    bool Lit = true;
    bool Shadows = true;

    struct LayerSwitch {
        uint32_t layer;
        uint32_t visible;
    };
    std::vector<BlockEntry> editEntries;
    std::vector<TileBlock> editBlocks;
    /// For each of editBlocks, a bit for each cell whose edit was played.
    std::vector<uint64_t> playedCells;
    std::vector<LayerSwitch> layerSwitches;
    CellRange editedCells;
    /// The MapName that Source, Level and InPlace make, and the same with the layers that scripts have added.
    Name mapName;
    Name layeredName;
    /// The map whose objects are under the node.
    Name objectsFrom;
    /// Where physics last heard that the node is.
    Transform announcedPose;
    /// Played edits have been restored, and the Readies are yet to run.
    bool guarded = false;
    /// Its objects have just been swapped for those of a new Source.
    bool justChosen = false;

private:
    const TiledMap& RequireMap(World& world) const;
    const TiledLayer& TileLayer(World& world, std::string_view name) const;
    static Cell CellOf(Vec2 cell);
    Vec2 PixelAt(World& world, const TiledMap& map, Vec2 point) const;
    /// Of the parts of a layer, the front one that has something in the cell, or else that could. Or null.
    const TiledLayer* PartAt(const TiledMap& map, const TiledLayer& layer, Cell cell) const;
    uint32_t GidAt(const TiledMap& map, const TiledLayer& layer, Cell cell) const;
    /// Around all its parts.
    static CellRange LimitOf(const TiledMap& map, const TiledLayer& layer);
    /// Of a tile and flips as scripts know them.
    uint32_t GidOf(const TiledMap& map, const TiledLayer& layer, int tile, int flips) const;
    /// Says whether the cell changed. Physics is yet to be told.
    bool Put(const World& world, const TiledLayer& layer, Cell cell, uint32_t gid);
    void AnnounceCells(World& world, const TiledMap& map, const TiledLayer& layer, const CellRange& cells) const;
    const TiledTile* TileIn(World& world, std::string_view layer, Vec2 cell) const;
    const TiledObject& ObjectOf(World& world, NodeId object) const;
    void Edit(const TiledLayer& layer, Cell cell, uint32_t gid, bool played);
    bool WasPlayed(const TiledLayer& layer, Cell cell) const;
    void SetSource(World& world, Name source);
    void SetLevel(World& world, Name level);
    void SetInPlace(World& world, bool inPlace);
    void Added(World& world, const ComponentTemplate* from);
    template <auto Member, class T> void SetSolidField(World& world, T value);
};

} // namespace pinion
