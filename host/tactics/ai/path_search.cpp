#include "tactics/ai/path_search.h"

#include "reflect/describer.h"
#include "tactics/ai/walker.h"
#include "world/world.h"

#include <limits>
#include <tuple>

namespace pinion {
namespace {

using SearchCell = PathSearch::Cell;

constexpr size_t kQuickCells = 2000;
constexpr size_t kMostCells = 30000;
constexpr size_t kMostOpenCells = 3 * kMostCells;
constexpr size_t kCellsPerExpansion = 9;
constexpr float kUnreached = std::numeric_limits<float>::max();
// Leaning toward the destination tries far fewer cells, and straightening takes out most of the detour.
constexpr float kGreed = 1.3F;

// Derived from PathSearch::cells whenever a search goes on, so nothing depends on what it held before.
struct SearchScratch {
    struct Slot {
        uint32_t stamp = 0;
        uint16_t cell = 0;
    };
    SearchScratch() { trail.reserve(kMostCells); }

    std::vector<Slot> slots = std::vector<Slot>(1U << 16U);
    uint32_t stamp = 0;
    std::vector<Vec2> trail;
};

bool IsTriedLater(const PathSearch::OpenCell& a, const PathSearch::OpenCell& b) {
    return std::tie(a.estimate, a.cell) > std::tie(b.estimate, b.cell);
}

// One step's share of a search.
class SearchRun {
public:
    SearchRun(PathSearch& search, Walker& walker)
        : search_(search), cells_(search.cells), walker_(walker), mover_(walker.mover),
          scratch_(walker.world.Resource<SearchScratch>()), seeksCover_(mover_.Goal == MoverGoal::Cover),
          gapLimit_(search.cellSize * 0.75F) {
        if (++scratch_.stamp == 0) {
            std::ranges::fill(scratch_.slots, SearchScratch::Slot{});
            scratch_.stamp = 1;
        }
        for (size_t i = 1; i < cells_.size(); i++) {
            SlotAt(cells_[i].x, cells_[i].y) = {scratch_.stamp, static_cast<uint16_t>(i)};
        }
    }

    PathSearch::Outcome Run(int budget) {
        const size_t limit = mover_.state.thorough || seeksCover_ ? kMostCells : kQuickCells;
        while (walker_.work < budget) {
            if (search_.open.empty()) return PathSearch::Outcome::Unreachable;
            if (cells_.size() + kCellsPerExpansion > limit ||
                search_.open.size() + kCellsPerExpansion > kMostOpenCells) {
                return PathSearch::Outcome::TooFar;
            }
            std::ranges::pop_heap(search_.open, IsTriedLater);
            const auto index = static_cast<uint16_t>(search_.open.back().cell);
            search_.open.pop_back();
            if (std::exchange(cells_[index].closed, 1) != 0) continue;
            const bool found = IsSought(index);
            if (found || Remaining(cells_[index]) < Remaining(cells_[search_.best])) search_.best = index;
            if (found) return PathSearch::Outcome::Found;
            Expand(index);
        }
        return PathSearch::Outcome::Running;
    }

private:
    float Remaining(const SearchCell& cell) const { return seeksCover_ ? 0 : Length(mover_.Destination - cell.point); }

    bool IsSought(uint16_t index) {
        const SearchCell& cell = cells_[index];
        // Cover is right behind something, where a step by the target does not undo it.
        if (seeksCover_) return (index == 0 || cell.gap < gapLimit_) && walker_.IsCoverAt(cell.point);
        return Remaining(cell) <= mover_.state.reach + 1.5F * search_.cellSize && walker_.CanHeadStraight(cell.point);
    }

    void Expand(uint16_t index) {
        walker_.work++;
        const SearchCell from = cells_[index];
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            for (int x = from.x - 1; x <= from.x + 1; x++) {
                const uint16_t next = CellAt(static_cast<int16_t>(x), static_cast<int16_t>(y));
                SearchCell& to = cells_[next];
                if (to.gap < 0 || to.closed != 0) continue;
                const float distance = Length(to.point - from.point);
                const float cost = from.cost + distance;
                if (cost >= to.cost || (seeksCover_ && cost > mover_.CoverRange)) continue;
                // Where the free space round the two ends covers the way, there is nothing to ask.
                if (from.gap + to.gap < distance && !walker_.CanSlide(from.point, to.point)) continue;
                to.cost = cost;
                to.parent = index;
                search_.open.push_back({cost + kGreed * Remaining(to), next});
                std::ranges::push_heap(search_.open, IsTriedLater);
            }
        }
    }

    SearchScratch::Slot& SlotAt(int16_t x, int16_t y) {
        const uint32_t key = static_cast<uint32_t>(static_cast<uint16_t>(x)) << 16U | static_cast<uint16_t>(y);
        for (auto at = static_cast<uint16_t>(key * 0x9E3779B1U >> 16U);; at++) {
            SearchScratch::Slot& slot = scratch_.slots[at];
            if (slot.stamp != scratch_.stamp || (cells_[slot.cell].x == x && cells_[slot.cell].y == y)) return slot;
        }
    }

    uint16_t CellAt(int16_t x, int16_t y) {
        SearchScratch::Slot& slot = SlotAt(x, y);
        if (slot.stamp != scratch_.stamp) {
            slot = {scratch_.stamp, static_cast<uint16_t>(cells_.size())};
            cells_.push_back(Probe(x, y));
        }
        return slot.cell;
    }

    // Moving a cell's point out of obstacles lets a body through any door that it fits, wherever the grid falls.
    SearchCell Probe(int16_t x, int16_t y) {
        const Vec2 center = search_.origin + Vec2{static_cast<float>(x), static_cast<float>(y)} * search_.cellSize;
        const Bounds square = Bounds::Around(center, {}).Grown(search_.cellSize / 2 + Walker::kGap);
        Vec2 point = center;
        for (int tries = 0; tries < 3 && square.Contains(point); tries++) {
            const Walker::Room room = walker_.RoomAt(point, gapLimit_);
            if (room.gap >= Walker::kGap) return {x, y, point, room.nearOneWay ? 0 : room.gap, kUnreached};
            point += room.wayOut * (1.3F * Walker::kGap - room.gap);
        }
        return {x, y, center, -1, kUnreached};
    }

    PathSearch& search_;
    std::vector<SearchCell>& cells_;
    Walker& walker_;
    const AIMover& mover_;
    SearchScratch& scratch_;
    bool seeksCover_;
    float gapLimit_;
};

// A far point of the trail that can be walked to from `from`, found by doubling and then halving; or else the next.
size_t FurthestInLine(Walker& walker, std::span<const Vec2> trail, size_t from) {
    size_t good = from + 1;
    size_t bad = trail.size();
    for (size_t stride = 2; good + 1 < bad; stride *= 2) {
        const size_t tried = bad == trail.size() ? std::min(good + stride, bad - 1) : (good + bad) / 2;
        (walker.CanWalk(trail[from], trail[tried]) ? good : bad) = tried;
    }
    return good;
}

} // namespace

void PathSearch::Begin(Walker& walker) {
    seeker = walker.mover.node;
    cellSize = walker.mover.CellSize;
    origin = Vec2{std::round(walker.position.x / cellSize), std::round(walker.position.y / cellSize)} * cellSize;
    best = 0;
    cells.reserve(kMostCells);
    open.reserve(kMostOpenCells);
    cells.assign(1, {.point = walker.position});
    open.assign(1, {});
}

PathSearch::Outcome PathSearch::Advance(Walker& walker, int budget) { return SearchRun(*this, walker).Run(budget); }

void PathSearch::WriteRoute(Walker& walker) const {
    std::vector<Vec2>& trail = walker.world.Resource<SearchScratch>().trail;
    trail.clear();
    for (int index = best; index != 0; index = cells[index].parent) trail.push_back(cells[index].point);
    trail.push_back(cells.front().point);
    std::ranges::reverse(trail);

    AIMover::Route& route = walker.mover.state.route;
    route = {.goal = walker.mover.Destination};
    const auto add = [&](Vec2 point) {
        if (!route.Full()) route.points[route.count++] = point;
    };
    for (size_t from = 0; from + 1 < trail.size() && !route.Full();) {
        const size_t to = FurthestInLine(walker, trail, from);
        if (to == from + 1) walker.CanSlide(trail[from], trail[to], add);
        add(trail[to]);
        from = to;
    }
}

void PathSearch::End() {
    seeker = {};
    cells.clear();
    open.clear();
}

void PathSearch::Describe(Describer<PathSearch>& d) {
    d.Named("pathSearch", "The search for a path or for cover that is under way.");
    d.Hidden("seeker", &PathSearch::seeker);
    d.Hidden("origin", &PathSearch::origin);
    d.Hidden("cellSize", &PathSearch::cellSize);
    d.Hidden("best", &PathSearch::best);
    d.Hidden("thoroughStep", &PathSearch::thoroughStep);
    d.Hidden("cells", &PathSearch::cells);
    d.Hidden("open", &PathSearch::open);
}

} // namespace pinion
