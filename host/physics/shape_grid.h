#pragma once

#include "core/math.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pinion {

/// The broad phase of the level and of sensors: hashed grids of several cell sizes, with an item in each cell that it
/// overlaps, which suits long walls and floors. Items are visited in no fixed order.
class ShapeGrid {
public:
    /// Items are kept apart by group, so that a query pays only for those that it asks about.
    static constexpr uint32_t kGroups = 2;

    void Insert(uint32_t id, const Bounds& bounds, uint32_t group, uint32_t layer);
    void Move(uint32_t id, const Bounds& bounds);
    /// Does nothing if it is not there.
    void Remove(uint32_t id);
    void Clear();

    /// Holds every item, and perhaps the places where some have been.
    const Bounds& Extent() const { return extent_; }
    bool Empty() const { return liveEntries_ == 0; }

    /// Those of the group's items, and perhaps of some that have left.
    uint32_t Layers(uint32_t group) const { return groups_[group].layers; }
    /// Whether `accept(id)` is true for an item of the group that overlaps the bounds and is on a layer of the mask.
    template <class Accept> bool Any(uint32_t group, const Bounds& bounds, uint32_t mask, const Accept& accept) const {
        if ((groups_[group].layers & mask) == 0) return false;
        for (uint32_t level = 0, left = groups_[group].levels; left != 0; level++, left >>= 1U) {
            if ((left & 1U) != 0 && AnyInTier(group * kLevels + level, bounds, mask, accept)) return true;
        }
        return false;
    }

private:
    static constexpr uint32_t kNone = UINT32_MAX;
    static constexpr uint32_t kLevels = 8;

    struct Cells {
        int32_t left = 0;
        int32_t top = 0;
        int32_t right = 0;
        int32_t bottom = 0;

        int64_t Count() const { return (int64_t{right} - left + 1) * (int64_t{bottom} - top + 1); }
        bool operator==(const Cells&) const = default;
    };
    struct Item {
        Bounds bounds;
        Cells cells;
        uint32_t layer = 0;
        /// group * kLevels + level, or kNone when it is not in the grid.
        uint32_t tier = kNone;
        uint32_t firstEntry = kNone;
    };
    struct Entry {
        int32_t x;
        int32_t y;
        uint32_t item;
        uint32_t next;
        uint32_t previous;
        /// The item's next entry, or the next free one.
        uint32_t sibling;
    };
    struct Group {
        /// May keep the layers of items that have left.
        uint32_t layers = 0;
        uint32_t levels = 0;
    };

    /// Cells are 4 m wide, and 16 times wider at each further level.
    static Cells CellsOf(const Bounds& bounds, uint32_t level) {
        static constexpr std::array<float, kLevels> kPerMetre = {0x1p-2F,  0x1p-6F,  0x1p-10F, 0x1p-14F,
                                                                 0x1p-18F, 0x1p-22F, 0x1p-26F, 0x1p-30F};
        const auto cell = [scale = kPerMetre[level]](float metres) {
            // Shifted to be positive, so that truncation rounds down.
            return static_cast<int32_t>(static_cast<double>(std::min(std::max(metres, -2e9F), 2e9F) * scale) + 0x1p29);
        };
        return {cell(bounds.min.x), cell(bounds.min.y), cell(bounds.max.x), cell(bounds.max.y)};
    }
    size_t BucketOf(int32_t x, int32_t y, uint32_t tier) const {
        // Neighbours in a row share a cache line.
        return (static_cast<uint32_t>(x) + ((static_cast<uint32_t>(y) * 32 + tier) * 0x9E3779B1U >> 8U)) &
               (buckets_.size() - 1);
    }

    template <class Accept>
    bool AnyInTier(uint32_t tier, const Bounds& bounds, uint32_t mask, const Accept& accept) const {
        const auto fits = [&](const Item& item) {
            return item.bounds.Overlaps(bounds) && item.tier == tier && (item.layer & mask) != 0;
        };
        const Cells cells = CellsOf(bounds, tier % kLevels);
        if (cells.Count() > static_cast<int64_t>(items_.size())) {
            for (uint32_t id = 0; id < items_.size(); id++) {
                if (fits(items_[id]) && accept(id)) return true;
            }
            return false;
        }
        for (int32_t y = cells.top; y <= cells.bottom; y++) {
            for (int32_t x = cells.left; x <= cells.right; x++) {
                for (uint32_t i = buckets_[BucketOf(x, y, tier)]; i != kNone; i = entries_[i].next) {
                    const Entry& entry = entries_[i];
                    const Item& item = items_[entry.item];
                    if (!fits(item) || entry.x != x || entry.y != y) continue;
                    // An item in several cells is reported from the first that it shares with the query.
                    if (x != std::max(cells.left, item.cells.left) || y != std::max(cells.top, item.cells.top))
                        continue;
                    if (accept(entry.item)) return true;
                }
            }
        }
        return false;
    }

    void AddEntry(uint32_t id, int32_t x, int32_t y);
    void Link(uint32_t entry);
    void Reserve(size_t entries);

    std::vector<Item> items_;
    std::vector<Entry> entries_;
    std::vector<uint32_t> buckets_;
    std::array<Group, kGroups> groups_{};
    std::array<uint32_t, kGroups * kLevels> tierSizes_{};
    uint32_t freeEntry_ = kNone;
    size_t liveEntries_ = 0;
    Bounds extent_;
};

} // namespace pinion
