#pragma once

#include "content/tiled/map_grid.h"
#include "core/math.h"

#include <string>

// Tiled's terrain sets (Wang sets), and choosing tiles by them.
namespace pinion {

inline constexpr size_t kMaxTerrainSets = 256;
inline constexpr size_t kMaxTerrains = 254;

/// A tile's terrain at its top, its top right corner, and so on clockwise. 0 is none, and 1 the set's first.
using TerrainMarks = std::array<uint8_t, 8>;

enum class TerrainKind { Corner, Edge, Mixed };

struct Terrain {
    std::string name;
    Color color;
    /// The number of the tile that stands for it, or 0.
    uint32_t picture = 0;
    /// Its cells join up with each other, as those of a road or a blob do. Otherwise it spreads: a painted cell is
    /// all of it, and the change to the next terrain lies in the cells around.
    bool joins = false;
};

struct TerrainTile {
    /// With flips, for a copy that the tileset's transformations allow.
    uint32_t gid = 0;
    TerrainMarks marks{};
    float weight = 1;
    /// For a tile with no marks: the terrain that it is a lone cell of.
    uint8_t lone = 0;
};

struct TerrainSet {
    std::string name;
    TerrainKind kind = TerrainKind::Mixed;
    std::vector<Terrain> terrains;
    /// Sorted by tile number, each before its flipped copies.
    std::vector<TerrainTile> tiles;
    /// For each pair of terrains, none included, how many cells it takes to get from one to the other.
    std::vector<uint8_t> distances;
};

struct TerrainStroke {
    const TerrainSet& set;
    /// 1 is the set's first, and 0 erases.
    int terrain = 0;
    /// Nothing is written beyond it, and terrain that reaches it gets no edge there.
    CellRange limit = kAllCells;
    /// Chooses among tiles that fit equally well, together with the cell's place.
    uint32_t seed = 0;
    /// It matters only when it is staggered or hexagonal.
    MapGrid grid = {};
};

/// The marks of a tile that has a gid's flips.
TerrainMarks FlippedMarks(TerrainMarks marks, uint32_t gid);

/// What a tile mostly is: a terrain that joins, if it has any, and else the commonest. 0 if it is not of the set.
int TerrainOf(const TerrainSet& set, uint32_t gid);

/// Paints `cells`, and mends those around them. A tile that still fits is kept, as is a neighbour that is not of the
/// set. `get` must see what `set` has written. `cells` is also the working space, and is left in no useful state.
void PaintTerrain(const TerrainStroke& stroke, FunctionRef<uint32_t(Cell)> get, FunctionRef<void(Cell, uint32_t)> set,
                  std::vector<Cell>& cells);

} // namespace pinion
