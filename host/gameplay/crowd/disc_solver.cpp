#include "gameplay/crowd/disc_solver.h"

#include "core/reserve.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

// Of two that are as heavy and in single file, the one behind takes this much more than half of their overlap.
constexpr float kQueueing = 0.45F;
// Centres closer than this give no direction.
constexpr float kSamePlace = 1e-5F;
constexpr float kSmallestDiscCell = 0.01F;
constexpr uint32_t kCellsForEachDisc = 4;
// No crowd at rest comes near this. In a heap, each disc looks at only so many, until it has spread.
constexpr uint32_t kMostDiscsOfACell = 32;

// Stands in for the place of a disc that shares its own with another. These points are spread evenly over a square.
Vec2 SparePlaceOf(uint32_t number) {
    return {static_cast<float>(number * 0xC13FA9A9U >> 8U), static_cast<float>(number * 0x91E10DA5U >> 8U)};
}

} // namespace

// Sums what their neighbours do to the discs, four neighbours at a time. The fours are listed first and worked through
// later, so that no branch depends on how many neighbours a disc has.
class DiscSolver::Gathering {
public:
    explicit Gathering(DiscSolver& solver) : all_(solver) {}

    void Add(uint32_t own, const Level& level) {
        const Vec2 center{all_.x_[own], all_.y_[own]};
        const Box4 box = Box4::Of({center, center}).Grown(all_.radius_[own] + level.radius);
        if (!box.Overlaps(level.bounds)) return;
        const Float4 low = Shuffle<0, 1, 0, 1>(level.bounds.sides);
        const Float4 high = Shuffle<2, 3, 2, 3>(level.bounds.sides);
        const Int4 cells = level.CellsOf(Min4(Max4(box.sides, low), high));
        const auto columns = static_cast<uint32_t>(cells[2] - cells[0] + 1);
        const auto rows = static_cast<uint32_t>(cells[3] - cells[1] + 1);
        const uint32_t* starts = &all_.starts_[level.firstCell];
        // It would come round to the same cells again.
        if (columns > level.stride || uint64_t{rows} * level.stride > level.cells)
            return AddLongRun(own, starts[0], starts[level.cells], level.cells);
        for (uint32_t row = 0, cell = level.CellAt(cells[0], cells[1]); row < rows; row++) {
            const uint32_t end = cell + columns;
            AddRun(own, starts[cell], starts[std::min(end, level.cells)], columns);
            if (end > level.cells) [[unlikely]]
                AddLongRun(own, starts[0], starts[end - level.cells], columns);
            cell = (cell + level.stride) & (level.cells - 1);
        }
    }

    [[gnu::flatten, gnu::noinline]] void Flush() {
        for (const Four& four : std::span(fours_).first(count_))
            all_.sums_[four.own] += SumsOf(four.own, four.first, four.end);
        count_ = 0;
    }

    size_t work = 0;

private:
    struct Four {
        uint32_t own;
        uint32_t first;
        uint32_t end;
    };

    void AddRun(uint32_t own, uint32_t begin, uint32_t end, uint32_t cells) {
        if (end - begin > 8) [[unlikely]]
            return AddLongRun(own, begin, end, cells);
        work += end - begin;
        fours_[count_] = {own, begin, end};
        fours_[count_ + 1] = {own, begin + 4, end};
        count_ += (end - begin + 3) / 4;
        if (count_ + 2 > fours_.size()) Flush();
    }

    [[gnu::noinline]] void AddLongRun(uint32_t own, uint32_t begin, uint32_t end, uint32_t cells) {
        if (const uint32_t most = cells * kMostDiscsOfACell; end - begin > most) {
            begin += own % (end - begin - most + 1);
            end = begin + most;
        }
        work += end - begin;
        for (; begin < end; begin += 4) {
            fours_[count_++] = {own, begin, end};
            if (count_ + 2 > fours_.size()) Flush();
        }
    }

    // The members of a Shove.
    Float4 SumsOf(uint32_t own, uint32_t first, uint32_t end) const {
        const Int4 places = Int4{0, 1, 2, 3} + static_cast<int32_t>(first);
        const Int4 stands = (Load4<Int4>(&all_.layer_[first]) & static_cast<int32_t>(all_.mask_[own])) == 0;
        const Int4 otherStands = (Load4<Int4>(&all_.mask_[first]) & static_cast<int32_t>(all_.layer_[own])) == 0;
        const Int4 others = (places < static_cast<int32_t>(end)) & (places != static_cast<int32_t>(own));
        Float4 x = all_.x_[own] - Load4(&all_.x_[first]);
        Float4 y = all_.y_[own] - Load4(&all_.y_[first]);
        Float4 squared = x * x + y * y;
        if (const unsigned same = LanesOf(others & (squared < kSamePlace * kSamePlace)); same != 0) [[unlikely]] {
            const std::array<Float4, 2> parted = Parted(all_.numbers_, own, first, same, {x, y});
            x = parted[0];
            y = parted[1];
            squared = x * x + y * y;
        }
        const Float4 distance = Sqrt4(squared);
        const Float4 depth = all_.radius_[own] + Load4(&all_.radius_[first]) - distance;
        const Int4 touches = others & (depth > 0) & ~(stands & otherStands);
        const Float4 away = x * (all_.headingX_[own] + Load4(&all_.headingX_[first])) +
                            y * (all_.headingY_[own] + Load4(&all_.headingY_[first]));
        const Float4 part = Where(~stands, (distance - away * kQueueing) * Load4(&all_.weight_[first]));
        const Float4 otherPart = Where(~otherStands, (distance + away * kQueueing) * all_.weight_[own]);
        const Float4 shareForAMetre = Where(touches, part / ((part + otherPart) * distance));
        const Float4 factor = shareForAMetre * depth;
        const auto pairSums = [](Float4 a, Float4 b) { return Shuffle<0, 1, 4, 5>(a, b) + Shuffle<2, 3, 6, 7>(a, b); };
        const Float4 overlaps = pairSums(x * factor, y * factor);
        const Float4 counts = pairSums(shareForAMetre * distance, Where(touches, Splat(1)));
        return Shuffle<0, 2, 4, 6>(overlaps, counts) + Shuffle<1, 3, 5, 7>(overlaps, counts);
    }

    [[gnu::noinline]] static std::array<Float4, 2> Parted(const std::vector<uint32_t>& numbers, uint32_t own,
                                                          uint32_t first, unsigned lanes,
                                                          std::array<Float4, 2> offsets) {
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const Vec2 way = Normalized(SparePlaceOf(numbers[own]) - SparePlaceOf(numbers[first + lane]));
            offsets[0][lane] = way.x * kSamePlace;
            offsets[1][lane] = way.y * kSamePlace;
        }
        return offsets;
    }

    DiscSolver& all_;
    std::array<Four, 256> fours_;
    size_t count_ = 0;
};

void DiscSolver::LayOutLevels(std::span<const Disc> discs) {
    Level all{.count = static_cast<uint32_t>(discs.size())};
    float smallest = INFINITY;
    for (const Disc& disc : discs) {
        all.bounds = all.bounds.Joined(Box4::Of({disc.center, disc.center}));
        all.radius = std::max(all.radius, disc.radius);
        smallest = std::min(smallest, disc.radius);
    }
    levels_.fill({});
    levels_[0] = smallest * 2 >= all.radius ? all : Level{};
    levelCount_ = 1;
    std::ranges::fill(places_, 0);
    for (size_t i = 0; i < discs.size() && smallest * 2 < all.radius; i++) {
        constexpr float kMostTimes = 1U << (kLevels - 1);
        const float radius = discs[i].radius;
        const float times = radius * kMostTimes > all.radius ? all.radius / radius : kMostTimes;
        places_[i] = static_cast<uint32_t>(std::bit_width(static_cast<uint32_t>(times))) - 1;
        levelCount_ = std::max<size_t>(levelCount_, places_[i] + 1);
        Level& level = levels_[places_[i]];
        level.bounds = level.bounds.Joined(Box4::Of({discs[i].center, discs[i].center}));
        level.radius = std::max(level.radius, radius);
        level.count++;
    }

    uint32_t cells = 0;
    for (Level& level : std::span(levels_).first(levelCount_)) {
        if (level.count == 0) continue;
        level.perMetre = 1 / std::max(2 * level.radius, kSmallestDiscCell);
        // So that no cell's number is too large for an int.
        const Float4 sizes = Abs4(level.bounds.sides);
        level.perMetre = std::min(level.perMetre, 1e9F / std::max({sizes[0], sizes[1], sizes[2], sizes[3], 1.F}));
        const Int4 corners = level.CellsOf(level.bounds.sides);
        level.cells = std::bit_ceil(level.count * kCellsForEachDisc);
        level.firstCell = std::exchange(cells, cells + level.cells);
        // Rows are as long as the crowd is wide, if that fits. An odd length takes a column through every cell.
        const uint32_t square = 1U << (std::bit_width(level.cells) / 2);
        const uint32_t longest = std::max(level.cells / static_cast<uint32_t>(corners[3] - corners[1] + 2), square);
        level.stride = std::min(static_cast<uint32_t>(corners[2] - corners[0] + 1), longest) | 1U;
    }
    ReserveAmply(starts_, discs.size() * kCellsForEachDisc * 2 + 4);
    starts_.assign(cells + 4, 0);
}

// A counting sort: each cell's end, which filling it from the back turns into its start.
void DiscSolver::Sort(std::span<const Disc> discs) {
    for (size_t i = 0; i < discs.size(); i++) {
        const Level& level = levels_[places_[i]];
        const Int4 cell = level.CellsOf(Pack(discs[i].center, discs[i].center));
        places_[i] = level.firstCell + level.CellAt(cell[0], cell[1]);
    }
    for (const uint32_t cell : places_) starts_[cell]++;
    // Four at a time, since there are several cells for each disc.
    Int4 before{};
    for (size_t cell = 0; cell < starts_.size(); cell += 4) {
        auto ends = Load4<Int4>(&starts_[cell]);
        ends += __builtin_shufflevector(ends, ends, 0, 0, 1, 2) & Int4{0, -1, -1, -1};
        ends += __builtin_shufflevector(Int4{}, ends, 0, 1, 4, 5);
        Store4(&starts_[cell], ends + before);
        before += __builtin_shufflevector(ends, ends, 3, 3, 3, 3);
    }
    for (uint32_t i = 0; i < discs.size(); i++) numbers_[--starts_[places_[i]]] = i;
    for (size_t i = 0; i < discs.size(); i++) {
        const Disc& disc = discs[numbers_[i]];
        x_[i] = disc.center.x;
        y_[i] = disc.center.y;
        headingX_[i] = disc.heading.x;
        headingY_[i] = disc.heading.y;
        radius_[i] = disc.radius;
        weight_[i] = disc.weight;
        layer_[i] = disc.layer;
        mask_[i] = disc.mask;
    }
}

[[gnu::flatten]] std::span<const Shove> DiscSolver::Solve(std::span<const Disc> discs) {
    ResizeAmply(places_, discs.size());
    ResizeAmply(shoves_, discs.size());
    // The last four may reach past the end.
    for (std::vector<float>* list : {&x_, &y_, &headingX_, &headingY_, &radius_, &weight_})
        ResizeAmply(*list, discs.size() + 4);
    for (std::vector<uint32_t>* list : {&layer_, &mask_, &numbers_}) ResizeAmply(*list, discs.size() + 4);
    LayOutLevels(discs);
    Sort(discs);
    ReserveAmply(sums_, discs.size());
    sums_.assign(discs.size(), Splat(0));
    Gathering gathering(*this);
    for (uint32_t i = 0; i < discs.size(); i++) {
        for (const Level& level : std::span(levels_).first(levelCount_)) gathering.Add(i, level);
    }
    gathering.Flush();
    work_ = gathering.work;
    for (size_t i = 0; i < discs.size(); i++)
        shoves_[numbers_[i]] = {{sums_[i][0], sums_[i][1]}, sums_[i][2], static_cast<int>(sums_[i][3])};
    return shoves_;
}

} // namespace pinion
