#include "physics/shape_grid.h"

#include <bit>
#include <utility>

namespace pinion {
namespace {

constexpr int64_t kMostCellsOfAnItem = 64;

} // namespace

void ShapeGrid::Insert(uint32_t id, const Bounds& bounds, uint32_t group, uint32_t layer) {
    if (id >= items_.size()) items_.resize(id + 1);
    uint32_t level = 0;
    while (level + 1 < kLevels && CellsOf(bounds, level).Count() > kMostCellsOfAnItem) level++;
    const Cells cells = CellsOf(bounds, level);
    extent_ = Empty() ? bounds : extent_.Joined(bounds);
    Reserve(liveEntries_ + static_cast<size_t>(cells.Count()));
    items_[id] = {bounds, cells, layer, group * kLevels + level, kNone};
    tierSizes_[items_[id].tier]++;
    groups_[group].layers |= layer;
    groups_[group].levels |= 1U << level;
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) AddEntry(id, x, y);
    }
}

[[gnu::noinline]] void ShapeGrid::Move(uint32_t id, const Bounds& bounds) {
    Item& item = items_[id];
    if (CellsOf(bounds, item.tier % kLevels) == item.cells) {
        item.bounds = bounds;
        extent_ = extent_.Joined(bounds);
        return;
    }
    const uint32_t group = item.tier / kLevels;
    Remove(id);
    Insert(id, bounds, group, item.layer);
}

void ShapeGrid::Remove(uint32_t id) {
    if (id >= items_.size() || items_[id].tier == kNone) return;
    const uint32_t tier = std::exchange(items_[id].tier, kNone);
    for (uint32_t i = items_[id].firstEntry; i != kNone; liveEntries_--) {
        Entry& entry = entries_[i];
        (entry.previous != kNone ? entries_[entry.previous].next : buckets_[BucketOf(entry.x, entry.y, tier)]) =
            entry.next;
        if (entry.next != kNone) entries_[entry.next].previous = entry.previous;
        i = std::exchange(entry.sibling, std::exchange(freeEntry_, i));
    }
    if (--tierSizes_[tier] > 0) return;
    Group& group = groups_[tier / kLevels];
    group.levels &= ~(1U << (tier % kLevels));
    if (group.levels == 0) group.layers = 0;
}

void ShapeGrid::Clear() {
    items_.clear();
    entries_.clear();
    std::fill(buckets_.begin(), buckets_.end(), kNone);
    groups_ = {};
    tierSizes_ = {};
    freeEntry_ = kNone;
    liveEntries_ = 0;
}

void ShapeGrid::AddEntry(uint32_t id, int32_t x, int32_t y) {
    if (freeEntry_ == kNone) {
        freeEntry_ = static_cast<uint32_t>(entries_.size());
        entries_.push_back({.sibling = kNone});
    }
    const uint32_t i = std::exchange(freeEntry_, entries_[freeEntry_].sibling);
    entries_[i] = {x, y, id, kNone, kNone, std::exchange(items_[id].firstEntry, i)};
    liveEntries_++;
    Link(i);
}

void ShapeGrid::Link(uint32_t entry) {
    Entry& linked = entries_[entry];
    linked.previous = kNone;
    linked.next = std::exchange(buckets_[BucketOf(linked.x, linked.y, items_[linked.item].tier)], entry);
    if (linked.next != kNone) entries_[linked.next].previous = entry;
}

void ShapeGrid::Reserve(size_t entries) {
    // Room for every item to straddle four cells, so that movement alone does not allocate.
    const size_t wanted = entries + items_.size() * 3 + kMostCellsOfAnItem;
    if (entries + kMostCellsOfAnItem <= buckets_.size() && items_.size() * 4 <= buckets_.size()) return;
    buckets_.assign(std::bit_ceil(wanted * 2), kNone);
    entries_.reserve(buckets_.size());
    for (const Item& item : items_) {
        if (item.tier == kNone) continue;
        for (uint32_t i = item.firstEntry; i != kNone; i = entries_[i].sibling) Link(i);
    }
}

} // namespace pinion
