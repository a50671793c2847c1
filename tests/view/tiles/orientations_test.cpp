#include "contracts/physics_queries.h"
#include "physics/physics.h"
#include "support/allocations.h"
#include "view/tiles/tile_world.h"

namespace pinion::test {
namespace {

class MapOrientations : public TileWorld {
protected:
    /// Whether a tile or an object's collider has this point, in metres.
    bool IsSolidAt(Vec2 point) {
        bool found = false;
        const auto look = [&](const Convex& convex) { found = found || Overlap(convex, Convex::Point(point)); };
        for (const WorldShape& shape : Shapes({point, point})) look(shape.convex);
        for (const Collider2D& collider : world.All<Collider2D>())
            collider.EachShape(world.WorldTransform(collider.node), look);
        return found;
    }

    static constexpr const char* kSolidObjects =
        "<objectgroup><properties><property name='Solid' value='true'/></properties>";
    Physics physics{world};
};

TEST_F(MapOrientations, AnIsometricCellIsADiamond) {
    Play(Layer("G", {"#.", ".."}) + kSolidObjects + "<object name='R' x='16' y='16' width='16' height='16'/>" +
             "<object name='T' gid='1' x='32'/></objectgroup>",
         "", "orientation='isometric' width='2' height='2'");
    world.RunFrame();
    EXPECT_EQ(Tiles().CellToWorld(world, {0, 0}), (Vec2{1, 0.5F}));
    EXPECT_EQ(Tiles().WorldToCell(world, {0.6F, 0.9F}), (Vec2{0, 1}));
    EXPECT_TRUE(IsSolidAt({1, 0.1F}) && IsSolidAt({0.6F, 0.5F}));
    EXPECT_FALSE(IsSolidAt({0.6F, 0.1F}) || IsSolidAt({0.6F, 0.9F}));
    EXPECT_EQ(world.WorldPosition(Node("Map/R")), (Vec2{1, 1.5F}));
    EXPECT_TRUE(IsSolidAt({1, 1.9F}) && !IsSolidAt({0.6F, 1.9F}));
    EXPECT_EQ(world.WorldPosition(Node("Map/T")), (Vec2{2, 0.5F}));
    Draw();
    EXPECT_EQ(CountAllocations([&] { Draw(); }), 0U);
}

TEST_F(MapOrientations, AnIsometricTilesetsShapesLieOnItsCell) {
    folder.Write("t.tsx", R"(<tileset tilewidth="16" tileheight="32" tilecount="1" columns="1"><image source="t.png"/>
        <grid orientation="isometric" width="16" height="16"/>
        <tile id="0"><objectgroup><object width="16" height="8"/></objectgroup></tile></tileset>)");
    Play(Layer("G", {"#"}), "", "orientation='isometric' width='1' height='1'");
    EXPECT_EQ(Shapes().at(0).convex.WorldBounds(), (Bounds{{0.25F, 0}, {1, 0.75F}}));
}

TEST_F(MapOrientations, HexagonalTilesTurnBySixths) {
    Play(Layer("G", {"..", ".#"}), "", "orientation='hexagonal' hexsidelength='8' width='2' height='2'");
    EXPECT_EQ(Tiles().CellToWorld(world, {1, 1}), (Vec2{2, 1.25F}));
    EXPECT_TRUE(IsSolidAt({1.55F, 1.05F}) && !IsSolidAt({1.55F, 0.8F}));
    Tiles().SetTile(world, "G", 1, 1, 1, 8);
    EXPECT_EQ(Tiles().GetFlips(world, "G", {1, 1}), 8);
    EXPECT_NEAR(Draw().quads.at(0).transform.Rotation(), 120, 1e-3F);
}

TEST_F(MapOrientations, CapsulesAndSloppyPolygonsCollide) {
    Play(std::string(kSolidObjects) + R"(<object width="64" height="32"><capsule/></object>
        <object x="80"><polygon points="0,0 32,32 32,0 0,32"/></object>
        <object y="48"><polygon points="0,0 16,0 32,0"/></object><object><polygon points="1,1"/></object></objectgroup>)");
    world.RunFrame();
    EXPECT_TRUE(IsSolidAt({1, 0.05F}) && IsSolidAt({0.05F, 1}) && !IsSolidAt({0.1F, 0.1F}));
    EXPECT_TRUE(IsSolidAt({5.2F, 0.7F}) && IsSolidAt({6.8F, 1.3F}) && !IsSolidAt({6, 0.3F}));
    EXPECT_EQ(Problems(), "");
}

TEST_F(MapOrientations, ALayerBlendsAndAnObjectFades) {
    Play("<objectgroup opacity='0.5' mode='add'><object gid='1' y='16' opacity='0.5'/></objectgroup>");
    const DrawQuad quad = Draw().quads.at(0);
    EXPECT_EQ(quad.tint.a, 0.25F);
    EXPECT_EQ(list.materials[quad.material].blend, BlendMode::Add);
}

TEST_F(MapOrientations, AThinImageRepeatsAcrossTheView) {
    Play("<imagelayer repeatx='1'><image source='t.png' width='1' height='16'/></imagelayer>");
    ASSERT_EQ(Draw().quads.size(), 1U);
    EXPECT_GE(QuadBounds(list.quads[0].transform).Size().x, 20);
    EXPECT_TRUE(list.materials[list.quads[0].material].repeats);
}

TEST_F(MapOrientations, FramesAndOffsetsFollowTheTilesSize) {
    folder.Write("t.tsx", R"(<tileset><tileoffset y="8"/><tile id="0"><image source="t.png" width="16" height="16"/>
        <animation><frame tileid="1" duration="9"/></animation></tile>
        <tile id="1"><image source="t.png" width="32" height="32"/></tile></tileset>)");
    Play(Layer("G", {"#"}));
    EXPECT_EQ(QuadBounds(Draw().quads.at(0).transform), (Bounds{{0, 0.25F}, {1, 1.25F}}));
}

} // namespace
} // namespace pinion::test
