#include "content/tiled/map_grid.h"

#include "content/tiled/name_pattern.h"
#include "core/random.h"
#include "geometry/slices.h"
#include "support/errors.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

std::vector<MapGrid> GridsOfEveryKind() {
    std::vector<MapGrid> grids = {{{16, 12}},
                                  {.cellSize = {32, 16}, .orientation = MapOrientation::Isometric, .isometricLeft = 80},
                                  {.cellSize = {16, 12}, .orientation = MapOrientation::Oblique, .skew = {-5, 3}}};
    for (int way = 0; way < 8; way++) {
        grids.push_back({.cellSize = {31, 24},
                         .orientation = way < 4 ? MapOrientation::Staggered : MapOrientation::Hexagonal,
                         .staggersColumns = way % 2 == 1,
                         .staggersEven = way % 4 >= 2,
                         .hexSide = way < 4 ? 0.F : 9.F});
    }
    return grids;
}

bool IsInsideByEvenOdd(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < outline.size(); i++) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < Lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

TEST(MapGridTest, EachPointIsInTheOutlineOfItsCell) {
    Random random(3);
    for (const MapGrid& grid : GridsOfEveryKind()) {
        for (int i = 0; i < 300; i++) {
            const Vec2 point = Vec2{random.Unit() - 0.5F, random.Unit() - 0.5F} * 400;
            const Cell cell = grid.CellAt(point);
            const Vec2 place{static_cast<float>(cell.x), static_cast<float>(cell.y)};
            ASSERT_TRUE(IsInsideByEvenOdd(grid.Outline().Corners(), point - grid.Corner(cell)));
            ASSERT_EQ(grid.PlaceAt(grid.Middle(cell)), place);
            ASSERT_TRUE(grid.CellsWithCornerIn({grid.Corner(cell), grid.Corner(cell)}).Contains(cell));
            ASSERT_TRUE(
                grid.BoundsOf({{cell.x - i % 3, cell.y - i % 4}, {cell.x + i % 5, cell.y + i % 2}}).Contains(point));
        }
    }
}

TEST(MapGridTest, LowerCellsAreDrawnLater) {
    for (const MapGrid& grid : GridsOfEveryKind()) {
        for (int i = 0; i < 256 && grid.orientation != MapOrientation::Oblique; i++) {
            const Cell a{i % 4 - 2, i / 4 % 4 - 2};
            const Cell b{i / 16 % 4 - 2, i / 64 - 2};
            const auto place = [&](Cell cell) { return std::pair(grid.Corner(cell).y, grid.Corner(cell).x); };
            ASSERT_EQ(grid.DrawRank(a) < grid.DrawRank(b), place(a) < place(b));
        }
    }
}

TEST(SliceOutlineTest, CoversWhatTheEvenOddRuleFills) {
    Random random(4);
    for (int round = 0; round < 40; round++) {
        std::vector<Vec2> outline(static_cast<size_t>(random.Int(3, 9)));
        for (Vec2& point : outline)
            point = {static_cast<float>(random.Int(0, 8)), static_cast<float>(random.Int(0, 8))};
        const std::vector<std::vector<Vec2>> slices = SliceOutline(outline, 1e-4F);
        for (int i = 0; i < 50; i++) {
            const Vec2 point = Vec2{random.Unit(), random.Unit()} * 8;
            const auto holds = [&](const std::vector<Vec2>& slice) { return IsInsideByEvenOdd(slice, point); };
            ASSERT_EQ(std::ranges::count_if(slices, holds), IsInsideByEvenOdd(outline, point) ? 1 : 0);
        }
    }
}

TEST(NamePatternTest, CapturesAsTiledDoes) {
    const auto found = [](std::string_view pattern, std::string_view name) {
        const auto groups = NamePattern(pattern).Search(name);
        return groups ? fmt::format("{} {}", groups->at(0), groups->at(1)) : "none";
    };
    EXPECT_EQ(found(R"(ow-p0*(\d+)-n0*(\d+)-o0000\.tmx)", "ow-p0010-n0000-o0000.tmx"), "10 0");
    EXPECT_EQ(found(R"(^m_(-?[0-9]{1,2})_(?<y>-?\d+)\.(?:tmx|tmj)$)", "m_-12_3.tmj"), "-12 3");
    EXPECT_EQ(found(R"(^m_(\d{2})_(\d+)$)", "m_123_3"), "none");
    EXPECT_EQ(found(R"((?i)[A-C]OOM.*?(\d+)[^\d-]([-\d]+))", "a boom 12x-3"), "12 -3");
    EXPECT_EQ(found(R"((a*)*(b|)c)", "aac"), " ");
    EXPECT_EQ(found(R"(([\.-9]+)([+-\.]+))", "a-/5.+,x"), "/5. +,");
    EXPECT_EQ(found(R"(([\--\/]+)([\d-x]+))", "a-./1-xw"), "-./ 1-x");
    for (const char* wrong : {"[9-\\.]", "[a-\\d]", "[a-", "(a", "a)", "[a", "*a", "a\\", "(?=a)", "\\1", "a++"})
        EXPECT_NE(ErrorOf([&] { NamePattern(wrong).GroupCount(); }), "no error") << wrong;
    EXPECT_THAT(ErrorOf([] { NamePattern("(a+)+(b)").Search(std::string(60, 'a')); }), testing::HasSubstr("too long"));
}

} // namespace
} // namespace pinion::test
