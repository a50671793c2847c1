#pragma once

#include "content/tiled/terrain.h"
#include "editor/model/tiles/layer_cells.h"

namespace pinion::editor {

inline constexpr int64_t kMaxStrokeCells = 1'000'000;

/// A block of tiles to paint with. Its empty cells leave the layer alone.
struct Stamp {
    /// It repeats in all directions.
    uint32_t At(int x, int y) const;
    bool Empty() const;
    /// `flip` is kFlipX, kFlipY or kFlipDiagonal.
    Stamp Flipped(uint32_t flip) const;
    /// A quarter turn clockwise.
    Stamp Turned() const;

    int width = 1;
    int height = 1;
    std::vector<uint32_t> gids = {0};
};

/// What a stroke puts down: a terrain if there is a set, and else the stamp.
struct Ink {
    Stamp stamp;
    const TerrainSet* set = nullptr;
    /// 1 is the set's first.
    int terrain = 0;
    bool erases = false;
    /// The layer's, which says what a terrain's neighbours are.
    MapGrid grid = {};
};

CellRange CellsBetween(Cell a, Cell b);

/// What one use of a tool would change in a layer. It throws an Error past kMaxStrokeCells.
class TileStroke {
public:
    explicit TileStroke(std::shared_ptr<const LayerCells> layer) : layer_(std::move(layer)) {}

    /// With the changes so far.
    uint32_t At(Cell cell) const;
    const CellChanges& Changes() const { return changes_; }

    /// Puts the stamp's top left, or the terrain, on each cell of a line.
    void Line(const Ink& ink, Cell from, Cell to);
    void Rectangle(const Ink& ink, const CellRange& range);
    /// Over the like cells that are joined to `start` by their sides. On an infinite map it stops at the rectangle
    /// around `seen` and all that is painted.
    void Fill(const Ink& ink, Cell start, const CellRange& seen);
    Stamp Pick(const CellRange& range) const;

private:
    void Set(Cell cell, uint32_t gid);
    /// The stamp repeats from `origin`.
    void Cover(const Ink& ink, std::vector<Cell> cells, Cell origin);

    std::shared_ptr<const LayerCells> layer_;
    CellChanges changes_;
};

} // namespace pinion::editor
