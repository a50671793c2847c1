#include "content/tiled/tiled_map.h"

#include "core/hasher.h"
#include "core/text.h"

#include <fmt/format.h>

#include <charconv>

namespace pinion {

Transform FlipOf(uint32_t gid) {
    const Vec2 signs{(gid & kFlipX) != 0 ? -1.F : 1.F, (gid & kFlipY) != 0 ? -1.F : 1.F};
    if ((gid & kFlipDiagonal) != 0) return {{0, signs.y}, {signs.x, 0}, {}};
    return {{signs.x, 0}, {0, signs.y}, {}};
}

float HexagonalTurnOf(uint32_t gid) {
    return ((gid & kFlipDiagonal) != 0 ? 60.F : 0.F) + ((gid & kTurn120) != 0 ? 120.F : 0.F);
}

Transform FlipOf(uint32_t gid, const MapGrid& grid) {
    if (grid.orientation != MapOrientation::Hexagonal) return FlipOf(gid);
    return Transform::From({}, Direction(HexagonalTurnOf(gid))) * FlipOf(gid & ~kFlipDiagonal);
}

const TiledProperty* TiledProperties::Find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(all, [&](const TiledProperty& property) { return EqualsIgnoreCase(property.name, name); });
    return found == all.end() ? nullptr : &*found;
}

std::string_view TiledProperties::Text(std::string_view name) const {
    if (const TiledProperty* property = Find(name)) return property->value;
    const size_t mark = name.find_last_of("[.");
    const TiledProperty* list = mark == std::string_view::npos ? nullptr : Find(name.substr(0, mark));
    if (list == nullptr || !list->isList) return {};
    if (EqualsIgnoreCase(name.substr(mark), ".Count")) return Name(fmt::format_int(list->items.size()).c_str()).View();
    size_t index = SIZE_MAX;
    const char* last = name.data() + name.size() - 1;
    const bool isItem =
        name[mark] == '[' && *last == ']' && std::from_chars(name.data() + mark + 1, last, index).ptr == last;
    return isItem && index < list->items.size() ? list->items[index] : std::string_view();
}

void TiledProperties::Inherit(const TiledProperties& base) {
    const size_t own = all.size();
    // What the items of a list hold follows the list, and goes where it goes.
    std::string hidden;
    for (const TiledProperty& property : base.all) {
        if (!hidden.empty() && property.name.starts_with(hidden)) continue;
        size_t at = 0;
        while (at < own && !EqualsIgnoreCase(all[at].name, property.name)) at++;
        if (at == own) {
            all.push_back(property);
        } else if (all[at].isDefault && !property.isDefault) {
            all[at] = property;
        } else if (property.isList) {
            hidden = property.name + '[';
        }
    }
}

TileSurface TileSurface::Over(const TileSurface& base) const {
    return {solid ? solid : base.solid,          oneWay ? oneWay : base.oneWay,
            friction ? friction : base.friction, restitution ? restitution : base.restitution,
            layer ? layer : base.layer,          mask ? mask : base.mask};
}

Vec2 TiledTile::ScaleIn(Vec2 box) const {
    const Vec2 pixels = Max(source.Size(), {1, 1});
    Vec2 scale{box.x / pixels.x, box.y / pixels.y};
    if (keepsAspect) scale.x = scale.y = std::min(scale.x, scale.y);
    return scale;
}

Transform TiledTile::Fitted(Vec2 box) const {
    const Vec2 drawn = keepsAspect ? source.Size() * ScaleIn(box) : box;
    return {{drawn.x, 0}, {0, drawn.y}, drawn * -0.5F};
}

bool TiledTile::Collides(const TileSurface& layer) const {
    if (layer.solid == false || surface.solid == false) return false;
    return !shapes.empty() || surface.Over(layer).IsSolid();
}

uint64_t ObjectIdOf(std::string_view text) { return HashText(text) >> 1U | 1U; }

void TiledMap::EachPart(const TiledLayer& layer, FunctionRef<void(const TiledLayer&)> visit) const {
    if (!layer.whole) return visit(layer);
    for (const TiledLayer& part : layers) {
        if (part.whole == layer.whole) visit(part);
    }
}

const TiledObject* TiledMap::FindObject(uint64_t id) const {
    const auto found = std::ranges::lower_bound(objectsById, std::pair(id, size_t{0}));
    return found != objectsById.end() && found->first == id ? &objects[found->second] : nullptr;
}

const TiledLayer& TiledMap::Layer(std::string_view name) const {
    const TiledLayer* best = nullptr;
    int bestScore = 0;
    for (const TiledLayer& layer : layers) {
        if (!EqualsIgnoreCase(layer.name, name) && !EqualsIgnoreCase(layer.path, name)) continue;
        const int score = (layer.form == TiledLayer::Form::Tiles ? 4 : 0) + (layer.path == name   ? 3
                                                                             : layer.name == name ? 2
                                                                                                  : 1);
        if (score > bestScore) best = &layer;
        bestScore = std::max(score, bestScore);
    }
    if (best != nullptr) return *best;
    std::vector<std::string_view> known;
    known.reserve(layers.size());
    for (const TiledLayer& layer : layers) known.push_back(layer.name);
    Fail("'{}' has no layer '{}'{}", file.View(), name, DidYouMean(name, known));
}

const TiledTile& TiledMap::Shown(const TiledTile& tile, double seconds) const {
    if (tile.frames.empty()) return tile;
    const int64_t now = static_cast<int64_t>(seconds * 1000) % std::max<int64_t>(tile.frames.back().end, 1);
    const auto frame = std::ranges::upper_bound(tile.frames, now, {}, &TileFrame::end);
    return tiles[(frame == tile.frames.end() ? tile.frames.front() : *frame).number];
}

// Tiled stands a tile on the bottom left corner of its cell, whatever its size and however it is flipped.
Transform TileInCell(const MapGrid& grid, const TiledTile& tile, const TiledTile& shown, uint32_t gid) {
    const bool lies = (gid & kFlipDiagonal) != 0 && grid.orientation != MapOrientation::Hexagonal;
    const Vec2 covered = lies ? Vec2{tile.size.y, tile.size.x} : tile.size;
    Transform placed = FlipOf(gid, grid);
    placed.origin = {covered.x / 2, grid.Box().y - covered.y / 2};
    if (shown.offset != Vec2{}) placed.origin += shown.offset * shown.ScaleIn(tile.size);
    return placed * shown.Fitted(tile.size);
}

Transform TiledMap::InCell(const TiledTile& tile, uint32_t gid) const { return TileInCell(*this, tile, tile, gid); }

CellRange TiledMap::CellsNear(const TiledLayer& layer, const Bounds& bounds, const Bounds& reach) const {
    return GridOf(layer).CellsWithCornerIn(
        {bounds.min - layer.offset - reach.max, bounds.max - layer.offset - reach.min});
}

void MeasureReach(TiledMap& map) {
    // A cell's box decides only how far down its tile stands, so each tile is measured once, in a box of no height.
    Bounds pictures;
    Bounds shapes;
    const auto widen = [](Bounds& reach, Vec2 point) { reach = reach.Joined({point, point}); };
    const auto isHexagonal = [&](const TiledLayer& layer) {
        return map.GridOf(layer).orientation == MapOrientation::Hexagonal;
    };
    const uint32_t ways =
        map.orientation == MapOrientation::Hexagonal || std::ranges::any_of(map.layers, isHexagonal) ? 24 : 8;
    for (const TiledTile& tile : map.tiles) {
        for (uint32_t way = 0; way < ways && tile.exists; way++) {
            const MapGrid flat{{}, way < 8 ? MapOrientation::Orthogonal : MapOrientation::Hexagonal};
            const uint32_t gid = way << kFlipShift | (way < 16 ? 0 : kTurn120);
            const Transform placed = TileInCell(flat, tile, tile, gid);
            for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
                widen(pictures, placed.Point(corner));
            }
            for (const TileShape& shape : tile.shapes) {
                for (const Vec2 corner : shape.corners) widen(shapes, placed.Point(corner));
            }
        }
    }
    map.pictureReach = map.shapeReach = {};
    const auto add = [&](const MapGrid& grid) {
        const Bounds cell = BoundsOfPoints(grid.Outline().Corners());
        map.pictureReach = map.pictureReach.Joined(cell).Joined(pictures.Shifted({0, grid.Box().y}));
        map.shapeReach = map.shapeReach.Joined(cell).Joined(shapes.Shifted({0, grid.Box().y}));
    };
    add(map);
    for (const TiledLayer& layer : map.layers) add(map.GridOf(layer));
}

} // namespace pinion
