#include "view/tiles/tile_geometry.h"

#include "contracts/body_observer.h"
#include "contracts/static_geometry.h"
#include "view/draw_context.h"
#include "view/shapes.h"

#include <utility>

namespace pinion {
namespace {

// Makes the shapes of one layer's cells.
struct LayerShapes {
    const TileMap& tiles;
    const TiledMap& map;
    const TiledLayer& layer;
    const Transform& toWorld;
    FunctionRef<void(const WorldShape&)> visit;

    void VisitCell(Cell cell, uint32_t gid) const {
        const TiledTile* tile = map.TileOf(gid);
        if (tile == nullptr || !tile->Collides(layer.surface)) return;
        const TileSurface surface = tile->surface.Over(layer.surface);
        const MapGrid& grid = map.GridOf(layer);
        if (tile->shapes.empty()) return Visit(cell, gid, 0, surface, grid.Outline().Corners(), {}, SurfaceKind::Tile);
        const Transform picture = TileInCell(grid, *tile, *tile, gid);
        for (size_t i = 0; i < tile->shapes.size(); i++) {
            const TileShape& shape = tile->shapes[i];
            Visit(cell, gid, i, shape.surface.Over(surface), shape.corners, picture,
                  shape.slope ? SurfaceKind::SlopeTile : SurfaceKind::Tile);
        }
    }

    void Visit(Cell cell, uint32_t gid, size_t piece, const TileSurface& surface, std::span<const Vec2> corners,
               const Transform& inCell, SurfaceKind kind) const {
        std::array<Vec2, Convex::kMaxPoints> points;
        for (size_t i = 0; i < corners.size(); i++) points[i] = toWorld.Vector(inCell.Point(corners[i]));
        const Vec2 up =
            surface.oneWay.value_or(false) ? Normalized(toWorld.Vector(-FlipOf(gid, map.GridOf(layer)).axisY)) : Vec2{};
        visit({.node = tiles.node,
               .key = KeyOf(cell, piece),
               .layer = surface.layer.value_or(tiles.Layer),
               .mask = surface.mask.value_or(tiles.Mask),
               .oneWayUp = up,
               .friction = surface.friction.value_or(tiles.Friction),
               .restitution = surface.restitution.value_or(0),
               .kind = kind,
               .convex =
                   Convex::Polygon(toWorld.Point(map.CornerOf(layer, cell)), std::span(points).first(corners.size()))});
    }

    // The top bit keeps it apart from the keys of colliders on the same node.
    uint64_t KeyOf(Cell cell, size_t piece) const {
        const auto axis = [](int at) { return static_cast<uint64_t>(int64_t{at} + kMaxCell); };
        const auto layerIndex = static_cast<uint64_t>(&layer - map.layers.data());
        return uint64_t{1} << 63U | layerIndex << 52U | axis(cell.y) << 31U | axis(cell.x) << 10U | piece;
    }
};

bool MayCollide(const TileMap& tiles, const TiledLayer& layer) {
    return layer.form == TiledLayer::Form::Tiles && (layer.collides || !tiles.editEntries.empty());
}

std::optional<Bounds> SolidExtent(World& world, const TileMap& tiles, const Transform& pose) {
    const TiledMap* map = tiles.Map(world);
    if (map == nullptr || !tiles.Solid || tiles.UsedCells(*map).Empty()) return {};
    std::optional<Bounds> extent;
    for (const TiledLayer& layer : map->layers) {
        const CellRange cells = tiles.UsedCells(*map, layer);
        if (!MayCollide(tiles, layer) || cells.Empty()) continue;
        const Bounds pixels = map->GridOf(layer).BoundsOf(cells, map->shapeReach).Shifted(layer.offset);
        const Bounds bounds = QuadBounds(tiles.FromPixels(*map, pose) * BoxTransform(pixels));
        extent = bounds.Joined(extent.value_or(bounds));
    }
    return extent;
}

class TileGeometry : public StaticGeometry {
public:
    void EachShape(const Bounds& bounds, FunctionRef<void(const WorldShape&)> visit) override {
        for (const TileMap& tiles : world->Each<TileMap>()) {
            const TiledMap* map = tiles.Map(*world);
            if (map == nullptr || !tiles.Solid) continue;
            const Transform pose = world->WorldTransform(tiles.node);
            // Scaled almost to nothing, its shapes would have no area.
            if (std::abs(Cross(pose.axisX, pose.axisY)) < 1e-6F) continue;
            const Transform toWorld = tiles.FromPixels(*map, pose);
            const Bounds pixels = InPixels(bounds, pose, map->cellSize.x / tiles.TileSize);
            for (const TiledLayer& layer : map->layers) {
                if (!MayCollide(tiles, layer)) continue;
                const LayerShapes shapes{tiles, *map, layer, toWorld, visit};
                tiles.CellsOf(layer).Each(map->CellsNear(layer, pixels, map->shapeReach),
                                          [&](Cell cell, uint32_t gid) { shapes.VisitCell(cell, gid); });
            }
        }
    }

    std::optional<Bounds> Extent() override {
        std::optional<Bounds> all;
        for (const TileMap& tiles : world->Each<TileMap>()) {
            const std::optional<Bounds> one = SolidExtent(*world, tiles, world->WorldTransform(tiles.node));
            if (one) all = one->Joined(all.value_or(*one));
        }
        return all;
    }

    World* world = nullptr;

private:
    // Corner by corner, since the size of vast bounds would round their near edge away.
    static Bounds InPixels(const Bounds& bounds, const Transform& pose, float pixelsPerMetre) {
        constexpr Vec2 kFar{1e12F, 1e12F};
        const Vec2 low = Max(bounds.min, -kFar);
        const Vec2 high = Min(bounds.max, kFar);
        const Transform inverse = pose.Inverse();
        Bounds local{inverse.Point(low), inverse.Point(low)};
        for (const Vec2 corner : {Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}) {
            local = local.Joined({inverse.Point(corner), inverse.Point(corner)});
        }
        return {local.min * pixelsPerMetre, local.max * pixelsPerMetre};
    }
};

} // namespace

void ProvideTileGeometry(World& world) {
    auto& geometry = world.Resource<TileGeometry>();
    geometry.world = &world;
    world.Provide<StaticGeometry>(&geometry);
}

void AnnounceTiles(World& world, const TileMap& tiles, const Transform& pose) {
    const std::optional<Bounds> extent = SolidExtent(world, tiles, pose);
    BodyObserver* observer = world.Provider<BodyObserver>();
    if (observer != nullptr && extent) observer->GeometryChanged(*extent);
}

void AnnounceMovedTiles(World& world) {
    for (TileMap& tiles : world.Each<TileMap>()) {
        const Transform pose = world.WorldTransform(tiles.node);
        if (pose == tiles.announcedPose) continue;
        AnnounceTiles(world, tiles, std::exchange(tiles.announcedPose, pose));
        AnnounceTiles(world, tiles, pose);
    }
}

} // namespace pinion
