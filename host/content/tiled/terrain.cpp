#include "content/tiled/terrain.h"

#include "content/tiled/tiled_map.h"
#include "core/hasher.h"

#include <climits>
#include <optional>

namespace pinion {
namespace {

// In the order of TerrainMarks.
constexpr std::array<Cell, 8> kTerrainSteps = {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
// How far from a stroke the terrains between two others may be put.
constexpr size_t kMostTerrainRings = 8;

// A staggered grid is an isometric one in another order, so a tile's top is towards the top right.
Cell CellBeside(const MapGrid& grid, Cell cell, Cell step) {
    if (!grid.IsStaggered()) return {cell.x + step.x, cell.y + step.y};
    const auto shiftOf = [&](int line) { return (line % 2 == 0) == grid.staggersEven ? 1 : 0; };
    const int right = step.x - step.y;
    const int down = step.x + step.y;
    if (grid.staggersColumns) return {cell.x + right, cell.y + (shiftOf(cell.x) + down - shiftOf(cell.x + right)) / 2};
    return {cell.x + (shiftOf(cell.y) + right - shiftOf(cell.y + down)) / 2, cell.y + down};
}

std::optional<TerrainTile> TerrainTileOf(const TerrainSet& set, uint32_t gid) {
    const auto numberOf = [](const TerrainTile& tile) { return tile.gid & kTileNumberMask; };
    const auto found = std::ranges::lower_bound(set.tiles, gid & kTileNumberMask, {}, numberOf);
    if (found == set.tiles.end() || found->gid != (gid & kTileNumberMask)) return {};
    return TerrainTile{gid, FlippedMarks(found->marks, gid), found->weight, found->lone};
}

bool HasTerrain(const TerrainTile& tile, int terrain) {
    return tile.lone == terrain || std::ranges::find(tile.marks, terrain) != tile.marks.end();
}

// Visits the other cells that touch a mark of a cell: the step to each, and which of its own marks that is.
template <class Visit> void EachSharer(size_t mark, Visit visit) {
    visit(mark, (mark + 4) % 8);
    if (mark % 2 == 0) return;
    visit(mark - 1, (mark + 2) % 8);
    visit((mark + 1) % 8, (mark + 6) % 8);
}

// Cells are settled one at a time: the stroke's own, and then ring after ring of those that no longer fit.
class TerrainPainter {
public:
    TerrainPainter(const TerrainStroke& stroke, FunctionRef<uint32_t(Cell)> get, std::vector<Cell>& cells)
        : stroke_(stroke), set_(stroke.set), get_(get), cells_(cells), joins_(Joins(stroke.terrain)) {}

    void Paint(FunctionRef<void(Cell, uint32_t)> put) {
        std::erase_if(cells_, [&](Cell cell) { return !stroke_.limit.Contains(cell); });
        while (rings_ < kMostTerrainRings && next_ < cells_.size()) {
            const auto first = cells_.begin() + static_cast<ptrdiff_t>(next_);
            std::ranges::sort(first, cells_.end(), {}, RowFirst);
            const auto same = [](Cell a, Cell b) { return RowFirst(a) == RowFirst(b); };
            cells_.erase(std::unique(first, cells_.end(), same), cells_.end());
            const size_t end = ringEnds_[rings_++] = cells_.size();
            for (; next_ < end; next_++) Settle(cells_[next_], put);
        }
    }

private:
    struct Neighbour {
        bool outside = false;
        bool painted = false;
        bool settled = false;
        bool listed = false;
        bool foreign = false;
        TerrainTile tile;
    };
    struct Wish {
        int terrain = 0;
        int weight = 0;
    };
    // One wish of a kind outweighs all of the next.
    static constexpr int kOfStroke = 40'000;
    static constexpr int kOfSettled = 200;
    static constexpr int kOfRest = 1;

    static std::pair<int, int> RowFirst(Cell cell) { return {cell.y, cell.x}; }
    bool Joins(int terrain) const { return terrain != 0 && set_.terrains[static_cast<size_t>(terrain - 1)].joins; }
    bool Counts(size_t mark) const { return set_.kind != (mark % 2 == 0 ? TerrainKind::Corner : TerrainKind::Edge); }

    Neighbour Look(Cell cell) const {
        if (!stroke_.limit.Contains(cell)) return {.outside = true};
        const uint32_t gid = get_(cell);
        const std::optional<TerrainTile> tile = TerrainTileOf(set_, gid);
        Neighbour seen{.foreign = gid != 0 && !tile, .tile = tile.value_or(TerrainTile{})};
        for (size_t ring = 0; ring < rings_ && !seen.listed; ring++) {
            const Cell* end = cells_.data() + ringEnds_[ring];
            const Cell* begin = cells_.data() + (ring == 0 ? 0 : ringEnds_[ring - 1]);
            const Cell* found = std::ranges::lower_bound(begin, end, RowFirst(cell), {}, RowFirst);
            seen.listed = found != end && RowFirst(*found) == RowFirst(cell);
            seen.painted = seen.listed && ring == 0;
            seen.settled = seen.listed && found < cells_.data() + next_;
        }
        return seen;
    }

    Wish WishFor(size_t mark, const Neighbour& own, const std::array<Neighbour, 8>& around) const {
        const int terrain = stroke_.terrain;
        const auto isMember = [&](const Neighbour& cell) { return cell.painted || HasTerrain(cell.tile, terrain); };
        bool touched = own.painted;
        bool allMembers = isMember(own);
        Wish wish{own.tile.marks[mark], kOfRest};
        EachSharer(mark, [&](size_t step, size_t theirs) {
            const Neighbour& other = around[step];
            if (other.outside) return;
            touched = touched || other.painted;
            allMembers = allMembers && isMember(other);
            if (other.settled) {
                wish = {other.tile.marks[theirs], kOfSettled};
            } else if (joins_ && isMember(own) && !isMember(other) && wish.weight == kOfRest) {
                wish.terrain = other.tile.marks[theirs];
            }
        });
        if (!joins_) return touched ? Wish{terrain, kOfStroke} : wish;
        // Roads that lie side by side need not be joined, but the cells of a blob always are.
        if (!touched && set_.kind == TerrainKind::Edge) return wish;
        if (allMembers) return {terrain, kOfStroke};
        if (wish.terrain == terrain) wish.terrain = own.tile.marks[mark] == terrain ? 0 : own.tile.marks[mark];
        return {wish.terrain, touched ? kOfStroke : wish.weight};
    }

    // The terrain that a cell must have some of, if any. A wall beside a new hole stays a wall.
    int RequiredOf(const Neighbour& own) const {
        if (own.painted) return stroke_.terrain;
        int required = own.tile.lone;
        for (const int terrain : own.tile.marks) {
            if (!Joins(terrain)) continue;
            if (required != 0 && required != terrain) return 0;
            required = terrain;
        }
        return required;
    }

    int Misfit(const TerrainTile& tile, const std::array<Wish, 8>& wishes, const Neighbour& own, int required) const {
        int total = 0;
        for (size_t mark = 0; mark < 8; mark++) {
            const int has = tile.marks[mark];
            const auto [wanted, weight] = wishes[mark];
            if (has == wanted || !Counts(mark)) continue;
            const size_t pair = static_cast<size_t>(has) * (set_.terrains.size() + 1) + static_cast<size_t>(wanted);
            const int favourite = required != 0 ? required : own.tile.marks[mark];
            const int other = 2 * set_.distances[pair] + (has == favourite ? 0 : 1);
            total += weight * (has != 0 ? other : Joins(required) ? 1 : 20);
        }
        return total;
    }

    TerrainTile Choose(Cell cell, const Neighbour& own, const std::array<Wish, 8>& wishes) const {
        if (own.painted && stroke_.terrain == 0) return {};
        const int required = RequiredOf(own);
        bool alone = true;
        for (size_t mark = 0; mark < 8; mark++) alone = alone && !(Counts(mark) && wishes[mark].terrain == required);
        const auto misfit = [&](const TerrainTile& tile) {
            const bool allowed =
                (tile.lone == 0 || alone) && (required != 0 ? HasTerrain(tile, required) : tile.lone == 0);
            return allowed ? Misfit(tile, wishes, own, required) : INT_MAX;
        };
        if (misfit({}) == 0) return {};
        int least = INT_MAX;
        double total = 0;
        for (const TerrainTile& tile : set_.tiles) {
            const int cost = misfit(tile);
            if (cost < least) total = 0;
            least = std::min(least, cost);
            if (cost == least) total += tile.weight;
        }
        // An empty cell is filled only to make an edge that the set really has.
        const bool empty = own.tile.gid == 0;
        if (least == INT_MAX || (empty && !own.painted && least > 0) || (!empty && misfit(own.tile) <= least)) {
            return own.tile;
        }
        const std::array<int, 3> place{cell.x, cell.y, static_cast<int>(stroke_.seed)};
        double pick = total * static_cast<double>(HashBytes(place.data(), sizeof place) >> 40U) / (1 << 24);
        TerrainTile chosen;
        for (const TerrainTile& tile : set_.tiles) {
            if (misfit(tile) != least) continue;
            chosen = tile;
            pick -= tile.weight;
            if (pick < 0 || total == 0) break;
        }
        return chosen;
    }

    void Settle(Cell cell, FunctionRef<void(Cell, uint32_t)> put) {
        const auto beside = [&](size_t step) { return CellBeside(stroke_.grid, cell, kTerrainSteps[step]); };
        const Neighbour own = Look(cell);
        std::array<Neighbour, 8> around;
        for (size_t step = 0; step < 8; step++) around[step] = Look(beside(step));
        std::array<Wish, 8> wishes;
        for (size_t mark = 0; mark < 8; mark++) wishes[mark] = WishFor(mark, own, around);
        const TerrainTile chosen = Choose(cell, own, wishes);
        if (own.painted || chosen.gid != own.tile.gid) put(cell, chosen.gid);
        for (size_t mark = 0; mark < 8; mark++) {
            const bool spreads = !joins_ && chosen.marks[mark] != own.tile.marks[mark] && RequiredOf(own) == 0;
            if (!own.painted && !spreads) continue;
            EachSharer(mark, [&](size_t step, size_t /*theirs*/) {
                Neighbour& other = around[step];
                if (!other.outside && !other.listed && !other.foreign) cells_.push_back(beside(step));
                other.listed = true;
            });
        }
    }

    const TerrainStroke& stroke_;
    const TerrainSet& set_;
    FunctionRef<uint32_t(Cell)> get_;
    /// The rings, each sorted, and then the cells of the next.
    std::vector<Cell>& cells_;
    bool joins_;
    std::array<size_t, kMostTerrainRings> ringEnds_{};
    size_t rings_ = 0;
    size_t next_ = 0;
};

} // namespace

TerrainMarks FlippedMarks(TerrainMarks marks, uint32_t gid) {
    // Each flip mirrors the ring of marks about an axis.
    for (const auto& [flag, sum] : {std::pair(kFlipDiagonal, 14U), std::pair(kFlipX, 8U), std::pair(kFlipY, 12U)}) {
        if ((gid & flag) == 0) continue;
        const TerrainMarks before = marks;
        for (size_t mark = 0; mark < 8; mark++) marks[mark] = before[(sum - mark) % 8];
    }
    return marks;
}

int TerrainOf(const TerrainSet& set, uint32_t gid) {
    const TerrainTile tile = TerrainTileOf(set, gid).value_or(TerrainTile{});
    int best = tile.lone;
    ptrdiff_t most = 0;
    for (const uint8_t terrain : tile.marks) {
        if (terrain == 0) continue;
        const ptrdiff_t score = std::ranges::count(tile.marks, terrain) + (set.terrains[terrain - 1U].joins ? 8 : 0);
        if (score > most || (score == most && terrain > best)) best = terrain;
        most = std::max(most, score);
    }
    return best;
}

void PaintTerrain(const TerrainStroke& stroke, FunctionRef<uint32_t(Cell)> get, FunctionRef<void(Cell, uint32_t)> set,
                  std::vector<Cell>& cells) {
    TerrainPainter(stroke, get, cells).Paint(set);
}

} // namespace pinion
