#include "contracts/body_observer.h"
#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/tiles/tile_map.h"

namespace pinion {
namespace {

Cell CellOfVector(Vec2 cell) { return {static_cast<int>(std::floor(cell.x)), static_cast<int>(std::floor(cell.y))}; }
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

int TileMap::TileCount(World& world, std::string_view layer) const {
    const TiledLayer& found = RequireMap(world).Layer(layer);
    return found.tileCount + CellsOf(found).CountChange();
}

int TileMap::GetTile(World& world, std::string_view layer, int x, int y) const {
    return static_cast<int>(CellsOf(TileLayer(world, layer)).At({x, y}) & kTileNumberMask);
}

int TileMap::GetTileAt(World& world, std::string_view layer, Vec2 cell) const {
    return GetTile(world, layer, CellOfVector(cell).x, CellOfVector(cell).y);
}

int TileMap::GetFlips(World& world, std::string_view layer, Vec2 cell) const {
    return static_cast<int>(ReverseFlipBits(CellsOf(TileLayer(world, layer)).At(CellOfVector(cell)) / kTurn120));
}

void TileMap::SetTile(World& world, std::string_view layer, int x, int y, int tile, int flips) {
    const TiledMap& map = RequireMap(world);
    const TiledLayer& found = TileLayer(world, layer);
    const auto number = static_cast<uint32_t>(tile);
    if (!(map.infinite ? kAllCells : map.cells).Contains({x, y})) {
        Fail("TileMap.SetTile: the cell ({}, {}) is outside '{}'", x, y, Source.View());
    }
    if (tile != 0 && (number > kMaxTileNumber || map.TileOf(number) == nullptr)) {
        Fail("TileMap.SetTile: no tileset of '{}' has the tile {}", Source.View(), tile);
    }
    const int most = map.GridOf(found).orientation == MapOrientation::Hexagonal ? 15 : 7;
    if (flips < 0 || flips > most) Fail("TileMap.SetTile: flips must be from 0 to {}, not {}", most, flips);
    const uint32_t gid = tile == 0 ? 0 : number | ReverseFlipBits(static_cast<uint32_t>(flips)) * kTurn120;
    if (CellsOf(found).At({x, y}) == gid || (guarded && world.Readying() && WasPlayed(found, {x, y}))) return;
    Edit(found, {x, y}, gid, !world.Readying());
    if (BodyObserver* observer = world.Provider<BodyObserver>()) {
        const Bounds reach = map.shapeReach.Shifted(map.CornerOf(found, {x, y}));
        observer->GeometryChanged(QuadBounds(FromPixels(map, world.WorldTransform(node)) * BoxTransform(reach)));
    }
}

void TileMap::SetTileAt(World& world, std::string_view layer, Vec2 cell, int tile, int flips) {
    SetTile(world, layer, CellOfVector(cell).x, CellOfVector(cell).y, tile, flips);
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
    if (!map.IsOrthogonal()) return FromPixels(map, world.WorldTransform(node)).Point(map.Middle(CellOfVector(cell)));
    const Vec2 size = map.cellSize;
    const Vec2 middle = VectorOfCell(CellOfVector(cell)) + Vec2{0.5F, 0.5F};
    return world.WorldTransform(node).Point(middle * Vec2{1, size.y / size.x} * TileSize);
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
    const uint32_t key = RequireMap(world).Layer(layer).key;
    const auto found = std::ranges::find(layerSwitches, key, &LayerSwitch::layer);
    (found == layerSwitches.end() ? layerSwitches.emplace_back() : *found) = {key, visible ? 1U : 0U};
}

const TiledTile* TileMap::TileIn(World& world, std::string_view layer, Vec2 cell) const {
    return RequireMap(world).TileOf(static_cast<uint32_t>(GetTileAt(world, layer, cell)));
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
