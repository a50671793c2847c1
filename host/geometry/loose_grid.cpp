#include "geometry/loose_grid.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr size_t kBucketsForEachBox = 4;

// Puts off the visits, so that the loop over a bucket has no branch that depends on what it finds.
class Findings {
public:
    explicit Findings(FunctionRef<void(uint32_t)> visit) : visit_(visit) {}

    void Add(uint32_t id, bool wanted) {
        ids_[count_] = id;
        wanted_ |= static_cast<uint64_t>(wanted) << count_;
        if (++count_ == ids_.size()) Visit();
    }
    void Visit() {
        for (; wanted_ != 0; wanted_ &= wanted_ - 1) visit_(ids_[std::countr_zero(wanted_)]);
        count_ = 0;
    }

private:
    FunctionRef<void(uint32_t)> visit_;
    std::array<uint32_t, 64> ids_;
    uint64_t wanted_ = 0;
    size_t count_ = 0;
};

} // namespace

void LooseGrid::Reserve(size_t count) {
    if (count * kBucketsForEachBox <= buckets_.size()) return;
    const size_t room = std::bit_ceil(std::max<size_t>(count, 64));
    items_.reserve(room);
    previous_.reserve(room);
    buckets_.assign(room * kBucketsForEachBox, kNone);
    for (uint32_t handle = 0; handle < items_.size(); handle++) {
        if (previous_[handle] != handle) Link(handle);
    }
}

uint32_t LooseGrid::Insert(uint32_t id, Box4 box, uint32_t layer) {
    if (free_ == kNone) {
        Reserve(items_.size() + 1);
        free_ = static_cast<uint32_t>(items_.size());
        items_.emplace_back().next = kNone;
        previous_.push_back(free_);
    }
    const uint32_t handle = std::exchange(free_, items_[free_].next);
    const Vec2 half = box.AsBounds().Size() / 2;
    uint32_t level = 0;
    for (float cell = 1; level + 1 < kLevels && std::max(half.x, half.y) > cell; cell *= 4) level++;
    levels_[level] = {levels_[level].count + 1, Max(levels_[level].reach, half)};
    usedLevels_ |= 1U << level;
    layers_ |= layer;
    extent_ = extent_.Joined(box);
    items_[handle] = {box, KeyOf(box, level), kNone, layer, id};
    Link(handle);
    return handle;
}

void LooseGrid::Remove(uint32_t handle) {
    Unlink(handle);
    Item& item = items_[handle];
    item.layer = 0;
    item.next = std::exchange(free_, handle);
    previous_[handle] = handle;
    const uint32_t level = item.key >> kLevelShift;
    if (--levels_[level].count > 0) return;
    levels_[level] = {};
    usedLevels_ &= ~(1U << level);
    if (usedLevels_ != 0) return;
    layers_ = 0;
    extent_ = Box4::Nothing();
}

void LooseGrid::Clear() {
    items_.clear();
    previous_.clear();
    std::ranges::fill(buckets_, kNone);
    levels_ = {};
    usedLevels_ = layers_ = 0;
    free_ = kNone;
    extent_ = Box4::Nothing();
}

void LooseGrid::Link(uint32_t handle) {
    Item& item = items_[handle];
    item.next = std::exchange(buckets_[item.key & (buckets_.size() - 1)], handle);
    previous_[handle] = kNone;
    if (item.next != kNone) previous_[item.next] = handle;
}

void LooseGrid::Unlink(uint32_t handle) {
    const Item& item = items_[handle];
    const uint32_t previous = previous_[handle];
    (previous != kNone ? items_[previous].next : buckets_[item.key & (buckets_.size() - 1)]) = item.next;
    if (item.next != kNone) previous_[item.next] = previous;
}

void LooseGrid::Relink(uint32_t handle, uint32_t key) {
    Unlink(handle);
    items_[handle].key = key;
    Link(handle);
}

[[gnu::flatten]] void LooseGrid::Each(Box4 box, uint32_t mask, FunctionRef<void(uint32_t)> visit) const {
    if ((layers_ & mask) == 0 || !box.Overlaps(extent_)) return;
    const Item* items = items_.data();
    const uint32_t* buckets = buckets_.data();
    const size_t lastBucket = buckets_.size() - 1;
    Findings findings(visit);
    const auto consider = [&](const Item& item, bool belongs) {
        findings.Add(item.id, (static_cast<unsigned>(belongs) & static_cast<unsigned>((item.layer & mask) != 0) &
                               static_cast<unsigned>(item.box.Overlaps(box))) != 0);
    };
    for (uint32_t left = usedLevels_; left != 0; left &= left - 1) {
        const auto level = static_cast<uint32_t>(std::countr_zero(left));
        // A little more, for the rounding of a box and its centre where they have moved to.
        const Float4 reach = Pack(levels_[level].reach, levels_[level].reach) * 1.001F + Abs4(box.sides) * 1e-6F;
        const Int4 cells = CellsOf(box.sides + Float4{-1, -1, 1, 1} * reach, level);
        if ((int64_t{cells[2]} - cells[0] + 1) * (int64_t{cells[3]} - cells[1] + 1) * 2 > std::ssize(items_)) {
            for (const Item& item : items_) consider(item, item.key >> kLevelShift == level);
            continue;
        }
        for (int32_t y = cells[1]; y <= cells[3]; y++) {
            for (int32_t x = cells[0]; x <= cells[2]; x++) {
                const uint32_t key = KeyOf(x, y, level);
                for (uint32_t i = buckets[key & lastBucket]; i != kNone; i = items[i].next)
                    consider(items[i], items[i].key == key);
            }
        }
    }
    findings.Visit();
}

} // namespace pinion
