#include "gameplay/areas/area_grid.h"

#include "core/reserve.h"

#include <bit>
#include <numeric>

namespace pinion {
namespace {

constexpr float kSmallestAreaCell = 1;
constexpr size_t kCellsForEachBox = 2;
// A level takes at least half of the boxes that are left.
constexpr size_t kMostAreaLevels = 32;

float LongerSide(const Bounds& box) { return std::max(box.Size().x, box.Size().y); }

} // namespace

void AreaGrid::Reset(size_t capacity) {
    added_.clear();
    ReserveAmply(added_, capacity);
    ReserveAmply(sorted_, capacity);
    ReserveAmply(starts_, capacity * kCellsForEachBox * 2 + 2);
    levels_.reserve(kMostAreaLevels);
}

void AreaGrid::Build() {
    levels_.clear();
    starts_.clear();
    // A box that is not finite meets nothing, and must not spoil the sizes of the cells.
    std::erase_if(added_, [](const Entry& entry) { return !IsFinite(entry.box.Size()); });
    for (std::span<Entry> rest = added_; !rest.empty();) {
        double sum = 0;
        for (const Entry& entry : rest) sum += LongerSide(entry.box);
        const float cellSize =
            std::max(static_cast<float>(2 * sum / static_cast<double>(rest.size())), kSmallestAreaCell);
        const auto fits = [cellSize](const Entry& entry) { return LongerSide(entry.box) <= cellSize; };
        const auto count = static_cast<size_t>(std::partition(rest.begin(), rest.end(), fits) - rest.begin());
        AddLevel(rest.first(count), cellSize);
        rest = rest.subspan(count);
    }

    // A counting sort: each cell's end, which filling it from the back turns into its start.
    starts_.push_back(0);
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(added_.size());
    for (const Entry& entry : added_) sorted_[--starts_[entry.cell]] = entry;
}

void AreaGrid::AddLevel(std::span<Entry> entries, float cellSize) {
    Level level{.bounds = entries.front().box, .perMetre = 1 / cellSize, .firstCell = starts_.size()};
    for (const Entry& entry : entries) {
        level.bounds = level.bounds.Joined(entry.box);
        // Measured from the centre as it was rounded, and a little over.
        const Vec2 center = entry.box.Center();
        level.reach = Max(level.reach, Max(entry.box.max - center, center - entry.box.min) * 1.001F);
    }
    const size_t cells = std::bit_ceil(entries.size() * kCellsForEachBox);
    // A long level gets a long grid. The limit keeps one stray box from flattening it.
    const float aspect =
        std::clamp((level.bounds.Size().x + cellSize) / (level.bounds.Size().y + cellSize), 1.F / 64, 64.F);
    for (size_t made = 1; made < cells; made *= 2) {
        const bool widen = static_cast<float>(level.columns) <= aspect * static_cast<float>(level.rows);
        (widen ? level.columns : level.rows) *= 2;
    }
    starts_.resize(level.firstCell + cells);
    for (Entry& entry : entries) {
        const int column = AreaCellOf(entry.box.Center().x, level.perMetre) & (level.columns - 1);
        const int row = AreaCellOf(entry.box.Center().y, level.perMetre) & (level.rows - 1);
        entry.cell = static_cast<uint32_t>(level.firstCell + row * level.columns + column);
        starts_[entry.cell]++;
    }
    levels_.push_back(level);
}

} // namespace pinion
