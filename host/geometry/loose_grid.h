#pragma once

#include "core/float4.h"
#include "core/function_ref.h"

#include <array>
#include <vector>

namespace pinion {

/// A broad phase for things that move in crowds. Each box is in the one cell that holds its centre, so a move costs
/// almost nothing, and a query grows by the largest box. Larger boxes go to levels with wider cells.
class LooseGrid {
public:
    /// Gives a handle for Move and Remove. The box must be finite.
    uint32_t Insert(uint32_t id, Box4 box, uint32_t layer);
    /// The box must keep its size.
    void Move(uint32_t handle, Box4 box) {
        Item& item = items_[handle];
        item.box = box;
        extent_ = extent_.Joined(box);
        if (const uint32_t key = KeyOf(box, item.key >> kLevelShift); key != item.key) Relink(handle, key);
    }
    void Remove(uint32_t handle);
    void Clear();
    /// After this, that many boxes allocate nothing.
    void Reserve(size_t count);

    bool Empty() const { return usedLevels_ == 0; }
    /// Holds every box, and perhaps the places where some have been.
    Box4 Extent() const { return extent_; }
    /// Those of its boxes, and perhaps of some that have left.
    uint32_t Layers() const { return layers_; }
    /// Visits, once each and in no fixed order, the ids of the boxes that overlap this one on a layer of the mask.
    void Each(Box4 box, uint32_t mask, FunctionRef<void(uint32_t)> visit) const;

private:
    static constexpr uint32_t kNone = UINT32_MAX;
    static constexpr uint32_t kLevels = 16;
    static constexpr uint32_t kLevelShift = 28;

    struct Item {
        Box4 box;
        /// Its level and its cell.
        uint32_t key;
        /// In its bucket, or among the free ones.
        uint32_t next;
        /// 0 when it is free.
        uint32_t layer;
        uint32_t id;
    };
    struct Level {
        uint32_t count = 0;
        /// Half the size of its largest boxes.
        Vec2 reach;
    };

    /// The cells of two points. They are 1 m wide, and 4 times wider at each further level.
    static Int4 CellsOf(Float4 points, uint32_t level) {
        const auto perMetre = std::bit_cast<float>((127 - 2 * level) << 23U);
        const Float4 cells = Min4(Max4(points * perMetre, Splat(-1e9F)), Splat(1e9F));
        // The cells on either side of zero are one, which does no harm.
        return __builtin_convertvector(cells, Int4);
    }
    static uint32_t KeyOf(int32_t x, int32_t y, uint32_t level) {
        // Neighbours in a row share a cache line of the buckets.
        const uint32_t row = (static_cast<uint32_t>(y) + level * 4099) * 0x9E3779B1U >> (32 - kLevelShift);
        return ((static_cast<uint32_t>(x) + row) & ((1U << kLevelShift) - 1)) | level << kLevelShift;
    }
    static uint32_t KeyOf(Box4 box, uint32_t level) {
        const Int4 cells = CellsOf((box.sides + Shuffle<2, 3, 0, 1>(box.sides)) * 0.5F, level);
        return KeyOf(cells[0], cells[1], level);
    }

    void Link(uint32_t handle);
    void Unlink(uint32_t handle);
    void Relink(uint32_t handle, uint32_t key);

    std::vector<Item> items_;
    /// For each item, the one before it in its bucket; or itself, when it is free.
    std::vector<uint32_t> previous_;
    std::vector<uint32_t> buckets_;
    std::array<Level, kLevels> levels_{};
    uint32_t usedLevels_ = 0;
    uint32_t layers_ = 0;
    uint32_t free_ = kNone;
    Box4 extent_ = Box4::Nothing();
};

} // namespace pinion
