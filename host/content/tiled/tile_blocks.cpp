#include "content/tiled/tile_blocks.h"

namespace pinion {
namespace {

Cell BlockCorner(uint64_t place) {
    const auto axis = [](uint64_t bits) { return (static_cast<int>(bits & 0xFFFFFU) - (1 << 19)) * kBlockSide; };
    return {axis(place), axis(place >> 20U)};
}

// Walks two sorted lists of blocks as one.
class BlockCursor {
public:
    explicit BlockCursor(const EditedCells& cells)
        : cells_(&cells), base_(cells.base.entries), edits_(cells.edits.entries) {}

    /// Of the next block; the largest number when there is none.
    uint64_t Place() const { return std::min(Front(base_), Front(edits_)); }
    void SkipTo(uint64_t place) {
        for (std::span<const BlockEntry>* entries : {&base_, &edits_}) {
            *entries = {std::ranges::lower_bound(*entries, place, {}, &BlockEntry::place), entries->end()};
        }
    }
    /// The next block of the base and of the edits, either of which may be null.
    std::pair<const TileBlock*, const TileBlock*> Take() {
        const uint64_t place = Place();
        return {TakeFrom(base_, cells_->base, place), TakeFrom(edits_, cells_->edits, place)};
    }

private:
    static uint64_t Front(std::span<const BlockEntry> entries) {
        return entries.empty() ? UINT64_MAX : entries.front().place;
    }
    static const TileBlock* TakeFrom(std::span<const BlockEntry>& entries, const TileBlocks& all, uint64_t place) {
        if (Front(entries) != place) return nullptr;
        const TileBlock* block = &all.blocks[entries.front().slot];
        entries = entries.subspan(1);
        return block;
    }

    const EditedCells* cells_;
    std::span<const BlockEntry> base_;
    std::span<const BlockEntry> edits_;
};

void VisitCellRow(BlockCursor cursor, uint32_t layer, int y, const CellRange& range,
                  FunctionRef<void(Cell, uint32_t)> visit) {
    const uint64_t last = BlockPlace(layer, {range.max.x, y});
    while (cursor.Place() <= last) {
        const int left = BlockCorner(cursor.Place()).x;
        const auto [base, edits] = cursor.Take();
        for (int x = std::max(left, range.min.x); x <= std::min(left + kBlockSide - 1, range.max.x); x++) {
            const size_t index = IndexInBlock({x, y});
            uint32_t gid = edits != nullptr ? (*edits)[index] : kUnedited;
            if (gid == kUnedited) gid = base != nullptr ? (*base)[index] : 0;
            if (gid != 0) visit({x, y}, gid);
        }
    }
}

} // namespace

const uint32_t* TileBlocks::Find(uint32_t layer, Cell cell) const {
    const uint64_t place = BlockPlace(layer, cell);
    const auto found = std::ranges::lower_bound(entries, place, {}, &BlockEntry::place);
    return found != entries.end() && found->place == place ? &blocks[found->slot][IndexInBlock(cell)] : nullptr;
}

uint32_t EditedCells::At(Cell cell) const {
    if (!kAllCells.Contains(cell)) return 0;
    const uint32_t* gid = edits.Find(layer, cell);
    if (gid == nullptr || *gid == kUnedited) gid = base.Find(layer, cell);
    return gid != nullptr ? *gid : 0;
}

void EditedCells::Each(const CellRange& range, FunctionRef<void(Cell, uint32_t)> visit) const {
    if (range.Empty()) return;
    BlockCursor cursor(*this);
    for (int y = range.min.y; y <= range.max.y;) {
        cursor.SkipTo(BlockPlace(layer, {range.min.x, y}));
        if (cursor.Place() > BlockPlace(layer, range.max)) return;
        const int top = BlockCorner(cursor.Place()).y;
        if (top > y) {
            y = top;
            continue;
        }
        for (; y < top + kBlockSide && y <= range.max.y; y++) VisitCellRow(cursor, layer, y, range, visit);
    }
}

int EditedCells::CountChange() const {
    int change = 0;
    for (const BlockEntry& entry : edits.entries) {
        if (entry.place >> 40U != layer) continue;
        const TileBlock& edited = edits.blocks[entry.slot];
        const uint32_t* original = base.Find(layer, BlockCorner(entry.place));
        for (size_t i = 0; i < edited.size(); i++) {
            if (edited[i] == kUnedited) continue;
            change += static_cast<int>(edited[i] != 0) - static_cast<int>(original != nullptr && original[i] != 0);
        }
    }
    return change;
}

} // namespace pinion
