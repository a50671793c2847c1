#include "content/scene_reader.h"
#include "support/allocations.h"
#include "view/shapes.h"
#include "view/tiles/tile_world.h"

#include <fmt/ranges.h>

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// Levels of 32 by 16 pixels, and a tileset of 8-pixel tiles, two across, with padding and spacing.
class LdtkTest : public TileWorld {
protected:
    static std::string Cells(std::string_view name, std::string_view type, std::string_view more, int grid = 8) {
        return fmt::format(
            R"({{"__identifier": "{}", "__type": "{}", "__gridSize": {}, "__cWid": {}, "__cHei": {}, {}}})", name, type,
            grid, 32 / grid, 16 / grid, more);
    }
    static std::string Walls(std::string_view values = "1,0,0,0, 0,0,0,0") {
        return Cells("Walls", "IntGrid", fmt::format(R"("layerDefUid": 1, "intGridCsv": [{}])", values));
    }
    static std::string Level(std::string_view name, std::string_view layers, std::string_view more = "") {
        return fmt::format(R"({{"identifier": "{}", "pxWid": 32, "pxHei": 16, {} "layerInstances": [{}]}})", name, more,
                           layers);
    }
    void WriteProject(std::string_view levels, std::string_view layerTypes = "", std::string_view more = "") {
        folder.Write("w.ldtk",
                     fmt::format(R"({{"jsonVersion": "1.5.3", "defaultGridSize": 8, {} "defs": {{"layers": [{}],
            "tilesets": [{{"uid": 9, "relPath": "t.png", "pxWid": 20, "pxHei": 20, "tileGridSize": 8, "spacing": 2,
            "padding": 1, "enumTags": [{{"enumValueId": "Solid", "tileIds": [3]}}]}}]}}, "levels": [
            {}]}})",
                                 more, layerTypes, levels));
    }
    void Show(std::string_view level = "") {
        PlayScene(fmt::format("<Node Name='Map'><TileMap Source='w.ldtk' Level='{}'/></Node>", level));
    }
    std::string ProblemsOf(std::string_view level = "") {
        diagnostics = {};
        library.Reload({"w.ldtk"});
        const std::string scene = fmt::format("s{}.xml", scenes++);
        folder.Write(scene, fmt::format("<Scene><Node><TileMap Source='w.ldtk' Level='{}'/></Node></Scene>", level));
        library.TryGet(scene, &ReadSceneFile);
        return diagnostics.Text();
    }
    // Each quad's box in the level's pixels, its source and its alpha.
    std::vector<std::string> Drawn(Vec2 camera = {2, 1}) {
        std::vector<std::string> all;
        for (const DrawQuad& quad : Draw(camera).quads) {
            const Bounds box = QuadBounds(quad.transform);
            all.push_back(fmt::format("{} {} {} {} < {} {} {} {} {}", box.min.x * 8, box.min.y * 8, box.max.x * 8,
                                      box.max.y * 8, quad.source.min.x, quad.source.min.y, quad.source.max.x,
                                      quad.source.max.y, quad.tint.a));
        }
        return all;
    }

    int scenes = 0;
};

TEST_F(LdtkTest, StacksAreDrawnInOrderAndCutAtTheLevelsEdge) {
    WriteProject(Level("A", Cells("Deco", "AutoLayer", R"("__tilesetDefUid": 9, "__opacity": 0.5, "__pxTotalOffsetX": 2,
        "autoLayerTiles": [{"px": [24, 8], "src": [11, 1], "t": 1, "f": 1}, {"px": [0, 0], "src": [11, 11], "t": 3},
                           {"px": [1, 0], "src": [1, 1], "t": 0, "f": 2, "a": 0.5}])")));
    Show("A");
    EXPECT_THAT(Drawn(),
                ElementsAre("26 8 32 16 < 19 1 13 9 0.5", "2 0 10 8 < 11 11 19 19 0.5", "3 0 11 8 < 1 9 9 1 0.25"));
    EXPECT_EQ(Tiles().TileCount(world, "Deco"), 2);
    EXPECT_EQ(Tiles().GetTile(world, "Deco", 0, 0), 4) << "the solid tile of the stack";
    EXPECT_EQ(Tiles().GetFlips(world, "Deco", {3, 1}), 1);
    ASSERT_EQ(Shapes().size(), 1U);
    EXPECT_EQ(Shapes()[0].convex.WorldBounds(), (Bounds{{0.25F, 0}, {1.25F, 1}}));

    EXPECT_EQ(CountAllocations([&] { Tiles().SetTile(world, "Deco", 0, 0, 3); }), 0U);
    EXPECT_THAT(Drawn(), ElementsAre("26 8 32 16 < 19 1 13 9 0.5", "2 0 10 8 < 1 11 9 19 0.5"));
    EXPECT_THAT(Shapes(), testing::IsEmpty());
    EXPECT_THAT(ErrorOf([&] { Tiles().SetTile(world, "Deco", 0, 0, 5); }), HasSubstr("'Deco' takes 0 to 4, not 5"));
}

TEST_F(LdtkTest, ValuesAreSolidUnlessTheirNamesSayOtherwise) {
    WriteProject(Level("A", Walls("1,2,3,4, 5,6,0,0") + "," +
                                Cells("Bg_walls", "IntGrid", R"("layerDefUid": 2, "intGridCsv": [1, 1])", 16)),
                 R"({"uid": 1, "intGridValuesGroups": [{"uid": 1, "identifier": "Hazards"}], "intGridValues": [
                 {"value": 2, "identifier": "DeepWater"}, {"value": 3, "identifier": "one_way"}, {"value": 4, "groupUid": 1},
                 {"value": 5, "groupUid": 1, "identifier": "solid_lava"}, {"value": 6, "identifier": "stairs"}]})");
    Show("A");
    std::vector<std::string> solid;
    for (const WorldShape& shape : Shapes()) {
        const Vec2 cell = shape.convex.WorldBounds().min;
        solid.push_back(fmt::format("{}{}", Tiles().GetTileAt(world, "Walls", cell), shape.oneWayUp.y < 0 ? "^" : ""));
    }
    EXPECT_THAT(solid, ElementsAre("1", "3^", "5", "6"));
    EXPECT_EQ(Tiles().CellClass(world, "Walls", {1, 0}), "DeepWater");
    EXPECT_EQ(Tiles().CellProperty(world, "Walls", {3, 0}, "group"), "Hazards");
    EXPECT_EQ(Tiles().WorldToCellOf(world, "Bg_walls", {3.5F, 1.5F}), (Vec2{1, 0}));
    EXPECT_EQ(Tiles().CellToWorldOf(world, "Bg_walls", {1, 0}), (Vec2{3, 1}));
}

TEST_F(LdtkTest, AFinerLayerCollidesAllOver) {
    const std::string values = fmt::format("{},1", fmt::join(std::vector(31, 0), ","));
    WriteProject(
        Level("A", Cells("Fine", "IntGrid", R"("intGridCsv": [)" + values + "]", 4) + "," + Walls("0,0,0,0,0,0,0,0")));
    Show("A");
    ASSERT_EQ(Shapes().size(), 1U);
    EXPECT_EQ(Shapes()[0].convex.WorldBounds(), (Bounds{{3.5F, 1.5F}, {4, 2}}));
}

TEST_F(LdtkTest, AWorldJoinsItsLevelsByLayerName) {
    WriteProject(Level("A", Walls(), R"("worldX": -32,)") + "," + Level("B", Walls(), R"("worldX": 4, "worldY": 16,)") +
                 "," + Level("C", Walls("0,2,0,0, 0,0,0,0"), R"("worldX": -32, "worldDepth": 1,)"));
    Show();
    EXPECT_EQ(Tiles().TileCount(world, "Walls"), 3);
    EXPECT_EQ(Tiles().GetTile(world, "Walls", -4, 0) + 10 * Tiles().GetTile(world, "Walls", -3, 0), 21);
    EXPECT_EQ(Tiles().CellToWorldOf(world, "Walls", {0, 2}), (Vec2{1, 2.5F})) << "B is off the grid";
    Tiles().SetTile(world, "Walls", 0, 2, 0);
    EXPECT_EQ(Shapes().size(), 2U);
    Tiles().SetLayerVisible(world, "Walls", false);
    EXPECT_THAT(Drawn(), testing::IsEmpty());
    world.Set(Tiles(), &TileMap::Level, Name("1"));
    EXPECT_EQ(Tiles().TileCount(world, "Walls"), 1);
}

TEST_F(LdtkTest, EachOfSeveralWorldsHasItsLayout) {
    const std::string two = Level("A", Walls(), R"("worldX": -1,)") + "," + Level("B", Walls());
    WriteProject("", "",
                 fmt::format(R"("worlds": [{{"identifier": "Up", "worldLayout": "LinearVertical", "levels": [{0}]}},
        {{"identifier": "Over", "worldLayout": "LinearHorizontal", "levels": [{0}]}}],)",
                             two));
    Show("Up");
    EXPECT_EQ(Tiles().LevelPosition(world, "B"), (Vec2{0, 2}));
    EXPECT_EQ(Tiles().Neighbour(world, "A", "s", 0), "B");
    world.Set(Tiles(), &TileMap::Level, Name("over/a"));
    EXPECT_EQ(Tiles().LevelAt(world, {5, 1}), "Over/B");
    EXPECT_THAT(ProblemsOf(), HasSubstr("warning: of its 2 worlds, only 'Up' is shown"));
}

TEST_F(LdtkTest, BackgroundsAndParallaxAreDrawnAsInLdtk) {
    const std::string far = Cells("Far", "Tiles", R"("layerDefUid": 4, "__tilesetDefUid": 9,
        "gridTiles": [{"px": [8, 8], "src": [1, 1], "t": 0}])");
    WriteProject(Level("A", far, R"("__bgColor": "#102030", "bgRelPath": "t.png", "bgPos": "Repeat", "bgPivotX": 1,
                 "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 2, 20, 16]},)"),
                 R"({"uid": 4, "parallaxFactorX": 0.5, "parallaxScaling": true})");
    Show("A");
    EXPECT_THAT(Drawn({4, 1}), ElementsAre(HasSubstr("0 0 32 16 <"), "0 0 12 16 < 8 2 20 18 1",
                                           "12 0 32 16 < 0 2 20 18 1", "20 4 24 8 < 1 1 9 9 1"));
}

TEST_F(LdtkTest, ASmallTileLiesAtItsLayersPivotAndIsFlippedWithinItsCell) {
    const std::string tiles = R"("layerDefUid": 4, "__tilesetDefUid": 9,
        "gridTiles": [{"px": [0, 0], "src": [1, 1], "t": 0}, {"px": [16, 0], "src": [1, 1], "t": 0, "f": 1}])";
    WriteProject(Level("A", Cells("Wide", "Tiles", tiles, 16) + "," + Walls("0,0,0,0, 0,0,0,0")),
                 R"({"uid": 4, "tilePivotX": 1, "tilePivotY": 0.5})");
    Show("A");
    EXPECT_THAT(Drawn(), ElementsAre("8 4 16 12 < 1 1 9 9 1", "16 4 24 12 < 9 1 1 9 1"));
}

TEST_F(LdtkTest, ALevelsOwnFileIsReloadedAndEditsStay) {
    WriteProject(
        R"({"identifier": "A", "pxWid": 32, "pxHei": 16, "layerInstances": null, "externalRelPath": "w/A.ldtkl"})");
    folder.Write("w/A.ldtkl", Level("A", Walls()));
    Show("A");
    Tiles().SetTile(world, "Walls", 3, 1, 1);
    folder.Write("w/A.ldtkl", Level("A", Walls("1,7,7,0, 0,0,0,0")));
    library.Reload({"w/A.ldtkl"});
    EXPECT_EQ(Shapes().size(), 4U);
    EXPECT_EQ(Tiles().GetTile(world, "Walls", 3, 1), 1);
    folder.Write("w/A.ldtkl", Level("A", Walls("1")));
    library.Reload({"w/A.ldtkl"});
    EXPECT_THAT(Problems(), AllOf(HasSubstr("w/A.ldtkl:1:"), HasSubstr("has 4 by 2 cells, but 1 values")));
    EXPECT_EQ(Shapes().size(), 4U);
    EXPECT_THAT(library.FilesUsed(), ElementsAre("s.xml", "w.ldtk", "w/A.ldtkl"));
}

TEST_F(LdtkTest, FaultsAndWhatIsNotKnownHaveTheirPlaces) {
    WriteProject(Level("Cave", Walls()));
    EXPECT_THAT(ProblemsOf("Cove"), AllOf(HasSubstr("s0.xml:1:"), HasSubstr("no level 'Cove'; did you mean 'Cave'?")));
    const std::vector<std::pair<std::string, std::string_view>> cases = {
        {Level("A", Walls("1,0,0,0,0,0,0,\"1\"")), "error: this value must be a number"},
        {Level("A", Walls("1,0,0,0,0,0,0,-1")), "error: this value must be from 0 to 10000, not -1"},
        {Level("A", R"({"__type": "Tiles", "__identifier": "T"})"), "error: this object needs '__gridSize'"},
        {Level("A", Walls(), R"("worldX": 99999999,)"), "error: this layer has cells past the limit"},
        {R"({"identifier": "A", "pxWid": 1, "pxHei": 1, "externalRelPath": "gone.ldtkl"})", "error: there is no file"},
        {Level("A", Cells("V", "Voxels", R"("seed": 1)")), "warning: the layer 'V' is left out"},
        {Level("A", "", R"("gravity": 2,)"), "warning: 'gravity' is not known"},
        {Level("A", "", R"("fieldInstances": [{"__identifier": "f", "__type": "Curve", "__value": 1}],)"),
         "warning: the field 'f' is left out"}};
    for (const auto& [level, message] : cases) {
        WriteProject(level);
        EXPECT_THAT(ProblemsOf(), AllOf(HasSubstr("w.ldtk:4:"), HasSubstr(message)));
    }
}

TEST_F(TileWorld, LayersOfOneNameAreCountedTogether) {
    const auto group = [](std::string_view name, std::string_view layers) {
        return fmt::format("<group name='{}'>{}</group>", name, layers);
    };
    Play(Layer("G", {"#."}) + Layer("G", {"##"}) + group("Back", Layer("T", {"#."}) + Layer("G", {"#."})) +
         group("Front", Layer("T", {"##"})));
    EXPECT_EQ(Tiles().TileCount(world, "G"), 3);
    EXPECT_EQ(Tiles().TileCount(world, "T"), 3);
    EXPECT_EQ(Tiles().TileCount(world, "Front/T"), 2);
    EXPECT_EQ(Tiles().GetTileAt(world, "G", {3e38F, -3e38F}), 0);
}

TEST_F(TileWorld, AnAddedLayerFollowsItsTilesetWhenThatIsSaved) {
    PlayScene("<Node Name='Map'><TileMap Source='t.tsx'/></Node>");
    Tiles().AddLayer(world, "Floor", false, 0);
    Tiles().FillTiles(world, "Floor", -1, 0, 3, 1, 1);
    EXPECT_THAT(Shapes(), testing::IsEmpty());
    Tiles().AddLayer(world, "Floor", true, 0);
    EXPECT_EQ(Shapes().size(), 3U);
    folder.Write("t.tsx", R"(<tileset tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png"/>
        <tile id="0" type="Ice"/><wangsets><wangset name="S"><wangcolor name="Ice"/>
        <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets></tileset>)");
    library.Reload({"t.tsx"});
    EXPECT_EQ(Tiles().CellClass(world, "Floor", {-1, 0}), "Ice");
    Tiles().FillTerrain(world, "Floor", 0, 2, 2, 2, "Ice");
    EXPECT_EQ(CountAllocations([&] { Tiles().SetTerrain(world, "Floor", 2, 2, "Ice"); }), 0U);
    EXPECT_EQ(Draw().quads.size(), 8U);
    EXPECT_THAT(ErrorOf([&] { Tiles().SetTerrain(world, "Floor", 0, 0, "Ise"); }), HasSubstr("did you mean 'Ice'?"));
    EXPECT_THAT(ErrorOf([&] { Tiles().AddLayer(world, "a/b", false, 0); }), HasSubstr("cannot name a layer"));
    EXPECT_THAT(ErrorOf([&] { Tiles().FillTiles(world, "Floor", 0, 0, INT32_MAX, INT32_MAX, 1); }), HasSubstr("limit"));
}

} // namespace
} // namespace pinion::test
