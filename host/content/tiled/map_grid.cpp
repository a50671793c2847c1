#include "content/tiled/map_grid.h"

namespace pinion {
namespace {

Vec2 Transposed(Vec2 a, bool swaps) { return swaps ? Vec2{a.y, a.x} : a; }

int WholeCell(float count, int otherwise) {
    return std::isnan(count) ? otherwise : static_cast<int>(std::clamp<float>(count, -kMaxCell, kMaxCell));
}

// By dividing last, so that a point on a cell's edge gives a whole number.
Vec2 PlaceOnLattice(const Transform& lattice, Vec2 point) {
    point -= lattice.origin;
    return Vec2{Cross(point, lattice.axisY), Cross(lattice.axisX, point)} / Cross(lattice.axisX, lattice.axisY);
}

} // namespace

Bounds BoundsOfPoints(std::span<const Vec2> points) {
    Bounds bounds{points[0], points[0]};
    for (const Vec2 point : points) bounds = bounds.Joined({point, point});
    return bounds;
}

Vec2 MapGrid::Slant() const {
    const Vec2 rest = cellSize - Transposed({0, hexSide}, staggersColumns);
    return {std::floor(rest.x / 2), std::floor(rest.y / 2)};
}

Vec2 MapGrid::StaggeredBox() const { return Slant() * 2 + Transposed({0, hexSide}, staggersColumns); }

Vec2 MapGrid::StaggeredStep() const {
    return Max(StaggeredBox() - Slant() * Transposed({0, 1}, staggersColumns), {1, 1});
}

Transform MapGrid::Lattice() const {
    if (orientation != MapOrientation::Isometric) return {{cellSize.x, skew.y}, {skew.x, cellSize.y}, {}};
    return {cellSize / 2, Vec2{-cellSize.x, cellSize.y} / 2, {isometricLeft, 0}};
}

Vec2 MapGrid::CornerFromLattice() const { return {Lattice().axisY.x, 0}; }

Vec2 MapGrid::SlantedCorner(Cell cell, Vec2 place) const {
    if (!IsStaggered()) return Lattice().Point(place) + CornerFromLattice();
    return place * StaggeredStep() + (IsShifted(cell) ? Slant() * Transposed({1, 0}, staggersColumns) : Vec2{});
}

Vec2 MapGrid::Middle(Cell cell) const { return Corner(cell) + BoundsOfPoints(Outline().Corners()).Center(); }

Vec2 MapGrid::PlaceAt(Vec2 point) const {
    if (!IsStaggered()) {
        const Vec2 place = PlaceOnLattice(Lattice(), point);
        return {std::floor(place.x), std::floor(place.y)};
    }
    // As if rows were shifted. A point in the band of one row is in it, or under the tip of a cell of the row before.
    point = Transposed(point, staggersColumns);
    const Vec2 step = Transposed(StaggeredStep(), staggersColumns);
    const auto columnIn = [&](float row) {
        const bool isEven = std::floor(row / 2) * 2 == row;
        return point.x / step.x - (isEven == staggersEven ? 0.5F : 0);
    };
    float row = std::floor(point.y / step.y);
    const float fromMiddle = std::abs(columnIn(row) - std::floor(columnIn(row)) - 0.5F) * 2;
    if (point.y - row * step.y < fromMiddle * Transposed(Slant(), staggersColumns).y) row--;
    return Transposed({std::floor(columnIn(row)), row}, staggersColumns);
}

Cell MapGrid::CellAt(Vec2 point) const {
    const Vec2 place = PlaceAt(point);
    return {WholeCell(place.x, 0), WholeCell(place.y, 0)};
}

CellOutline MapGrid::Outline() const {
    if (!IsStaggered()) {
        const Transform lattice = Lattice();
        const Vec2 first = -CornerFromLattice();
        return {{first, first + lattice.axisX, first + lattice.axisX + lattice.axisY, first + lattice.axisY}, 4};
    }
    const Vec2 low = Slant();
    const Vec2 box = StaggeredBox();
    const Vec2 high = box - low;
    // An octagon, of whose sides two or four have no length.
    const std::array<Vec2, 8> all = {{{low.x, 0},
                                      {high.x, 0},
                                      {box.x, low.y},
                                      {box.x, high.y},
                                      {high.x, box.y},
                                      {low.x, box.y},
                                      {0, high.y},
                                      {0, low.y}}};
    CellOutline outline{{all[0]}, 1};
    for (const Vec2 point : all) {
        if (point != outline.points[outline.count - 1] && point != all[0]) outline.points[outline.count++] = point;
    }
    return outline;
}

Bounds MapGrid::BoundsOf(const CellRange& range) const { return BoundsOf(range, BoundsOfPoints(Outline().Corners())); }

Bounds MapGrid::BoundsOf(const CellRange& range, const Bounds& reach) const {
    Bounds corners{Corner(range.min), Corner(range.min)};
    // The second row and column too, since either of two may be the shifted one.
    for (const int x : {range.min.x, std::min(range.min.x + 1, range.max.x), range.max.x}) {
        for (const int y : {range.min.y, std::min(range.min.y + 1, range.max.y), range.max.y})
            corners = corners.Joined({Corner({x, y}), Corner({x, y})});
    }
    return {corners.min + reach.min, corners.max + reach.max};
}

CellRange MapGrid::CellsWithCornerIn(const Bounds& bounds) const {
    Bounds places;
    if (IsOrthogonal() || IsStaggered()) {
        const Vec2 step = IsOrthogonal() ? cellSize : StaggeredStep();
        const Vec2 low = bounds.min - (IsOrthogonal() ? Vec2{} : Slant() * Transposed({1, 0}, staggersColumns));
        places = {{low.x / step.x, low.y / step.y}, {bounds.max.x / step.x, bounds.max.y / step.y}};
    } else {
        const Transform lattice = Lattice();
        std::array<Vec2, 4> corners = {
            {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}}};
        for (Vec2& corner : corners) corner = PlaceOnLattice(lattice, corner - CornerFromLattice());
        places = BoundsOfPoints(corners);
    }
    // Rounding must not lose a cell that only touches the bounds.
    places = places.Grown(0.01F);
    return {{WholeCell(std::ceil(places.min.x), -kMaxCell), WholeCell(std::ceil(places.min.y), -kMaxCell)},
            {WholeCell(std::floor(places.max.x), kMaxCell), WholeCell(std::floor(places.max.y), kMaxCell)}};
}

bool MapGrid::DrawsInRows() const {
    return orientation != MapOrientation::Isometric && !staggersColumns && !drawsLeftward && !drawsUpward;
}

uint64_t MapGrid::DrawRank(Cell cell) const {
    int row = drawsUpward ? -cell.y : cell.y;
    if (orientation == MapOrientation::Isometric) row = cell.x + cell.y;
    if (staggersColumns) row = 2 * cell.y + (IsShifted(cell) ? 1 : 0);
    const auto raised = [](int at) { return static_cast<uint64_t>(int64_t{at} - INT32_MIN); };
    return raised(row) << 32U | raised(drawsLeftward ? -cell.x : cell.x);
}

Transform MapGrid::ObjectSpace() const {
    if (IsOrthogonal() || IsStaggered()) return {};
    const Transform lattice = Lattice();
    // Along both axes of an isometric map, a cell is as long as it is high.
    const float width = orientation == MapOrientation::Isometric ? cellSize.y : cellSize.x;
    return {lattice.axisX / width, lattice.axisY / cellSize.y, lattice.origin};
}

} // namespace pinion
