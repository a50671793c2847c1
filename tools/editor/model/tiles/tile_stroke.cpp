#include "editor/model/tiles/tile_stroke.h"

#include "content/tiled/tiled_map.h"

#include <cmath>
#include <unordered_set>

namespace pinion::editor {
namespace {

void RequireStrokeSize(int64_t count) {
    if (count > kMaxStrokeCells) Fail("one stroke cannot cover more than {} cells", kMaxStrokeCells);
}

std::vector<Cell> EveryCellOf(const CellRange& range) {
    RequireStrokeSize(CountCells(range));
    std::vector<Cell> cells;
    cells.reserve(static_cast<size_t>(CountCells(range)));
    for (int y = range.min.y; y <= range.max.y && !range.Empty(); y++) {
        for (int x = range.min.x; x <= range.max.x; x++) cells.push_back({x, y});
    }
    return cells;
}

// The diagonal flip comes first, so one that is added afterwards trades the other two.
uint32_t GidFlipped(uint32_t gid, uint32_t flip) {
    if (gid == 0) return 0;
    const bool trades = flip == kFlipDiagonal && ((gid & kFlipX) != 0) != ((gid & kFlipY) != 0);
    return gid ^ flip ^ (trades ? kFlipX | kFlipY : 0);
}

} // namespace

uint32_t Stamp::At(int x, int y) const {
    const int index = (y % height + height) % height * width + (x % width + width) % width;
    return gids[static_cast<size_t>(index)];
}

bool Stamp::Empty() const { return std::ranges::count(gids, 0U) == std::ssize(gids); }

Stamp Stamp::Flipped(uint32_t flip) const {
    const bool diagonal = flip == kFlipDiagonal;
    Stamp result{diagonal ? height : width, diagonal ? width : height, {}};
    for (const Cell cell : EveryCellOf({{}, {result.width - 1, result.height - 1}})) {
        const Cell from = diagonal ? Cell{cell.y, cell.x}
                                   : Cell{flip == kFlipX ? -1 - cell.x : cell.x, flip == kFlipY ? -1 - cell.y : cell.y};
        result.gids.push_back(GidFlipped(At(from.x, from.y), flip));
    }
    return result;
}

Stamp Stamp::Turned() const { return Flipped(kFlipDiagonal).Flipped(kFlipX); }

CellRange CellsBetween(Cell a, Cell b) { return CellRange{a, a}.Joined({b, b}); }

uint32_t TileStroke::At(Cell cell) const {
    const auto changed = changes_.find({cell.y, cell.x});
    return changed != changes_.end() ? changed->second : layer_->At(cell);
}

void TileStroke::Set(Cell cell, uint32_t gid) {
    if (!layer_->Limit().Contains(cell)) return;
    if (gid == layer_->At(cell)) {
        changes_.erase({cell.y, cell.x});
    } else {
        changes_[{cell.y, cell.x}] = gid;
    }
}

void TileStroke::Cover(const Ink& ink, std::vector<Cell> cells, Cell origin) {
    std::erase_if(cells, [&](Cell cell) { return !layer_->Limit().Contains(cell); });
    if (ink.set != nullptr) {
        return PaintTerrain(
            {*ink.set, ink.erases ? 0 : ink.terrain, layer_->Limit(), 0, ink.grid}, [&](Cell cell) { return At(cell); },
            [&](Cell cell, uint32_t gid) { Set(cell, gid); }, cells);
    }
    for (const Cell cell : cells) {
        const uint32_t gid = ink.erases ? 0 : ink.stamp.At(cell.x - origin.x, cell.y - origin.y);
        if (gid != 0 || ink.erases) Set(cell, gid);
    }
}

void TileStroke::Line(const Ink& ink, Cell from, Cell to) {
    const bool single = ink.erases || ink.set != nullptr;
    const Cell reach = single ? Cell{} : Cell{ink.stamp.width - 1, ink.stamp.height - 1};
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    RequireStrokeSize(steps * CountCells({{}, reach}));
    for (int step = 0; step <= steps; step++) {
        const auto along = [&](int a, int b) {
            return a + static_cast<int>(std::lround(static_cast<double>(b - a) * step / std::max(steps, 1)));
        };
        const Cell cell{along(from.x, to.x), along(from.y, to.y)};
        Cover(ink, EveryCellOf({cell, {cell.x + reach.x, cell.y + reach.y}}), cell);
    }
}

void TileStroke::Rectangle(const Ink& ink, const CellRange& range) {
    const CellRange& limit = layer_->Limit();
    Cover(ink,
          EveryCellOf({{std::max(range.min.x, limit.min.x), std::max(range.min.y, limit.min.y)},
                       {std::min(range.max.x, limit.max.x), std::min(range.max.y, limit.max.y)}}),
          range.min);
}

void TileStroke::Fill(const Ink& ink, Cell start, const CellRange& seen) {
    const bool infinite = layer_->Limit().min.x < 0;
    const CellRange within = infinite ? seen.Joined(layer_->Used()) : layer_->Limit();
    // A terrain's edges and its middle are different tiles, and fill as one.
    const auto kindOf = [&](Cell cell) {
        const int terrain = ink.set != nullptr ? TerrainOf(*ink.set, At(cell)) : 0;
        return terrain != 0 ? int64_t{-terrain} : int64_t{At(cell)};
    };
    const int64_t kind = kindOf(start);
    std::vector<Cell> cells;
    std::unordered_set<uint64_t> met;
    const auto meet = [&](Cell cell) {
        const uint64_t key = uint64_t{static_cast<uint32_t>(cell.y)} << 32U | static_cast<uint32_t>(cell.x);
        if (within.Contains(cell) && kindOf(cell) == kind && met.insert(key).second) cells.push_back(cell);
    };
    meet(start);
    for (size_t next = 0; next < met.size(); next++) {
        RequireStrokeSize(std::ssize(cells));
        const Cell cell = cells[next];
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            meet({cell.x + side.x, cell.y + side.y});
    }
    Cover(ink, std::move(cells), start);
}

Stamp TileStroke::Pick(const CellRange& range) const {
    Stamp stamp{range.max.x - range.min.x + 1, range.max.y - range.min.y + 1, {}};
    for (const Cell cell : EveryCellOf(range)) stamp.gids.push_back(At(cell));
    return stamp;
}

} // namespace pinion::editor
