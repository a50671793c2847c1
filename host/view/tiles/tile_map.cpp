#include "view/tiles/tile_map.h"

#include "content/tiled/map_nodes.h"
#include "reflect/describer.h"
#include "view/tiles/map_sources.h"
#include "view/tiles/tile_geometry.h"
#include "view/tiles/tile_painter.h"

namespace pinion {

const TiledMap* TileMap::Map(World& world) const { return FindTiledMap(world, layeredName, node); }

bool TileMap::Shows(const TiledLayer& layer) const {
    const auto found = std::ranges::find(layerSwitches, layer.key, &LayerSwitch::layer);
    return found == layerSwitches.end() ? layer.visible : found->visible != 0;
}

uint64_t TileMap::FirstObjectKey(const World& world) const {
    return MapUse{mapName, TileSize, world.Info(node).key}.FirstKey();
}

const TiledObject* TileMap::FindObject(const World& world, const TiledMap& map, NodeId object) const {
    return map.FindObject(world.Info(object).key - FirstObjectKey(world));
}

void TileMap::AnnounceAll(World& world) const { AnnounceTiles(world, *this, world.WorldTransform(node)); }

void TileMap::Show(World& world, const MapName& name) {
    const Name file = name.file.empty() ? Name() : LibraryForMaps(world).Get(name.Text(), &ReadMap)->file;
    const MapName found = file.Empty() ? name : MapName::Parse(file.View());
    Source = Name(found.file);
    Level = Name(found.level);
    if (!found.level.empty()) InPlace = found.inPlace;
    if (file == mapName) return;
    AnnounceAll(world);
    mapName = layeredName = file;
    editEntries.clear();
    editBlocks.clear();
    playedCells.clear();
    layerSwitches.clear();
    editedCells = {};
    AnnounceAll(world);
    world.RequestReady();
}

// The level stays if the new file has one of that name, or if it was chosen first.
void TileMap::SetSource(World& world, Name source) {
    if (source == Source) return;
    try {
        Show(world, {source.View(), Level.View(), InPlace});
    } catch (const Error&) {
        if (Level.Empty() || Source.Empty()) throw;
        Show(world, {source.View()});
    }
}

void TileMap::SetLevel(World& world, Name level) {
    if (level != Level) Show(world, {Source.View(), level.View(), InPlace});
}

void TileMap::SetInPlace(World& world, bool inPlace) {
    if (inPlace != InPlace) Show(world, {Source.View(), Level.View(), inPlace});
    InPlace = inPlace;
}

template <auto Member, class T> void TileMap::SetSolidField(World& world, T value) {
    if (this->*Member == value) return;
    AnnounceAll(world);
    this->*Member = value;
    AnnounceAll(world);
}

void TileMap::Added(World& world, const ComponentTemplate* from) {
    // Room for the first edits, so that breaking a brick allocates nothing.
    constexpr size_t kReservedBlocks = 64;
    editEntries.reserve(kReservedBlocks);
    editBlocks.reserve(kReservedBlocks);
    playedCells.reserve(kReservedBlocks);
    AddPainter(world, PaintTileMaps);
    ProvideTileGeometry(world);
    announcedPose = world.WorldTransform(node);
    if (from == nullptr) return SetSource(world, std::exchange(Source, {}));
    // A scene or a prefab has the objects among its own nodes.
    objectsFrom = mapName = layeredName = MapNameOf(*from);
    AnnounceAll(world);
}

void TileMap::Describe(Describer<TileMap>& d) {
    using T = TileMap;
    d.Named("TileMap", "Shows a Tiled or LDtk map with its top left corner on the node, and makes its tiles solid.");
    d.Authored("Source", &T::Source,
               "A map, an LDtk project or a tileset. Setting another drops all edits and replaces the map's objects.")
        .Asset(AssetKind::Map)
        .SetBy<&T::SetSource>();
    d.Authored("Level", &T::Level,
               "The level of the Source to show; with none, its whole world. Setting it is like setting Source.")
        .SetBy<&T::SetLevel>();
    d.Authored("InPlace", &T::InPlace,
               "Whether the Level lies where it does in its world, whose origin is then on the node.")
        .SetBy<&T::SetInPlace>();
    d.Authored("TileSize", &T::TileSize, "The width of a cell in metres.")
        .Range(0.01F, 1000)
        .SetBy<&T::SetSolidField<&T::TileSize, float>>();
    d.Authored("Order", &T::Order, "The draw order of its layers; a layer's Order property is added to it.")
        .Range(-kMaxOrder, kMaxOrder);
    d.Authored("Tint", &T::Tint, "Multiplies its colours.");
    d.Authored("Visible", &T::Visible, "Whether it is drawn.");
    d.Authored("Lit", &T::Lit, "Whether lights and darkness affect it.");
    d.Authored("Shadows", &T::Shadows, "Whether its solid tiles cast shadows. One-way tiles never do.");
    d.Authored("Solid", &T::Solid, "When false, none of its cells collide.")
        .SetBy<&T::SetSolidField<&T::Solid, bool>>();
    d.Authored("Friction", &T::Friction, "For cells whose tile and layer give none.")
        .Range(0, 1000)
        .SetBy<&T::SetSolidField<&T::Friction, float>>();
    d.Authored("Layer", &T::Layer, "The collision layers that its cells are on, as a bit set.")
        .SetBy<&T::SetSolidField<&T::Layer, uint32_t>>();
    d.Authored("Mask", &T::Mask, "The collision layers that its cells meet.")
        .SetBy<&T::SetSolidField<&T::Mask, uint32_t>>();
    d.Computed<&T::FirstCell>("FirstCell", "The top left cell; 0 0 unless the map is infinite or lies in a world.");
    d.Computed<&T::CellCount>("CellCount", "How many cells it has across and down.");
    d.Computed<&T::LevelCount>("LevelCount", "How many levels the Source has.");
    d.Hidden("mapName", &T::mapName);
    d.Hidden("layeredName", &T::layeredName);
    d.Hidden("editEntries", &T::editEntries);
    d.Hidden("editBlocks", &T::editBlocks);
    d.Hidden("playedCells", &T::playedCells);
    d.Hidden("guarded", &T::guarded);
    d.Hidden("justChosen", &T::justChosen);
    d.Hidden("layerSwitches", &T::layerSwitches);
    d.Hidden("editedCells", &T::editedCells);
    d.Hidden("objectsFrom", &T::objectsFrom);
    d.Hidden("announcedPose", &T::announcedPose);

    d.Method<&T::TileCount>("TileCount", "layer",
                            "How many cells are not empty, in all the layers of this name or path.");
    d.Method<&T::GetTile>("GetTile", "layer, x, y",
                          "The tile's number (Tiled's gid), or the value in an integer layer. 0 for none.");
    d.Method<&T::GetTileAt>("GetTile", "layer, cell", "The same, for a cell from WorldToCell.");
    d.Method<&T::GetFlips>("GetFlips", "layer, cell",
                           "The sum of 1 (left to right), 2 (top to bottom), 4 (diagonal). On hexagons, 4 turns by 60 "
                           "degrees and 8 by 120.");
    d.Method<&T::SetTile>("SetTile", "layer, x, y, tile, flips = 0", "Puts a tile in a cell; 0 empties it.");
    d.Method<&T::SetTileAt>("SetTile", "layer, cell, tile, flips = 0", "The same, for a cell from WorldToCell.");
    d.Method<&T::WorldToCell>("WorldToCell", "point", "The column and row at a point of the world.");
    d.Method<&T::WorldToCellOf>("WorldToCell", "layer, point", "The same, by a layer's own offset and size of cell.");
    d.Method<&T::CellToWorld>("CellToWorld", "cell", "The middle of a cell, in the world.");
    d.Method<&T::CellToWorldOf>("CellToWorld", "layer, cell", "The same, by a layer's own offset and size of cell.");
    d.Method<&T::AddLayer>("AddLayer", "name, solid = false, order = 0",
                           "Adds an empty tile layer in front, unless there is one of that name.");
    d.Method<&T::FillTiles>("FillTiles", "layer, x, y, width, height, tile",
                            "Puts a tile in each cell of a box; 0 empties them.");
    d.Method<&T::FillTerrain>("FillTerrain", "layer, x, y, width, height, terrain",
                              "Paints a box with a terrain, and mends the edges around it. An empty name erases.");
    d.Method<&T::SetTerrain>("SetTerrain", "layer, x, y, terrain", "Paints one cell with a terrain.");
    d.Method<&T::SetTerrainAt>("SetTerrain", "layer, cell, terrain", "The same, for a cell from WorldToCell.");
    d.Method<&T::GetTerrain>("GetTerrain", "layer, cell", "The terrain of the tile in a cell, or empty.");
    d.Method<&T::SetLayerVisible>("SetLayerVisible", "layer, visible", "Shows or hides a layer; it still collides.");
    d.Method<&T::CellClass>("CellClass", "layer, cell", "The class of the tile in a cell, or empty.");
    d.Method<&T::CellProperty>("CellProperty", "layer, cell, name", "A property of the tile in a cell, or empty.");
    d.Method<&T::LayerProperty>("LayerProperty", "layer, name", "A property of a layer or its groups, or empty.");
    d.Method<&T::MapProperty>("MapProperty", "name", "A property of the map, or empty.");
    d.Method<&T::ObjectProperty>("ObjectProperty", "object, name", "A property of the object that a node came from.");
    d.Method<&T::ObjectSize>("ObjectSize", "object", "That object's size in metres.");
    d.Method<&T::ObjectPointCount>("ObjectPointCount", "object", "How many points that polygon or polyline has.");
    d.Method<&T::ObjectPoint>("ObjectPoint", "object, index", "One of those points in the world, as the map has it.");
    d.Method<&T::LevelName>("LevelName", "index", "The name of one of the Source's levels.");
    d.Method<&T::LevelAt>("LevelAt", "point", "The level at a point of the world, shown or not. Empty for none.");
    d.Method<&T::LevelPosition>("LevelPosition", "level", "The top left corner of a level, in the world.");
    d.Method<&T::LevelSize>("LevelSize", "level", "A level's size in metres.");
    d.Method<&T::LevelProperty>("LevelProperty", "level, name", "A field of a level, or empty.");
    d.Method<&T::Neighbour>("Neighbour", "level, direction, index = 0",
                            "A level that touches this one on a side, such as n or se. Empty when there are no more.");
    d.Method<&T::FindEntity>("FindEntity", "iid", "The node of an LDtk entity, or null.");
    d.Method<&T::EntityPosition>("EntityPosition", "iid",
                                 "The middle of an LDtk entity in the world, as the map has it.");

    d.OnAdded<&T::Added>();
    d.OnActiveChanged<&T::AnnounceAll>();
    d.OnRemoved<&T::AnnounceAll>();
    d.System(Phase::ScriptReady, SwapMapObjects);
    d.System(Phase::Interface, AnnounceReloadedMaps);
    d.System(Phase::Interface, [](World& world) {
        for (TileMap& tiles : world.All<TileMap>()) tiles.guarded = false;
    });
    d.System(Phase::Animation, AnnounceMovedTiles);
}

} // namespace pinion
