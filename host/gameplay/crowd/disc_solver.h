#pragma once

#include "core/float4.h"

#include <array>
#include <span>
#include <vector>

namespace pinion {

/// A member of a crowd, as the solver sees it. None of its numbers is above a thousand million.
struct Disc {
    Vec2 center;
    /// Where it is trying to go, at most 1 long.
    Vec2 heading;
    float radius = 0;
    float weight = 1;
    uint32_t layer = 0;
    /// The layers that push it.
    uint32_t mask = 0;
};

/// What its neighbours do to one disc.
struct Shove {
    /// The sum of its shares of its overlaps, each pointing away from the neighbour.
    Vec2 overlap;
    /// The sum of those shares, each from 0 to 1.
    float load = 0;
    int contacts = 0;
};

/// Finds the discs that overlap, and shares each overlap between its two. Every disc is judged by where the others
/// stood, so none goes first. The cost is linear, also for discs that lie far apart, in one heap, or differ in size.
///
/// The lighter disc takes the larger share, and so does the one that is walking into the other. So the back of a crowd
/// waits for the front, and pressure does not build up with its depth.
class DiscSolver {
public:
    /// One Shove for each disc. Good until the next call.
    std::span<const Shove> Solve(std::span<const Disc> discs);
    /// The numbers of those discs, in an order in which neighbours mostly follow one another.
    std::span<const uint32_t> ByPlace() const { return {numbers_.data(), shoves_.size()}; }
    /// How many pairs it tested.
    size_t Work() const { return work_; }

private:
    static constexpr size_t kLevels = 16;

    /// A grid for the discs whose radii are within a factor of two. Its rows lie end to end in a table that repeats.
    struct Level {
        /// Of the centres.
        Box4 bounds = Box4::Nothing();
        uint32_t count = 0;
        float radius = 0;
        float perMetre = 0;
        uint32_t stride = 0;
        /// A power of two.
        uint32_t cells = 0;
        uint32_t firstCell = 0;

        /// The columns and rows of two points within its bounds. The cells on either side of zero are one.
        Int4 CellsOf(Float4 points) const { return __builtin_convertvector(points * perMetre, Int4); }
        uint32_t CellAt(int column, int row) const {
            return (static_cast<uint32_t>(row) * stride + static_cast<uint32_t>(column)) & (cells - 1);
        }
    };
    class Gathering;

    void LayOutLevels(std::span<const Disc> discs);
    void Sort(std::span<const Disc> discs);

    std::array<Level, kLevels> levels_;
    size_t levelCount_ = 0;
    /// For each disc, its level and then its cell.
    std::vector<uint32_t> places_;
    /// For each cell, where its discs start in the lists below.
    std::vector<uint32_t> starts_;
    /// The discs in the order of their cells, a list for each member, so that four are read at once.
    std::vector<float> x_, y_, headingX_, headingY_, radius_, weight_;
    std::vector<uint32_t> layer_, mask_, numbers_;
    std::vector<Float4> sums_;
    std::vector<Shove> shoves_;
    size_t work_ = 0;
};

} // namespace pinion
