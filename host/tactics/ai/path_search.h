#pragma once

#include "reflect/registry.h"

namespace pinion {

class Walker;

/// The one search for a path or for cover that a world has under way. It is A* over a grid that is never stored: each
/// cell is tried against physics when the search gets there, so doors and edited tiles need no bookkeeping.
///
/// A search may last several steps, so all of it is state, and a restore resumes it exactly.
struct PathSearch {
    static void Describe(Describer<PathSearch>& d);

    enum class Outcome { Running, Found, Unreachable, TooFar };

    struct Cell {
        /// From the cell where the search began.
        int16_t x = 0;
        int16_t y = 0;
        /// Its centre, or the nearest place within it where the body fits.
        Vec2 point;
        /// To the nearest obstacle, up to a limit; negative when the body fits nowhere in the cell.
        float gap = 0;
        float cost = 0;
        uint16_t parent = 0;
        uint16_t closed = 0;
    };
    struct OpenCell {
        float estimate = 0;
        uint32_t cell = 0;
    };

    void Begin(Walker& walker);
    /// Goes on until there is an outcome or the walker's work reaches the budget.
    Outcome Advance(Walker& walker, int budget);
    /// Gives the mover the way to `best`, pulled straight.
    void WriteRoute(Walker& walker) const;
    void End();

    NodeId seeker;
    /// The centre of the first cell, and the size of all.
    Vec2 origin;
    float cellSize = 0;
    /// The cell that was sought, or else the one nearest to the destination.
    int best = 0;
    /// The step in which the last long search ended.
    int thoroughStep = 0;
    /// The first is the seeker's own position.
    std::vector<Cell> cells;
    /// A heap.
    std::vector<OpenCell> open;
};

} // namespace pinion
