#include "gameplay/areas/area_list.h"

#include <utility>

namespace pinion {
namespace {

// Building a grid takes about as long as this many looks through the whole list.
constexpr size_t kScansForAGrid = 32;
constexpr size_t kFewestBoxesOfAGrid = 16;
constexpr size_t kMostBoxesOfASieve = 1024;

} // namespace

[[gnu::noinline]] void AreaList::Begin(size_t capacity) {
    if (boxes_.size() < capacity) {
        boxes_.resize(capacity * 2);
        numbers_.resize(capacity * 2);
    }
    // This leaves the grid that was last built, which is still right if every box has stood still.
    grid_.Reset(capacity);
    added_ = 0;
    differences_ = Int4{};
}

[[gnu::noinline]] bool AreaList::End() {
    if (std::exchange(count_, added_) == added_ && LanesOf(differences_) == 0) return false;
    gridIsBuilt_ = false;
    queriesBefore_ = std::exchange(queries_, 0);
    const std::span boxes = std::span(boxes_).first(count_);
    Box4 extent = Box4::Nothing();
    for (const Box4 box : boxes) extent = extent.Joined(box);
    extent_ = extent;
    sieve_.Clear();
    if (count_ > kMostBoxesOfASieve) {
        sieve_.MarkAll(extent);
    } else {
        for (const Box4 box : boxes) sieve_.Mark(box.AsBounds());
    }
    return true;
}

[[gnu::noinline]] bool AreaList::BuildGridIfDue() const {
    if (count_ < kFewestBoxesOfAGrid || std::max(++queries_, queriesBefore_) <= kScansForAGrid) return false;
    for (const Box4 box : std::span(boxes_).first(count_)) grid_.Add(box.AsBounds());
    grid_.Build();
    gridIsBuilt_ = true;
    return true;
}

void AreaList::Scan(Box4 box, FunctionRef<void(uint32_t)> visit) const {
    // With two sides of each turned round, one comparison tests all four.
    const Float4 signs{1, 1, -1, -1};
    const Float4 limits = Shuffle<2, 3, 0, 1>(box.sides) * signs;
    const std::span boxes = std::span(boxes_).first(count_);
    for (const Box4& other : boxes) {
        if (LanesOf(other.sides * signs <= limits) == kAllLanes) [[unlikely]]
            visit(numbers_[static_cast<size_t>(&other - boxes.data())]);
    }
}

} // namespace pinion
