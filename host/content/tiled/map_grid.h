#pragma once

#include "content/tiled/tile_blocks.h"
#include "core/math.h"

namespace pinion {

enum class MapOrientation : uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

/// The corners of a cell, clockwise.
struct CellOutline {
    std::array<Vec2, 6> points;
    size_t count = 0;

    std::span<const Vec2> Corners() const { return std::span(points).first(count); }
};

/// Where cells lie, in pixels. Each has a box, on whose bottom left corner its tile stands.
struct MapGrid {
    Vec2 cellSize;
    MapOrientation orientation = MapOrientation::Orthogonal;
    /// Staggered and hexagonal: whether columns are shifted rather than rows, and the even ones rather than the odd.
    bool staggersColumns = false;
    bool staggersEven = false;
    bool drawsLeftward = false;
    bool drawsUpward = false;
    /// Hexagonal: the length of the two sides that run along an axis.
    float hexSide = 0;
    /// Oblique: how far right each row is of the last, and how far down each column.
    Vec2 skew = {};
    /// Isometric: how far right the top corner of cell (0, 0) is.
    float isometricLeft = 0;

    bool operator==(const MapGrid&) const = default;

    bool IsOrthogonal() const { return orientation == MapOrientation::Orthogonal; }
    bool IsStaggered() const {
        return orientation == MapOrientation::Staggered || orientation == MapOrientation::Hexagonal;
    }
    /// The size of a cell's box. Tiled rounds that of a staggered cell, so that half of it is a whole number.
    Vec2 Box() const { return IsStaggered() ? StaggeredBox() : cellSize; }
    /// The top left corner of a cell's box.
    Vec2 Corner(Cell cell) const {
        const Vec2 place{static_cast<float>(cell.x), static_cast<float>(cell.y)};
        return IsOrthogonal() ? place * cellSize : SlantedCorner(cell, place);
    }
    Vec2 Middle(Cell cell) const;
    /// The column and the row at a point, as whole numbers, which may be past kMaxCell.
    Vec2 PlaceAt(Vec2 point) const;
    Cell CellAt(Vec2 point) const;
    /// From the cell's Corner.
    CellOutline Outline() const;
    /// Around the outlines of these cells; with `reach`, around that much from the Corner of each.
    Bounds BoundsOf(const CellRange& range) const;
    Bounds BoundsOf(const CellRange& range, const Bounds& reach) const;
    /// Holds every cell whose Corner is within these bounds.
    CellRange CellsWithCornerIn(const Bounds& bounds) const;

    /// Whether its tiles are drawn row by row, from the top left. If not, they are drawn in the order of their ranks.
    bool DrawsInRows() const;
    uint64_t DrawRank(Cell cell) const;
    /// Takes the coordinates that Tiled gives objects, which follow the grid's axes, to pixels.
    Transform ObjectSpace() const;

private:
    /// The width and the height of the slanted sides of a staggered cell.
    Vec2 Slant() const;
    Vec2 StaggeredBox() const;
    /// From one row and one column to the next, leaving the shift aside.
    Vec2 StaggeredStep() const;
    bool IsShifted(Cell cell) const { return ((staggersColumns ? cell.x : cell.y) % 2 == 0) == staggersEven; }
    Vec2 SlantedCorner(Cell cell, Vec2 place) const;
    /// Takes columns and rows to the corners of outlines, on a grid that is not staggered.
    Transform Lattice() const;
    /// From there to the Corner of a cell.
    Vec2 CornerFromLattice() const;
};

/// The smallest box around some points, of which there must be one.
Bounds BoundsOfPoints(std::span<const Vec2> points);

} // namespace pinion
