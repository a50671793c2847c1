#include "sim/saves/nodes/saved_tiles.h"

#include "world/world.h"

#include <set>

namespace pinion {
namespace {

bool Pictures(const TiledTile& tile, const SavedTile& saved) {
    return tile.exists && tile.texture == saved.picture && tile.source.min == saved.corner;
}

// A tile keeps its number unless its picture is now another tile's.
std::map<uint32_t, uint32_t> RenumberedTiles(const TiledMap& map, const SavedMap& saved) {
    std::map<uint32_t, uint32_t> numbers;
    for (const SavedTile& tile : saved.tiles) {
        if (tile.number < map.tiles.size() && Pictures(map.tiles[tile.number], tile)) continue;
        const auto found = std::ranges::find_if(map.tiles, [&](const TiledTile& each) { return Pictures(each, tile); });
        if (found != map.tiles.end()) numbers[tile.number] = static_cast<uint32_t>(found - map.tiles.begin());
    }
    return numbers;
}

// By its path, or else by its id if it has been renamed or regrouped.
const TiledLayer* FindSavedLayer(const TiledMap& map, const SavedLayer& saved) {
    auto found = std::ranges::find(map.layers, saved.path, &TiledLayer::path);
    if (found == map.layers.end() && saved.id != 0) found = std::ranges::find(map.layers, saved.id, &TiledLayer::id);
    return found != map.layers.end() ? &*found : nullptr;
}

// One that a Ready has added already keeps the settings that the code now gives it.
void RestoreAddedLayers(World& world, TileMap& tiles, const SavedMap& saved) {
    try {
        EachAddedLayer(MapName::Parse(saved.source).addedLayers, [&](std::string_view name, bool solid, int order) {
            const TiledMap* map = tiles.Map(world);
            if (map != nullptr && std::ranges::count(map->layers, name, &TiledLayer::path) == 0)
                tiles.AddLayer(world, name, solid, order);
        });
    } catch (const Error& error) {
        world.diagnostics.Warning(
            {}, fmt::format("a saved layer of '{}' was not added: {}", tiles.Source.View(), error.what()));
    }
}

} // namespace

SavedMap CaptureTiles(World& world, const TileMap& tiles) {
    SavedMap saved{std::string(tiles.layeredName.View())};
    const TiledMap* map = tiles.HasEdits() ? tiles.Map(world) : nullptr;
    if (map == nullptr) return saved;
    std::set<uint32_t> numbers;
    for (const TiledLayer& layer : map->layers) {
        SavedLayer edits{.path = layer.path, .id = layer.id};
        if (tiles.Shows(layer) != layer.visible) edits.visible = !layer.visible;
        tiles.EachEdit(layer, [&](Cell cell, uint32_t gid, bool played) {
            edits.cells.push_back({cell.x, cell.y, gid, played});
            numbers.insert(gid & kTileNumberMask);
        });
        if (edits.visible || !edits.cells.empty()) saved.layers.push_back(std::move(edits));
    }
    for (const uint32_t number : numbers) {
        if (const TiledTile* tile = map->TileOf(number))
            saved.tiles.push_back({number, std::string(tile->texture.View()), tile->source.min});
    }
    return saved;
}

SavedMap RestoreTiles(World& world, TileMap& tiles, const SavedMap& saved) {
    RestoreAddedLayers(world, tiles, saved);
    const TiledMap* map = tiles.Map(world);
    if (map == nullptr) return saved;
    SavedMap rest{saved.source, false, {}, saved.tiles};
    const std::map<uint32_t, uint32_t> numbers = RenumberedTiles(*map, saved);
    for (const SavedLayer& edits : saved.layers) {
        const TiledLayer* layer = FindSavedLayer(*map, edits);
        if (layer == nullptr || (layer->form != TiledLayer::Form::Tiles && !edits.cells.empty())) {
            rest.layers.push_back(edits);
            continue;
        }
        if (edits.visible) tiles.SetLayerVisible(world, layer->path, *edits.visible);
        for (const SavedCell& cell : edits.cells) {
            const auto renumbered = numbers.find(cell.gid & kTileNumberMask);
            const uint32_t number = renumbered != numbers.end() ? renumbered->second : cell.gid & kTileNumberMask;
            const bool fits =
                (number == 0 || map->TileOf(number) != nullptr) && map->LimitOf(*layer).Contains({cell.x, cell.y});
            const uint32_t flips = number == 0 ? 0 : cell.gid & ~kTileNumberMask;
            if (fits) tiles.RestoreEdit(*layer, {cell.x, cell.y}, number | flips, cell.played);
        }
    }
    tiles.AnnounceAll(world);
    return rest;
}

} // namespace pinion
