#include "content/content_fixture.h"
#include "content/tiled/tiled_map.h"
#include "core/random.h"

#include <fmt/ranges.h>

#include <map>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class TerrainFilling : public ContentTest {
protected:
    // The tiles are numbered from 1, in order. The first terrain's picture is the tile after the last.
    void Define(std::string_view type, const std::vector<TerrainMarks>& tiles, std::string_view more = "") {
        std::string text;
        for (size_t i = 0; i < tiles.size(); i++)
            text += fmt::format("<wangtile tileid='{}' wangid='{}'/>", i, fmt::join(tiles[i], ","));
        Read(fmt::format("{}<wangsets><wangset name='S' type='{}'><wangcolor name='A' tile='{}'/><wangcolor name='B'/>"
                         "<wangcolor name='C'/><wangcolor name='D'/>{}</wangset></wangsets>",
                         more, type, tiles.size(), text));
    }
    void Read(std::string_view body) {
        const std::string path = fmt::format("m{}.tmx", maps++);
        folder.Write("t.png", "");
        folder.Write(path, fmt::format("<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                                       "tilewidth='8' tileheight='8' tilecount='99' columns='9'>"
                                       "<image source='t.png'/>\n{}</tileset></map>",
                                       body));
        set = library.Get(path, &ReadTiledMap)->terrains.at(0);
    }

    void Paint(int terrain, const CellRange& range, uint32_t seed = 0) {
        std::vector<Cell> stroke;
        for (int y = range.min.y; y <= range.max.y; y++) {
            for (int x = range.min.x; x <= range.max.x; x++) stroke.push_back({x, y});
        }
        PaintTerrain(
            {set, terrain, limit, seed, grid}, [&](Cell c) { return At(c.x, c.y); },
            [&](Cell c, uint32_t gid) { At(c.x, c.y) = gid; }, stroke);
    }
    uint32_t& At(int x, int y) { return cells[{x, y}]; }
    TerrainMarks MarksAt(int x, int y) {
        const auto found = std::ranges::find(set.tiles, At(x, y), &TerrainTile::gid);
        return found == set.tiles.end() ? TerrainMarks{} : found->marks;
    }
    int Seams() {
        int seams = 0;
        for (int y = 0; y < 15; y++) {
            for (int x = 0; x < 15; x++) {
                for (size_t i = 0; i < 3; i++) {
                    seams += MarksAt(x, y)[1 + i] != MarksAt(x + 1, y)[7 - i] ? 1 : 0;
                    seams += MarksAt(x, y)[5 - i] != MarksAt(x, y + 1)[(7 + i) % 8] ? 1 : 0;
                }
            }
        }
        return seams;
    }

    // Every way to put two terrains on the corners (from mark 1) or the edges (from mark 0).
    static std::vector<TerrainMarks> Mixtures(size_t first, uint8_t a, uint8_t b) {
        std::vector<TerrainMarks> all(16);
        for (size_t i = 0; i < 64; i++) all[i / 4][first + i % 4 * 2] = (i / 4 >> i % 4 & 1U) != 0 ? a : b;
        std::erase(all, TerrainMarks{});
        return all;
    }
    static std::vector<TerrainMarks> Blob() {
        std::vector<TerrainMarks> all;
        for (unsigned bits = 1; bits < 256; bits++) {
            TerrainMarks marks{};
            for (size_t i = 0; i < 8; i++) marks[i] = bits >> i & 1U;
            bool whole = true;
            for (size_t i = 1; i < 8; i += 2) whole = whole && marks[i] <= (marks[i - 1] & marks[(i + 1) % 8]);
            if (whole) all.push_back(marks);
        }
        return all;
    }
    static CellRange RandomBox(Random& random) {
        const Cell corner{random.Int(0, 13), random.Int(0, 13)};
        return {corner, {corner.x + random.Int(0, 2), corner.y + random.Int(0, 2)}};
    }

    TerrainSet set;
    MapGrid grid;
    CellRange limit{{0, 0}, {15, 15}};
    std::map<std::pair<int, int>, uint32_t> cells;
    int maps = 0;
};

TEST_F(TerrainFilling, CornersSpreadIntoTheCellsAround) {
    Define("corner", Mixtures(1, 1, 0));
    Paint(1, {{2, 2}, {2, 2}});
    EXPECT_EQ(MarksAt(2, 2), (TerrainMarks{0, 1, 0, 1, 0, 1, 0, 1}));
    EXPECT_EQ(MarksAt(1, 1), (TerrainMarks{0, 0, 0, 1, 0, 0, 0, 0}));
    EXPECT_EQ(MarksAt(3, 2), (TerrainMarks{0, 0, 0, 0, 0, 1, 0, 1}));
    Paint(0, {{2, 2}, {2, 2}});
    for (const auto& [cell, gid] : cells) EXPECT_EQ(gid, 0U);
}

// As on an isometric map, the cell that is to the right on a square grid lies to the lower right.
TEST_F(TerrainFilling, AStaggeredGridGetsTheTilesOfASquareOneTurnedByAnEighth) {
    Define("corner", Mixtures(1, 1, 0));
    limit = kAllCells;
    Paint(1, {{0, 0}, {0, 0}});
    const auto square = cells;
    for (int way = 0; way < 16; way++) {
        const bool hexagons = way % 2 == 1;
        grid = {{16, 16}, hexagons ? MapOrientation::Hexagonal : MapOrientation::Staggered};
        grid.hexSide = hexagons ? 8.F : 0.F;
        grid.staggersColumns = way / 2 % 2 == 1;
        grid.staggersEven = way / 4 % 2 == 1;
        const Cell middle = way < 8 ? Cell{4, 4} : Cell{-3, -3};
        const float along = hexagons ? 12.F : 8.F;
        const Vec2 step = grid.staggersColumns ? Vec2{along, 8} : Vec2{8, along};
        cells.clear();
        Paint(1, {middle, middle});
        for (const auto& [place, gid] : square) {
            const Vec2 turned{static_cast<float>(place.first - place.second),
                              static_cast<float>(place.first + place.second)};
            const Cell cell = grid.CellAt(grid.Middle(middle) + turned * step);
            EXPECT_EQ(At(cell.x, cell.y), gid) << way;
        }
        EXPECT_EQ(std::ranges::count_if(cells, [](const auto& each) { return each.second != 0; }), 9) << way;
    }
}

TEST_F(TerrainFilling, TheTerrainsBetweenTwoOthersAreFound) {
    std::vector<TerrainMarks> tiles;
    for (uint8_t terrain = 1; terrain < 4; terrain++)
        std::ranges::copy(Mixtures(1, terrain, terrain + 1), std::back_inserter(tiles));
    Define("corner", tiles);
    Paint(4, limit);
    Paint(1, {{8, 8}, {8, 8}});
    EXPECT_EQ(MarksAt(9, 8), (TerrainMarks{0, 2, 0, 2, 0, 1, 0, 1}));
    EXPECT_EQ(MarksAt(11, 8), (TerrainMarks{0, 4, 0, 4, 0, 3, 0, 3}));
    EXPECT_EQ(TerrainOf(set, At(12, 8)), 4);
    EXPECT_EQ(Seams(), 0);
}

TEST_F(TerrainFilling, AnyStrokesLeaveNoSeams) {
    Random random(3);
    const std::vector<std::pair<std::string_view, std::vector<TerrainMarks>>> sets = {
        {"corner", Mixtures(1, 1, 0)}, {"edge", Mixtures(0, 1, 0)}, {"mixed", Blob()}};
    for (const auto& [type, tiles] : sets) {
        Define(type, tiles);
        cells.clear();
        std::map<std::pair<int, int>, int> painted;
        for (int stroke = 0; stroke < 60; stroke++) {
            const CellRange box = RandomBox(random);
            const int terrain = stroke % 3 == 2 ? 0 : 1;
            Paint(terrain, box);
            ASSERT_EQ(Seams(), 0) << type << stroke;
            for (int i = 0; i < 256; i++) {
                if (box.Contains({i % 16, i / 16})) painted[{i % 16, i / 16}] = terrain;
            }
        }
        // Terrain that joins is in just the cells that were painted, lone ones too.
        for (int i = 0; i < 256 && type != "corner"; i++)
            ASSERT_EQ(TerrainOf(set, At(i % 16, i / 16)), (painted[{i % 16, i / 16}])) << type << i;
    }
}

TEST_F(TerrainFilling, ARoadJoinsUpOverGrass) {
    Define("edge", Mixtures(0, 2, 1));
    limit = kAllCells;
    Paint(1, {{0, 0}, {4, 4}});
    EXPECT_EQ(MarksAt(0, 0), (TerrainMarks{1, 0, 1, 0, 1, 0, 1, 0}));
    EXPECT_EQ(At(5, 0), 0U);
    Paint(2, {{1, 2}, {3, 2}});
    EXPECT_EQ(MarksAt(1, 2), (TerrainMarks{1, 0, 2, 0, 1, 0, 1, 0}));
    EXPECT_EQ(MarksAt(2, 2), (TerrainMarks{1, 0, 2, 0, 1, 0, 2, 0}));
    EXPECT_EQ(MarksAt(2, 1), MarksAt(0, 0));
}

TEST_F(TerrainFilling, ProbabilitiesWeighTheChoiceAndTheSeedFixesIt) {
    Define("corner", std::vector(3, TerrainMarks{0, 1, 0, 1, 0, 1, 0, 1}),
           "<tile id='1' probability='0.25'/><tile id='2' probability='0'/>");
    limit = {{0, 0}, {39, 39}};
    const auto fill = [&](uint32_t seed) {
        cells.clear();
        Paint(1, limit, seed);
        return cells;
    };
    const auto first = fill(1);
    std::array<int, 4> counts{};
    for (const auto& [cell, gid] : first) counts.at(gid)++;
    EXPECT_NEAR(counts[2], 320, 50);
    EXPECT_EQ(counts[1] + counts[2], 1600);
    EXPECT_NE(fill(2), first);
    EXPECT_EQ(fill(1), first);
    Paint(1, limit, 2);
    EXPECT_EQ(cells, first) << "a tile that fits is kept";
}

TEST_F(TerrainFilling, TilesAreTurnedWhereTheTilesetAllows) {
    Define("corner", {{0, 1, 0, 1, 0, 1, 0, 1}, {0, 1, 0, 0, 0, 0, 0, 0}, {0, 1, 0, 1, 0, 0, 0, 0}},
           "<transformations rotate='1' preferuntransformed='1'/>");
    At(3, 3) = 77;
    Paint(1, {{2, 2}, {2, 2}});
    EXPECT_EQ(At(2, 2), 1U);
    EXPECT_EQ(At(1, 3), 2U);
    EXPECT_EQ(At(1, 1), 2 | kFlipX | kFlipDiagonal) << "a quarter turn clockwise";
    EXPECT_EQ(At(3, 2), 3 | kFlipX | kFlipY);
    EXPECT_EQ(At(3, 3), 77U) << "a tile of no terrain is left alone";
}

TEST_F(TerrainFilling, OlderFormsAreRead) {
    Read(
        "<terraintypes><terrain name='A' tile='-1'/><terrain name='B'/></terraintypes><tile id='4' terrain='0,1,,0'/>");
    EXPECT_EQ(set.tiles.at(0).marks, (TerrainMarks{0, 2, 0, 1, 0, 0, 0, 1}));
    EXPECT_EQ(set.kind, TerrainKind::Corner);
    Read("<wangsets><wangset><wangcornercolor/><wangedgecolor/><wangtile tileid='0' wangid='0x10000011'/></wangset>"
         "</wangsets>");
    EXPECT_EQ(set.tiles.at(0).marks, (TerrainMarks{1, 2, 0, 0, 0, 0, 0, 2}));
}

TEST_F(TerrainFilling, AFaultySetIsLeftOutWithAWarning) {
    Read("<terraintypes><terrain/></terraintypes><tile id='4' terrain='0,0'/><wangsets>"
         "<wangset name='Id'><wangcolor/><wangtile tileid='0' wangid='0,5,0,0,0,0,0,0'/></wangset>"
         "<wangset name='Type' type='spiral'/><wangset name='Good'><wangcolor/></wangset></wangsets>");
    EXPECT_EQ(set.name, "Good");
    EXPECT_THAT(diagnostics.Text(), HasSubstr("m0.tmx:2:"));
    EXPECT_THAT(diagnostics.Text(), HasSubstr("warning: this terrain set is left out"));
    EXPECT_THAT(diagnostics.Text(), HasSubstr("the set has no terrain 5"));
    EXPECT_THAT(diagnostics.Text(), HasSubstr("spiral"));
}

} // namespace
} // namespace pinion::test
