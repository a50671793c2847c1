#include "view/tiles/tile_shadows.h"

#include "view/shapes.h"

#include <algorithm>

namespace pinion {
namespace {

// A view that is zoomed out further than this many cells gets no shadows from them.
constexpr int64_t kMostShadowCells = int64_t{1} << 22;

// The sides of a cell go clockwise from the top. Side i runs from corner i to the next.
constexpr std::array<Cell, 5> kCellCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
constexpr uint8_t kAllSides = 15;

struct ShadowScratch {
    /// For each cell, a bit for each side that is solid from end to end.
    std::vector<uint8_t> sides;
};

Vec2 PointOfCell(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

class LayerOutline {
public:
    LayerOutline(DrawContext& context, const TiledMap& map, const TiledLayer& layer, const Transform& toWorld,
                 const CellRange& range)
        : edges_(context.list.shadowEdges), sides_(context.world.Resource<ShadowScratch>().sides), map_(map),
          layer_(layer), grid_(map.GridOf(layer)), toWorld_(toWorld), first_{range.min.x - 1, range.min.y - 1},
          columns_(range.max.x - range.min.x + 3), rows_(range.max.y - range.min.y + 3) {
        // With an empty cell all around.
        sides_.assign(static_cast<size_t>(columns_) * static_cast<size_t>(rows_), 0);
    }

    void AddCell(Cell cell, uint32_t gid) {
        uint8_t& sides = SidesAt({cell.x - first_.x, cell.y - first_.y});
        // Neighbours are mostly the same plain tile.
        if (gid == lastFull_) {
            sides = kAllSides;
            return;
        }
        const TiledTile* tile = map_.TileOf(gid);
        if (tile == nullptr || !tile->Collides(layer_.surface)) return;
        const TileSurface surface = tile->surface.Over(layer_.surface);
        if (IsFull(*tile)) {
            sides = kAllSides;
            lastFull_ = gid;
        }
        for (const TileShape& shape : tile->shapes) {
            if (!shape.surface.Over(surface).oneWay.value_or(false))
                sides |= AddShape(shape.corners, TileInCell(grid_, *tile, *tile, gid), map_.CornerOf(layer_, cell));
        }
    }

    /// Sides that two cells share are left out, and those in line become one edge.
    void AddSides() {
        if (!grid_.IsOrthogonal()) return AddSlantedSides();
        for (size_t side = 0; side < 4; side++) {
            const Cell start = kCellCorners[side];
            const Cell along{kCellCorners[side + 1].x - start.x, kCellCorners[side + 1].y - start.y};
            const auto isBare = [&](Cell cell) {
                return (SidesAt(cell) >> side & 1U) != 0 &&
                       (SidesAt({cell.x + along.y, cell.y - along.x}) >> (side + 2) % 4 & 1U) == 0;
            };
            const auto cornerOf = [&](Cell cell) {
                return map_.CornerOf(layer_, {first_.x + cell.x + start.x, first_.y + cell.y + start.y});
            };
            for (Cell cell{1, 1}; cell.y < rows_ - 1; cell.y++) {
                for (cell.x = 1; cell.x < columns_ - 1; cell.x++) {
                    if (!isBare(cell) || isBare({cell.x - along.x, cell.y - along.y})) continue;
                    Cell end = cell;
                    while (isBare(end)) end = {end.x + along.x, end.y + along.y};
                    AddEdge(cornerOf(cell), cornerOf(end));
                }
            }
        }
    }

private:
    uint8_t& SidesAt(Cell cell) { return sides_[static_cast<size_t>(cell.y) * columns_ + cell.x]; }

    bool IsFull(const TiledTile& tile) const {
        return tile.shapes.empty() && !tile.surface.Over(layer_.surface).oneWay.value_or(false);
    }

    // Here only full cells have sides, and each of those that no other full cell shares is an edge.
    void AddSlantedSides() {
        const CellOutline outline = grid_.Outline();
        const Vec2 middle = BoundsOfPoints(outline.Corners()).Center();
        for (Cell at{1, 1}; at.y < rows_ - 1; at.y++) {
            for (at.x = 1; at.x < columns_ - 1; at.x++) {
                const Vec2 corner = grid_.Corner({first_.x + at.x, first_.y + at.y});
                for (size_t i = 0; i < outline.count && SidesAt(at) != 0; i++) {
                    const Vec2 from = outline.points[i];
                    const Vec2 to = outline.points[(i + 1) % outline.count];
                    const Cell other = grid_.CellAt(corner + from + to - middle);
                    const Cell beyond{std::clamp(other.x - first_.x, 0, columns_ - 1),
                                      std::clamp(other.y - first_.y, 0, rows_ - 1)};
                    if (SidesAt(beyond) == 0) AddEdge(layer_.offset + corner + from, layer_.offset + corner + to);
                }
            }
        }
    }

    void AddEdge(Vec2 from, Vec2 to) {
        if (toWorld_.Mirrored()) std::swap(from, to);
        edges_.push_back({toWorld_.Point(from), toWorld_.Point(to)});
    }

    // Gives the sides of the cell that are edges of the shape, and adds its other edges.
    uint8_t AddShape(std::span<const Vec2> corners, const Transform& inCell, Vec2 cellCorner) {
        float area = 0;
        for (size_t i = 2; i < corners.size(); i++) area += Cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        const auto isCorner = [&](Vec2 point, size_t corner) {
            return grid_.IsOrthogonal() &&
                   LengthSquared(point - PointOfCell(kCellCorners[corner]) * grid_.cellSize) < 0.01F;
        };
        uint8_t sides = 0;
        for (size_t i = 0; i < corners.size(); i++) {
            Vec2 from = inCell.Point(corners[i]);
            Vec2 to = inCell.Point(corners[(i + 1) % corners.size()]);
            if ((area > 0) == inCell.Mirrored()) std::swap(from, to);
            size_t side = 0;
            while (side < 4 && !(isCorner(from, side) && isCorner(to, side + 1))) side++;
            if (side == 4) AddEdge(cellCorner + from, cellCorner + to);
            sides |= 1U << side & kAllSides;
        }
        return sides;
    }

    std::vector<ShadowEdge>& edges_;
    std::vector<uint8_t>& sides_;
    const TiledMap& map_;
    const TiledLayer& layer_;
    const MapGrid& grid_;
    const Transform& toWorld_;
    Cell first_;
    int columns_;
    int rows_;
    uint32_t lastFull_ = 0;
};

} // namespace

void AddTileShadows(DrawContext& context, const TileMap& tiles, const TiledMap& map) {
    if (!context.shadowed || !tiles.Shadows) return;
    const Transform toWorld = tiles.FromPixels(map, context.Shown(tiles.node));
    const Bounds pixels = QuadBounds(toWorld.Inverse() * BoxTransform(*context.shadowed));
    for (const TiledLayer& layer : map.layers) {
        if (layer.form != TiledLayer::Form::Tiles || (!layer.collides && tiles.editEntries.empty())) continue;
        const CellRange used = tiles.UsedCells(map, layer);
        const CellRange close = map.CellsNear(layer, pixels, map.shapeReach.Joined({{}, map.cellSize}));
        const CellRange range{{std::max(close.min.x, used.min.x), std::max(close.min.y, used.min.y)},
                              {std::min(close.max.x, used.max.x), std::min(close.max.y, used.max.y)}};
        if (range.Empty() ||
            int64_t{range.max.x - range.min.x + 1} * (range.max.y - range.min.y + 1) > kMostShadowCells)
            continue;
        LayerOutline outline(context, map, layer, toWorld, range);
        tiles.CellsOf(layer).Each(range, [&](Cell cell, uint32_t gid) { outline.AddCell(cell, gid); });
        outline.AddSides();
    }
}

} // namespace pinion
