// How scripts build a map: its layers, and cells by the box or by terrain.
#include "core/text.h"
#include "view/draw_context.h"
#include "view/tiles/map_sources.h"
#include "view/tiles/tile_map.h"

namespace pinion {
namespace {

// A script's budget does not count them.
constexpr int64_t kMostFilledCells = 1 << 20;

struct TerrainScratch {
    std::vector<Cell> cells;
};

// The part of the box that is inside the limit.
CellRange BoxToFill(int x, int y, int width, int height, const CellRange& limit) {
    const auto last = [](int first, int count, int most) {
        return static_cast<int>(std::clamp<int64_t>(int64_t{first} + count - 1, -kMaxCell - 1, most));
    };
    const CellRange box{{std::max(x, limit.min.x), std::max(y, limit.min.y)},
                        {last(x, width, limit.max.x), last(y, height, limit.max.y)}};
    if (box.Empty()) return {};
    if (int64_t{box.max.x - box.min.x + 1} * (box.max.y - box.min.y + 1) > kMostFilledCells)
        Fail("TileMap: {} by {} is more cells than the limit of {} for one call", width, height, kMostFilledCells);
    return box;
}

// By its name, or by that of its set and its own.
std::pair<const TerrainSet*, int> FindTerrain(const TiledMap& map, std::string_view name) {
    std::pair<const TerrainSet*, int> found;
    const size_t slash = name.find('/');
    for (const TerrainSet& set : map.terrains) {
        const bool isItsSet = slash != std::string_view::npos && EqualsIgnoreCase(set.name, name.substr(0, slash));
        for (size_t i = 0; i < set.terrains.size(); i++) {
            if (!EqualsIgnoreCase(set.terrains[i].name, isItsSet ? name.substr(slash + 1) : name)) continue;
            if (found.first != nullptr && !isItsSet && found.first != &set)
                Fail("the terrain '{0}' could mean '{1}/{0}' or '{2}/{0}'", name, found.first->name, set.name);
            if (found.first == nullptr) found = {&set, static_cast<int>(i) + 1};
        }
    }
    // Tiled leaves a new terrain unnamed.
    for (const TerrainSet& set : map.terrains) {
        if (found.first == nullptr && !set.terrains.empty() && EqualsIgnoreCase(set.name, name)) found = {&set, 1};
    }
    if (found.first != nullptr) return found;
    std::vector<std::string_view> known;
    for (const TerrainSet& set : map.terrains) {
        for (const Terrain& terrain : set.terrains) known.push_back(terrain.name.empty() ? set.name : terrain.name);
    }
    Fail("no tileset of '{}' has the terrain '{}'{}", MapName::Parse(map.file.View()).file, name,
         DidYouMean(name, known));
}

} // namespace

void TileMap::AddLayer(World& world, std::string_view name, bool solid, int order) {
    RequireMap(world);
    if (order < -kMaxOrder || order > kMaxOrder)
        Fail("TileMap.AddLayer: order must be from {} to {}, not {}", -kMaxOrder, kMaxOrder, order);
    const std::string layer = AddedLayerText(name, solid, order);
    std::string text(layeredName.View());
    // One that was added before takes the new settings.
    const size_t at = std::min(text.find(layer.substr(0, layer.find(':') + 1), mapName.View().size()), text.size());
    text.replace(at, text.find('#', at + 1) - at, layer);
    if (text == layeredName.View()) return;
    if (static_cast<size_t>(std::ranges::count(MapName::Parse(text).addedLayers, '#')) > kMaxAddedLayers)
        Fail("TileMap.AddLayer: more added layers than the limit of {}", kMaxAddedLayers);
    const Name layered = LibraryForMaps(world).Get(text, &ReadMap)->file;
    AnnounceAll(world);
    layeredName = layered;
    AnnounceAll(world);
}

void TileMap::FillTiles(World& world, std::string_view layer, int x, int y, int width, int height, int tile) {
    const TiledMap& map = RequireMap(world);
    const TiledLayer& found = TileLayer(world, layer);
    const CellRange box = BoxToFill(x, y, width, height, LimitOf(map, found));
    for (Cell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            const TiledLayer* part = PartAt(map, found, cell);
            if (part != nullptr) Put(world, *part, cell, GidOf(map, *part, tile, 0));
        }
    }
    AnnounceCells(world, map, found, box);
}

void TileMap::FillTerrain(World& world, std::string_view layer, int x, int y, int width, int height,
                          std::string_view terrain) {
    const TiledMap& map = RequireMap(world);
    const TiledLayer& found = TileLayer(world, layer);
    const CellRange limit = LimitOf(map, found);
    const CellRange box = BoxToFill(x, y, width, height, limit);
    std::vector<Cell>& cells = world.Resource<TerrainScratch>().cells;
    CellRange changed;
    const auto get = [&](Cell cell) { return GidAt(map, found, cell); };
    const auto set = [&](Cell cell, uint32_t gid) {
        const TiledLayer* part = PartAt(map, found, cell);
        if (part != nullptr && Put(world, *part, cell, gid)) changed = changed.Joined({cell, cell});
    };
    const auto paint = [&](const TerrainSet& terrains, int index) {
        cells.clear();
        for (int row = box.min.y; row <= box.max.y; row++) {
            for (int column = box.min.x; column <= box.max.x; column++) cells.push_back({column, row});
        }
        PaintTerrain({terrains, index, limit, 0, map.GridOf(found)}, get, set, cells);
    };
    if (!terrain.empty()) {
        const auto [terrains, index] = FindTerrain(map, terrain);
        paint(*terrains, index);
    } else if (map.terrains.empty()) {
        FillTiles(world, layer, x, y, width, height, 0);
    } else {
        for (const TerrainSet& terrains : map.terrains) paint(terrains, 0);
    }
    AnnounceCells(world, map, found, changed);
}

void TileMap::SetTerrain(World& world, std::string_view layer, int x, int y, std::string_view terrain) {
    FillTerrain(world, layer, x, y, 1, 1, terrain);
}

void TileMap::SetTerrainAt(World& world, std::string_view layer, Vec2 cell, std::string_view terrain) {
    SetTerrain(world, layer, CellOf(cell).x, CellOf(cell).y, terrain);
}

std::string_view TileMap::GetTerrain(World& world, std::string_view layer, Vec2 cell) const {
    const TiledMap& map = RequireMap(world);
    const uint32_t gid = GidAt(map, TileLayer(world, layer), CellOf(cell));
    for (const TerrainSet& set : map.terrains) {
        const int terrain = TerrainOf(set, gid);
        if (terrain == 0) continue;
        const std::string& name = set.terrains[static_cast<size_t>(terrain - 1)].name;
        return name.empty() ? set.name : name;
    }
    return {};
}

} // namespace pinion
