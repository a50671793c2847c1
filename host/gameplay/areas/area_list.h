#pragma once

#include "core/function_ref.h"
#include "gameplay/areas/area_sieve.h"

namespace pinion {

/// Numbered boxes that are listed anew in every step. It does only the work that pays: none when they are as they were,
/// and no grid when they are asked about only a few times.
class AreaList {
public:
    /// Starts the list again, with room for this many.
    void Begin(size_t capacity);
    /// A box that is not finite meets nothing.
    void Add(Box4 box, uint32_t number) {
        if (LanesOf(box.sides - Shuffle<2, 3, 0, 1>(box.sides) < INFINITY) != kAllLanes) [[unlikely]]
            return;
        differences_ |= box.sides != boxes_[added_].sides;
        boxes_[added_] = box;
        numbers_[added_++] = number;
    }
    /// False when the boxes are those of the last list.
    bool End();

    bool Empty() const { return count_ == 0; }
    const AreaSieve& Sieve() const { return sieve_; }
    /// Calls `visit` once with the number of each box that overlaps this one, in no useful order.
    template <class Visit> void Query(Box4 box, const Visit& visit) const {
        if (!extent_.Overlaps(box)) return;
        if (!gridIsBuilt_ && !BuildGridIfDue()) return Scan(box, visit);
        queries_++;
        grid_.Query(box.AsBounds(), [&](uint32_t index) { visit(numbers_[index]); });
    }

private:
    bool BuildGridIfDue() const;
    void Scan(Box4 box, FunctionRef<void(uint32_t)> visit) const;

    std::vector<Box4> boxes_;
    std::vector<uint32_t> numbers_;
    size_t count_ = 0;
    size_t added_ = 0;
    Int4 differences_{};
    Box4 extent_ = Box4::Nothing();
    AreaSieve sieve_;
    mutable AreaGrid grid_;
    mutable bool gridIsBuilt_ = false;
    /// Since the boxes last changed, and in the time before that.
    mutable size_t queries_ = 0;
    size_t queriesBefore_ = 0;
};

} // namespace pinion
