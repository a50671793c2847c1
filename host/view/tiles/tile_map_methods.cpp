#include "contracts/body_observer.h"
#include "core/text.h"
#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/tiles/tile_map.h"

namespace pinion {
namespace {

Vec2 VectorOfCell(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

// Scripts count flips from the lowest bit, and Tiled from the highest.
uint32_t ReverseFlipBits(uint32_t bits) {
    return (bits & 1U) << 3U | (bits & 2U) << 1U | (bits & 4U) >> 1U | (bits & 8U) >> 3U;
}

} // namespace

const TiledMap& TileMap::RequireMap(World& world) const {
    const TiledMap* map = Map(world);
    if (map == nullptr) Fail("the TileMap of {} has no map", world.PathOf(node));
    return *map;
}

const TiledLayer& TileMap::TileLayer(World& world, std::string_view name) const {
    const TiledLayer& layer = RequireMap(world).Layer(name);
    if (layer.form != TiledLayer::Form::Tiles) Fail("'{}' of '{}' is not a tile layer", name, Source.View());
    return layer;
}

Cell TileMap::CellOf(Vec2 cell) {
    // Outside every map, and still an int.
    constexpr float kFarthest = 1e9F;
    const auto whole = [](float at) { return static_cast<int>(std::abs(at) < kFarthest ? std::floor(at) : kFarthest); };
    return {whole(cell.x), whole(cell.y)};
}

Vec2 TileMap::PixelAt(World& world, const TiledMap& map, Vec2 point) const {
    return world.WorldTransform(node).Inverse().Point(point) / TileSize * map.cellSize.x;
}

const TiledLayer* TileMap::PartAt(const TiledMap& map, const TiledLayer& layer, Cell cell) const {
    const TiledLayer* found = nullptr;
    map.EachPart(layer, [&](const TiledLayer& part) {
        if (part.form != TiledLayer::Form::Tiles || !map.LimitOf(part).Contains(cell)) return;
        if (found == nullptr || CellsOf(part).At(cell) != 0 || CellsOf(*found).At(cell) == 0) found = &part;
    });
    return found;
}

uint32_t TileMap::GidAt(const TiledMap& map, const TiledLayer& layer, Cell cell) const {
    const TiledLayer* part = layer.whole ? PartAt(map, layer, cell) : &layer;
    return part == nullptr ? 0 : CellsOf(*part).At(cell);
}

CellRange TileMap::LimitOf(const TiledMap& map, const TiledLayer& layer) {
    CellRange limit;
    map.EachPart(layer, [&](const TiledLayer& part) { limit = limit.Joined(map.LimitOf(part)); });
    return limit;
}

int TileMap::TileCount(World& world, std::string_view layer) const {
    const TiledMap& map = RequireMap(world);
    const TiledLayer& found = map.Layer(layer);
    const bool byName = EqualsIgnoreCase(found.name, layer);
    int count = 0;
    for (const TiledLayer& part : map.layers) {
        // The name of a layer in no group is also its path, which those in groups do not share.
        const bool isNamesake = byName && part.name == found.name && (found.path != found.name || part.grid);
        if (isNamesake || part.path == found.path || (found.whole && part.whole == found.whole))
            count += part.tileCount + CellsOf(part).CountChange();
    }
    return count;
}

int TileMap::GetTile(World& world, std::string_view layer, int x, int y) const {
    const TiledLayer& found = TileLayer(world, layer);
    const TiledLayer* part = found.whole ? PartAt(RequireMap(world), found, {x, y}) : &found;
    const auto number = static_cast<int>(part == nullptr ? 0 : CellsOf(*part).At({x, y}) & kTileNumberMask);
    return number == 0 || !part->numbers ? number : number - static_cast<int>(part->numbers->base);
}

int TileMap::GetTileAt(World& world, std::string_view layer, Vec2 cell) const {
    return GetTile(world, layer, CellOf(cell).x, CellOf(cell).y);
}

int TileMap::GetFlips(World& world, std::string_view layer, Vec2 cell) const {
    return static_cast<int>(
        ReverseFlipBits(GidAt(RequireMap(world), TileLayer(world, layer), CellOf(cell)) / kTurn120));
}

uint32_t TileMap::GidOf(const TiledMap& map, const TiledLayer& layer, int tile, int flips) const {
    const TileNumbers numbers = layer.numbers.value_or(TileNumbers{0, kMaxTileNumber});
    const uint32_t number = numbers.base + static_cast<uint32_t>(tile);
    if (tile != 0 && (static_cast<uint32_t>(tile) > numbers.count || map.TileOf(number) == nullptr)) {
        if (!layer.numbers) Fail("TileMap.SetTile: no tileset of '{}' has the tile {}", Source.View(), tile);
        Fail("TileMap.SetTile: the layer '{}' takes 0 to {}, not {}", layer.name, numbers.count, tile);
    }
    const int most = map.GridOf(layer).orientation == MapOrientation::Hexagonal ? 15 : 7;
    if (flips < 0 || flips > most) Fail("TileMap.SetTile: flips must be from 0 to {}, not {}", most, flips);
    return tile == 0 ? 0 : number | ReverseFlipBits(static_cast<uint32_t>(flips)) * kTurn120;
}

bool TileMap::Put(const World& world, const TiledLayer& layer, Cell cell, uint32_t gid) {
    if (CellsOf(layer).At(cell) == gid || (guarded && world.Readying() && WasPlayed(layer, cell))) return false;
    Edit(layer, cell, gid, !world.Readying());
    return true;
}

void TileMap::AnnounceCells(World& world, const TiledMap& map, const TiledLayer& layer, const CellRange& cells) const {
    BodyObserver* observer = world.Provider<BodyObserver>();
    if (observer == nullptr || cells.Empty()) return;
    map.EachPart(layer, [&](const TiledLayer& part) {
        const Bounds reach = map.GridOf(part).BoundsOf(cells, map.shapeReach).Shifted(part.offset);
        observer->GeometryChanged(QuadBounds(FromPixels(map, world.WorldTransform(node)) * BoxTransform(reach)));
    });
}

void TileMap::SetTile(World& world, std::string_view layer, int x, int y, int tile, int flips) {
    const TiledMap& map = RequireMap(world);
    const TiledLayer* part = PartAt(map, TileLayer(world, layer), {x, y});
    if (part == nullptr) Fail("TileMap.SetTile: the cell ({}, {}) is outside '{}'", x, y, mapName.View());
    if (Put(world, *part, {x, y}, GidOf(map, *part, tile, flips))) AnnounceCells(world, map, *part, {{x, y}, {x, y}});
}

void TileMap::SetTileAt(World& world, std::string_view layer, Vec2 cell, int tile, int flips) {
    SetTile(world, layer, CellOf(cell).x, CellOf(cell).y, tile, flips);
}

Vec2 TileMap::WorldToCell(World& world, Vec2 point) const {
    const TiledMap& map = RequireMap(world);
    const Vec2 size = map.cellSize;
    const Vec2 local = world.WorldTransform(node).Inverse().Point(point) / TileSize;
    if (!map.IsOrthogonal()) return map.PlaceAt(local * size.x);
    return {std::floor(local.x), std::floor(local.y * (size.x / size.y))};
}

Vec2 TileMap::CellToWorld(World& world, Vec2 cell) const {
    const TiledMap& map = RequireMap(world);
    if (!map.IsOrthogonal()) return FromPixels(map, world.WorldTransform(node)).Point(map.Middle(CellOf(cell)));
    const Vec2 size = map.cellSize;
    const Vec2 middle = VectorOfCell(CellOf(cell)) + Vec2{0.5F, 0.5F};
    return world.WorldTransform(node).Point(middle * Vec2{1, size.y / size.x} * TileSize);
}

Vec2 TileMap::WorldToCellOf(World& world, std::string_view layer, Vec2 point) const {
    const TiledMap& map = RequireMap(world);
    const Vec2 pixel = PixelAt(world, map, point);
    const TiledLayer* found = &TileLayer(world, layer);
    map.EachPart(*found, [&](const TiledLayer& part) {
        if (map.LimitOf(part).Contains(map.GridOf(part).CellAt(pixel - part.offset))) found = &part;
    });
    return map.GridOf(*found).PlaceAt(pixel - found->offset);
}

Vec2 TileMap::CellToWorldOf(World& world, std::string_view layer, Vec2 cell) const {
    const TiledMap& map = RequireMap(world);
    const TiledLayer* part = PartAt(map, TileLayer(world, layer), CellOf(cell));
    const TiledLayer& found = part != nullptr ? *part : TileLayer(world, layer);
    return FromPixels(map, world.WorldTransform(node)).Point(found.offset + map.GridOf(found).Middle(CellOf(cell)));
}

Vec2 TileMap::FirstCell(World& world) const {
    const TiledMap* map = Map(world);
    return map == nullptr || UsedCells(*map).Empty() ? Vec2{} : VectorOfCell(UsedCells(*map).min);
}

Vec2 TileMap::CellCount(World& world) const {
    const TiledMap* map = Map(world);
    if (map == nullptr || UsedCells(*map).Empty()) return {};
    return VectorOfCell(UsedCells(*map).max) - FirstCell(world) + Vec2{1, 1};
}

void TileMap::SetLayerVisible(World& world, std::string_view layer, bool visible) {
    const TiledMap& map = RequireMap(world);
    map.EachPart(map.Layer(layer), [&](const TiledLayer& part) {
        const auto found = std::ranges::find(layerSwitches, part.key, &LayerSwitch::layer);
        (found == layerSwitches.end() ? layerSwitches.emplace_back() : *found) = {part.key, visible ? 1U : 0U};
    });
}

const TiledTile* TileMap::TileIn(World& world, std::string_view layer, Vec2 cell) const {
    return RequireMap(world).TileOf(GidAt(RequireMap(world), TileLayer(world, layer), CellOf(cell)));
}

std::string_view TileMap::CellClass(World& world, std::string_view layer, Vec2 cell) const {
    const TiledTile* tile = TileIn(world, layer, cell);
    return tile == nullptr ? std::string_view() : tile->className.View();
}

std::string_view TileMap::CellProperty(World& world, std::string_view layer, Vec2 cell, std::string_view name) const {
    const TiledTile* tile = TileIn(world, layer, cell);
    return tile == nullptr ? std::string_view() : tile->properties.Text(name);
}

std::string_view TileMap::LayerProperty(World& world, std::string_view layer, std::string_view name) const {
    return RequireMap(world).Layer(layer).properties.Text(name);
}

std::string_view TileMap::MapProperty(World& world, std::string_view name) const {
    return RequireMap(world).properties.Text(name);
}

const TiledObject& TileMap::ObjectOf(World& world, NodeId object) const {
    world.RequireAlive(object);
    const TiledObject* found = FindObject(world, RequireMap(world), object);
    if (found == nullptr) Fail("{} is not an object of '{}'", world.PathOf(object), Source.View());
    return *found;
}

std::string_view TileMap::ObjectProperty(World& world, NodeId object, std::string_view name) const {
    return ObjectOf(world, object).properties.Text(name);
}

Vec2 TileMap::ObjectSize(World& world, NodeId object) const {
    return FromPixels(RequireMap(world), {}).Vector(ObjectOf(world, object).size);
}

int TileMap::ObjectPointCount(World& world, NodeId object) const {
    return static_cast<int>(ObjectOf(world, object).points.size());
}

Vec2 TileMap::ObjectPoint(World& world, NodeId object, int index) const {
    const TiledObject& found = ObjectOf(world, object);
    if (index < 0 || index >= std::ssize(found.points)) {
        Fail("TileMap.ObjectPoint: there is no point {} among {}", index, found.points.size());
    }
    const Vec2 pixel = found.position + Rotated(found.points[static_cast<size_t>(index)], Direction(found.rotation));
    return FromPixels(RequireMap(world), world.WorldTransform(node)).Point(pixel);
}

} // namespace pinion
