#include "content/tiled/tiled_map.h"

#include "core/text.h"

namespace pinion {

Transform FlipOf(uint32_t gid) {
    const Vec2 signs{(gid & kFlipX) != 0 ? -1.F : 1.F, (gid & kFlipY) != 0 ? -1.F : 1.F};
    if ((gid & kFlipDiagonal) != 0) return {{0, signs.y}, {signs.x, 0}, {}};
    return {{signs.x, 0}, {0, signs.y}, {}};
}

const TiledProperty* TiledProperties::Find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(all, [&](const TiledProperty& property) { return EqualsIgnoreCase(property.name, name); });
    return found == all.end() ? nullptr : &*found;
}

void TiledProperties::Inherit(const TiledProperties& base) {
    for (const TiledProperty& property : base.all) {
        if (Find(property.name) == nullptr) all.push_back(property);
    }
}

TileSurface TileSurface::Over(const TileSurface& base) const {
    return {solid ? solid : base.solid,          oneWay ? oneWay : base.oneWay,
            friction ? friction : base.friction, restitution ? restitution : base.restitution,
            layer ? layer : base.layer,          mask ? mask : base.mask};
}

Transform TiledTile::Fitted(Vec2 box) const {
    const Vec2 pixels = source.Size();
    Vec2 scale{box.x / pixels.x, box.y / pixels.y};
    if (keepsAspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const Vec2 drawn = keepsAspect ? pixels * scale : box;
    return {{drawn.x, 0}, {0, drawn.y}, drawn * -0.5F};
}

bool TiledTile::Collides(const TileSurface& layer) const {
    if (layer.solid == false || surface.solid == false) return false;
    return !shapes.empty() || surface.Over(layer).IsSolid();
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
Transform TiledMap::InCell(const TiledTile& tile, uint32_t gid) const {
    const Vec2 covered = (gid & kFlipDiagonal) != 0 ? Vec2{tile.size.y, tile.size.x} : tile.size;
    Transform placed = FlipOf(gid);
    placed.origin = Vec2{covered.x / 2, cellSize.y - covered.y / 2} + tile.offset;
    return placed * tile.Fitted(tile.size);
}

CellRange TiledMap::CellsNear(const TiledLayer& layer, const Bounds& bounds, const Bounds& reach) const {
    // Rounding must not lose a cell that only touches the bounds.
    constexpr float kSlack = 0.01F;
    const auto whole = [](float count, int otherwise) {
        return std::isnan(count) ? otherwise : static_cast<int>(std::clamp<float>(count, -kMaxCell, kMaxCell));
    };
    const Vec2 low = bounds.min - layer.offset - reach.max;
    const Vec2 high = bounds.max - layer.offset - reach.min;
    return {{whole(std::ceil(low.x / cellSize.x - kSlack), -kMaxCell),
             whole(std::ceil(low.y / cellSize.y - kSlack), -kMaxCell)},
            {whole(std::floor(high.x / cellSize.x + kSlack), kMaxCell),
             whole(std::floor(high.y / cellSize.y + kSlack), kMaxCell)}};
}

} // namespace pinion
