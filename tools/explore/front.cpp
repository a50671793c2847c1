#include "explore/front.h"

#include <array>
#include <bit>
#include <utility>

namespace pinion::explore {
namespace {

constexpr float kVigorThatMatters = 0.02F;
/// After so many tries, the trouble may be the moment at which a cell was reached: a lift is away, say.
constexpr float kTriesBeforeRenewal = 3;
constexpr int kLongestDelayOfRenewal = 300;

float SquareOf(float x) { return x * x; }

float FitnessOf(const Arrival& arrival) {
    constexpr std::array<float, 4> kOfFooting = {1, 0.8F, 0.3F, 0.06F};
    return kOfFooting[static_cast<size_t>(arrival.footing)] * (arrival.halted ? 0.3F : 1) *
           SquareOf(0.3F + arrival.vigor);
}

} // namespace

bool Front::Offer(uint64_t place, const Arrival& arrival, const Rollout& rollout, bool mayGrow) {
    const auto found = byPlace_.find(place);
    if (found == byPlace_.end()) {
        if (!mayGrow) return false;
        // A rollout has gone on from the cell that it made before, so the end of its way is the most promising.
        if (lastMaker_ == rollout.id && !cells.empty()) cells.back().tries += rollout.known ? 3 : 0.5F;
        lastMaker_ = rollout.id;
        byPlace_.emplace(place, cells.size());
        cells.push_back({arrival, 0, 0, rollout.id});
        vigor = std::max(vigor, arrival.vigor);
        return true;
    }
    Cell& cell = cells[found->second];
    const bool returning = std::exchange(cell.lastRollout, rollout.id) != rollout.id;
    if (returning) cell.visits++;
    const Arrival& old = cell.arrival;
    if (arrival.erred && !old.erred) return false;
    if (arrival.vigor > old.vigor + kVigorThatMatters || arrival.erred != old.erred) {
        cell.arrival = arrival;
        cell.tries /= 2;
        if (arrival.vigor > vigor + kVigorThatMatters) tries /= 2;
        vigor = std::max(vigor, arrival.vigor);
    } else if (arrival.vigor >= old.vigor - kVigorThatMatters / 4 && arrival.airJumpsUsed <= old.airJumpsUsed) {
        const int delay = LengthOf(arrival.trail) - LengthOf(old.trail);
        const bool stale = returning && cell.tries >= kTriesBeforeRenewal && rollout.id % 4 == 0;
        if (delay < -16 || arrival.airJumpsUsed < old.airJumpsUsed || (stale && delay < kLongestDelayOfRenewal))
            cell.arrival = arrival;
    }
    return false;
}

size_t Front::Choose(Random& random) const {
    return ChooseByWeight(cells.size(), random, [&](size_t index) {
        const Cell& cell = cells[index];
        return FitnessOf(cell.arrival) / SquareOf(1 + cell.tries + cell.visits / 4);
    });
}

size_t Front::ChooseNear(Random& random, FunctionRef<float(const Arrival&)> distanceOf) const {
    std::vector<float> distances(cells.size());
    std::ranges::transform(cells, distances.begin(), [&](const Cell& cell) { return distanceOf(cell.arrival); });
    const float nearest = std::ranges::min(distances);
    return ChooseByWeight(cells.size(), random, [&](size_t index) {
        const Cell& cell = cells[index];
        return FitnessOf(cell.arrival) / (1 + cell.tries / 2) / SquareOf(4 + SquareOf(distances[index] - nearest));
    });
}

Front& Ladder::At(float number) {
    const float level = std::bit_cast<float>(std::bit_cast<uint32_t>(number + 0.F) & 0xFFFF8000U);
    if (levels_.empty() || level > Top()) tries = 0;
    return levels_[level];
}

Front& Ladder::Choose(Random& random) {
    constexpr size_t kMostLevelsLookedAt = 256;
    std::vector<Front*> fronts;
    for (auto level = levels_.rbegin(); level != levels_.rend() && fronts.size() < kMostLevelsLookedAt; ++level) {
        if (!level->second.cells.empty()) fronts.push_back(&level->second);
    }
    tries++;
    // The top may be a dead end for a reason that lies far below it.
    const bool wide = random.Chance(0.3F);
    return *fronts[ChooseByWeight(fronts.size(), random, [&](size_t rank) {
        const Front& front = *fronts[rank];
        const float depth = 1 + static_cast<float>(rank);
        return SquareOf((0.15F + front.vigor) / (1 + front.tries / 4)) / (wide ? depth : depth * depth);
    })];
}

} // namespace pinion::explore
