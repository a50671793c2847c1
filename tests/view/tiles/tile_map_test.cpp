#include "support/allocations.h"
#include "view/tiles/tile_world.h"

#include <set>

namespace pinion::test {
namespace {

using testing::HasSubstr;
using TileMapTest = TileWorld;

TEST_F(TileMapTest, ScriptsReadAndEditCells) {
    Play(Layer("Ground", {"........", ".\\......", "........", "########"}) + "<objectgroup name='Things'/>");
    TileMap& tiles = Tiles();
    EXPECT_EQ(tiles.TileCount(world, "ground"), 9);
    EXPECT_EQ(tiles.CellCount(world), (Vec2{8, 4}));
    EXPECT_EQ(tiles.GetTile(world, "Ground", 1, 1), 2);
    EXPECT_EQ(tiles.GetFlips(world, "Ground", {1, 1}), 1);
    EXPECT_EQ(tiles.GetTileAt(world, "Ground", {-1e9F, 1e9F}), 0);
    EXPECT_EQ(tiles.CellProperty(world, "Ground", {0, 3}, "hardness"), "3");
    EXPECT_EQ(tiles.CellClass(world, "Ground", {0, 3}), "Rock");
    EXPECT_EQ(tiles.LayerProperty(world, "Ground", "Solid"), "true");

    tiles.SetTile(world, "Ground", 0, 3, 0);
    tiles.SetTile(world, "Ground", 1, 3, 0);
    tiles.SetTileAt(world, "Ground", {5, 0}, 3, 6);
    EXPECT_EQ(tiles.TileCount(world, "Ground"), 8);
    EXPECT_EQ(tiles.GetFlips(world, "Ground", {5, 0}), 6);
    EXPECT_EQ(Shapes().size(), 8U);
    EXPECT_EQ(Draw().quads.size(), 8U);

    EXPECT_THAT(ErrorOf([&] { tiles.TileCount(world, "Grund"); }), HasSubstr("did you mean 'Ground'?"));
    EXPECT_THAT(ErrorOf([&] { tiles.SetTile(world, "Ground", 8, 0, 1); }), HasSubstr("(8, 0) is outside"));
    EXPECT_THAT(ErrorOf([&] { tiles.SetTile(world, "Ground", 0, 0, -1); }), HasSubstr("has the tile -1"));
    EXPECT_THAT(ErrorOf([&] { tiles.SetTile(world, "Things", 0, 0, 1); }), HasSubstr("not a tile layer"));
}

TEST_F(TileMapTest, CellsFollowTheNodeAndTileSize) {
    WriteMap("m.tmx", Layer("G", {"#"}));
    PlayScene("<Node Name='Map' Position='10 0' Scale='-1 1'><TileMap Source='m.tmx' TileSize='2'/></Node>");
    EXPECT_EQ(Tiles().CellToWorld(world, {1, -2}), (Vec2{7, -3}));
    EXPECT_EQ(Tiles().WorldToCell(world, {7, -3}), (Vec2{1, -2}));
    ASSERT_EQ(Shapes({{8.5F, 1}, {9, 1}}).size(), 1U);
    EXPECT_EQ(Shapes()[0].convex.WorldBounds(), (Bounds{{8, 0}, {10, 2}}));
    EXPECT_EQ(QuadBounds(Draw().quads[0].transform), (Bounds{{8, 0}, {10, 2}}));
}

TEST_F(TileMapTest, OnlyEditsAreState) {
    Play(Layer("G", std::vector(200, std::string(200, '#'))), "", "width='200' height='200'");
    Snapshot before;
    world.Save(before);
    const uint64_t hash = world.Hash();
    EXPECT_LT(before.bytes.size(), 5000U);

    EXPECT_EQ(CountAllocations([&] { Tiles().SetTile(world, "G", 150, 150, 0); }), 0U);
    Snapshot after;
    world.Save(after);
    EXPECT_NE(world.Hash(), hash);
    EXPECT_LT(after.bytes.size() - before.bytes.size(), 300U);
    world.Restore(before);
    EXPECT_EQ(world.Hash(), hash);
    EXPECT_EQ(Shapes({{150.4F, 150.4F}, {150.6F, 150.6F}}).size(), 1U);
    world.Restore(after);
    EXPECT_EQ(Shapes({{150.4F, 150.4F}, {150.6F, 150.6F}}).size(), 0U);
}

TEST_F(TileMapTest, InfiniteMapsGrowWithEdits) {
    Play(R"(<layer name="G"><data encoding="csv"><chunk x="0" y="-16" width="1" height="1">1</chunk></data></layer>)",
         "", "infinite='1'");
    EXPECT_EQ(Tiles().FirstCell(world), (Vec2{0, -16}));
    EXPECT_FALSE(world.Provider<StaticGeometry>()->Extent());
    Tiles().SetTile(world, "G", -5000, 70, 2);
    ASSERT_EQ(Shapes().size(), 1U);
    EXPECT_TRUE(world.Provider<StaticGeometry>()->Extent()->Contains({-4999.5F, 70.5F}));
}

TEST_F(TileMapTest, ShapesComeFromTilesAndLayers) {
    Play(Layer("Plain", {"#/\\-L"}, "") + Layer("Decor", {"/"}, "<property name='Solid' value='false'/>") +
         Layer("Ice", {"#"},
               "<property name='collision' value='true'/><property name='Friction' value='0'/>"
               "<property name='Collider2D.Layer' value='4'/>",
               "visible='0' offsety='32'"));
    const std::vector<WorldShape> shapes = Shapes();
    ASSERT_GE(shapes.size(), 6U);
    EXPECT_EQ(shapes[0].kind, SurfaceKind::SlopeTile);
    EXPECT_TRUE(Overlap(shapes[0].convex, Convex::Point({1.9F, 0.2F})));
    EXPECT_TRUE(Overlap(shapes[1].convex, Convex::Point({2.1F, 0.2F})));
    EXPECT_FALSE(Overlap(shapes[1].convex, Convex::Point({2.9F, 0.2F})));
    EXPECT_EQ(shapes[2].oneWayUp, (Vec2{0, -1}));
    EXPECT_EQ(shapes[2].convex.WorldBounds(), (Bounds{{3, 0}, {4, 0.25F}}));
    EXPECT_EQ(shapes[3].kind, SurfaceKind::Tile);
    EXPECT_EQ(shapes.back().convex.WorldBounds(), (Bounds{{0, 2}, {1, 3}}));
    EXPECT_EQ(shapes.back().friction, 0);
    EXPECT_EQ(shapes.back().layer, 4U);
    std::set<uint64_t> keys;
    for (const WorldShape& shape : shapes) keys.insert(shape.key);
    EXPECT_EQ(keys.size(), shapes.size());

    world.Set(Tiles(), &TileMap::Solid, false);
    EXPECT_TRUE(Shapes().empty());
    world.Set(Tiles(), &TileMap::Solid, true);
    world.SetEnabled(Node("Map"), false);
    EXPECT_TRUE(Shapes().empty() && Draw().quads.empty());
}

TEST_F(TileMapTest, EveryFlipTurnsTheShapeAsItDoesThePicture) {
    Play(Layer("G", {"."}));
    for (int flips = 0; flips < 8; flips++) {
        Tiles().SetTile(world, "G", 0, 0, 7, flips);
        const Transform picture = Draw().quads.at(0).transform;
        const auto isSolid = [&](Vec2 inPicture) {
            return std::ranges::any_of(Shapes(), [&](const WorldShape& shape) {
                return Overlap(shape.convex, Convex::Point(picture.Point(inPicture)));
            });
        };
        EXPECT_TRUE(isSolid({0.1F, 0.1F}) && isSolid({0.9F, 0.9F}) && !isSolid({0.9F, 0.1F})) << flips;
    }
}

TEST_F(TileMapTest, DrawsOnlyWhatIsSeenAndAllocatesNothing) {
    Play(Layer("G", std::vector(300, std::string(300, '#'))), "", "width='300' height='300'");
    EXPECT_EQ(Draw({150, 150}).quads.size(), 22U * 12);
    EXPECT_EQ(Draw({-50, 150}).quads.size(), 0U);
    world.RunFrame();
    EXPECT_EQ(CountAllocations([&] {
                  world.RunFrame();
                  Draw({40, 70});
              }),
              0U);
}

TEST_F(TileMapTest, AnimatesTintsAndShiftsLayers) {
    Play(Layer("Far", {"~"}, "<property name='Order' value='-3'/>",
               "parallaxx='0.5' opacity='0.5' tintcolor='#00ff00'") +
             "<imagelayer name='Sky' repeatx='1'><image source='t.png' width='80' height='16'/></imagelayer>",
         "", "width='1' height='1' parallaxoriginx='32'");
    EXPECT_EQ(Draw({6, 0}).quads[0].transform.origin, (Vec2{2, 0}));
    EXPECT_EQ(list.quads[0].tint, (Color{0, 1, 0, 0.5F}));
    EXPECT_EQ(list.quads.size(), 1U + 5);
    for (const auto& [frames, left] : {std::pair(0, 0.F), {10, 16.F}, {15, 16.F}, {7, 0.F}}) {
        for (int i = 0; i < frames; i++) world.RunFrame();
        EXPECT_EQ(Draw().quads[0].source.min, (Vec2{left, 16}));
    }
    Tiles().SetLayerVisible(world, "Sky", false);
    EXPECT_EQ(Draw().quads.size(), 1U);
}

TEST_F(TileMapTest, ReloadKeepsEditsAndSurvivesABrokenSave) {
    Play(Layer("G", {"#......."}));
    Tiles().SetTile(world, "G", 5, 0, 1);
    WriteMap("m.tmx", Layer("New", {"."}) + Layer("G", {"###....."}));
    library.Reload({"m.tmx"});
    EXPECT_EQ(Shapes().size(), 4U);

    folder.Write("t.tsx", "<tileset");
    EXPECT_TRUE(library.Reload({"t.tsx"}).empty());
    world.RunFrame();
    EXPECT_EQ(Tiles().TileCount(world, "G"), 4);
    EXPECT_THAT(Problems(), testing::AllOf(HasSubstr("t.tsx:1:1: error"), HasSubstr("s.xml:1:34: error: 'm.tmx'")));
}

TEST_F(TileMapTest, AMissingMapNamesItsUser) {
    EXPECT_THROW(PlayScene("<Node><TileMap Source='none.tmx'/></Node>"), Error);
    EXPECT_EQ(Problems(), "s.xml:1:23: error: there is no file 'none.tmx'\n");
}

} // namespace
} // namespace pinion::test
