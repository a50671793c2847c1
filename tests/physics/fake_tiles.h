#pragma once

#include "contracts/body_observer.h"
#include "contracts/static_geometry.h"
#include "world/world.h"

#include <map>

namespace pinion::test {

/// A square map of unmerged 1 m tiles, centred on the origin and solid from y = 0 down.
class FakeTiles final : public StaticGeometry {
public:
    enum class Tile { Empty, Solid, Slope, OneWay };

    FakeTiles(World& world, int side) : node(world.CreateNode()), world_(world), half_(side / 2) {
        world.Provide<StaticGeometry>(this);
    }

    void Set(int x, int y, Tile tile) {
        edits_[{x, y}] = tile;
        world_.Provider<BodyObserver>()->GeometryChanged(Bounds::Around(Center(x, y), {0.5F, 0.5F}));
    }

    void EachShape(const Bounds& bounds, FunctionRef<void(const WorldShape&)> visit) override {
        for (int y = std::max(Cell(bounds.min.y - 1e-3F), -half_); y <= std::min(Cell(bounds.max.y), half_ - 1); y++) {
            for (int x = std::max(Cell(bounds.min.x - 1e-3F), -half_); x <= std::min(Cell(bounds.max.x), half_ - 1);
                 x++) {
                cellsRead++;
                const auto edit = edits_.find({x, y});
                const Tile tile = edit != edits_.end() ? edit->second : y >= 0 ? Tile::Solid : Tile::Empty;
                if (tile != Tile::Empty) visit(ShapeOf(x, y, tile));
            }
        }
    }
    std::optional<Bounds> Extent() override { return Bounds::Around({}, Vec2{1, 1} * static_cast<float>(half_)); }

    const NodeId node;
    size_t cellsRead = 0;

private:
    static int Cell(float metres) { return static_cast<int>(std::floor(std::clamp(metres, -1e6F, 1e6F))); }
    static Vec2 Center(int x, int y) { return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}; }
    WorldShape ShapeOf(int x, int y, Tile tile) const {
        const std::array<Vec2, 3> slope{{{-0.5F, 0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}}};
        return {.node = node,
                .key = static_cast<uint64_t>(y + 100000) * 1000000 + static_cast<uint64_t>(x + 100000),
                .oneWayUp = tile == Tile::OneWay ? Vec2{0, -1} : Vec2{},
                .kind = tile == Tile::Slope ? SurfaceKind::SlopeTile : SurfaceKind::Tile,
                .convex =
                    tile == Tile::Slope ? Convex::Polygon(Center(x, y), slope) : Convex::Box(Center(x, y), {1, 1})};
    }

    World& world_;
    int half_;
    std::map<std::pair<int, int>, Tile> edits_;
};

} // namespace pinion::test
