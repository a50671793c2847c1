#pragma once

#include "core/float4.h"
#include "gameplay/areas/area_grid.h"

#include <array>
#include <bit>
#include <cstdint>

namespace pinion {

/// Tells with one look that a bullet-sized box is near none of the marked boxes, and with a few for a larger one. It is
/// a map of bits that repeats in both directions, so it may raise a false alarm but never misses.
class AreaSieve {
public:
    void Clear() { *this = {}; }

    void Mark(const Bounds& box) {
        extent_ = extent_.Joined(Box4::Of(box));
        // A small query looks only at its own top left corner, so the mark reaches up and left by the largest of those.
        const int top = CellOf(box.min.y - kSmallQuery);
        const int rows = std::min(CellOf(box.max.y) - top + 1, kRows);
        const uint64_t bits = ColumnsOf(box.min.x - kSmallQuery, box.max.x);
        for (int y = top; y < top + rows; y++) rows_[y & (kRows - 1)] |= bits;
    }
    /// For so many boxes within these bounds that they would fill the map.
    void MarkAll(Box4 extent) {
        extent_ = extent_.Joined(extent);
        rows_.fill(UINT64_MAX);
    }
    void Add(const AreaSieve& other) {
        extent_ = extent_.Joined(other.extent_);
        for (int y = 0; y < kRows; y++) rows_[y] |= other.rows_[y];
    }

    bool MayMeet(const Bounds& box) const { return MayMeet(Box4::Of(box)); }
    bool MayMeet(Box4 box) const {
        const bool within = extent_.Overlaps(box);
        // The slack is for rounding. One far from the origin, or not finite, is not worth a place in the map.
        const Float4 measures = Shuffle<0, 1, 4, 5>(Shuffle<2, 3, 2, 3>(box.sides) - box.sides, Abs4(box.sides));
        if (LanesOf(measures <= Float4{kSmallQuery * 0.99F, kSmallQuery * 0.99F, kFurthestQuery, kFurthestQuery}) !=
            kAllLanes)
            return within && MayMeetLarge(box.AsBounds());
        const Int4 cells = __builtin_convertvector(box.sides * kCellsInAMetre, Int4);
        return (rows_[cells[1] & (kRows - 1)] >> (cells[0] & (kColumns - 1)) & static_cast<uint64_t>(within)) != 0;
    }

private:
    static constexpr int kColumns = 64;
    static constexpr int kRows = 256;
    static constexpr float kCellsInAMetre = 2;
    static constexpr float kSmallQuery = 0.5F;
    static constexpr float kFurthestQuery = 5e5F;
    static constexpr int kMostRowsOfAQuery = 8;

    static int CellOf(float coordinate) { return AreaCellOf(coordinate, kCellsInAMetre); }
    static uint64_t ColumnsOf(float from, float to) {
        const int columns = std::clamp(CellOf(to) - CellOf(from) + 1, 1, kColumns);
        return std::rotl(~uint64_t{0} >> (kColumns - columns), CellOf(from) & (kColumns - 1));
    }
    bool MayMeetLarge(const Bounds& box) const {
        const int top = CellOf(box.min.y);
        const int bottom = CellOf(box.max.y);
        if (bottom - top >= kMostRowsOfAQuery) return true;
        uint64_t marked = 0;
        for (int y = top; y <= bottom; y++) marked |= rows_[y & (kRows - 1)];
        return (marked & ColumnsOf(box.min.x, box.max.x)) != 0;
    }

    Box4 extent_ = Box4::Nothing();
    std::array<uint64_t, kRows> rows_{};
};

} // namespace pinion
