#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/health.h"
#include "view/camera_follow.h"
#include "view/sprite_renderer.h"
#include "view/tiles/tile_world.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

class MapObjects : public TileWorld {
protected:
    MapObjects() {
        folder.Write("prefabs/coin.xml", "<Prefab><Node Name='Coin'><SpriteRenderer Size='0.5 0.5'/></Node></Prefab>");
        folder.Write("things/lava_pit.xml",
                     "<Prefab><Node><KillZone2D/><Node Name='Glow'><Health/></Node></Node></Prefab>");
    }
    static std::string Objects(std::string_view objects, std::string_view attributes = "") {
        return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, objects);
    }
};

TEST_F(MapObjects, AClassMakesAPrefabAndPropertiesSetItsFields) {
    Play(Objects(
             R"(<object id="1" name="Pit" class="LavaPit" x="16" y="0" width="64" height="32" rotation="90"><properties>
            <property name="KillZone2D.Active" type="bool" value="false"/><property name="Node.Tag" value="Hot"/>
            <property name="Glow/Health.Team" type="int" value="4"/><property name="note" value="no field"/>
            <property name="SpriteRenderer.Tint" type="color" value="#00ff0000"/>
            <property name="CameraFollow2D.Target" type="object" value="3"/></properties></object>
          <object id="2" type="coin" x="32" y="48"><point/></object><object id="3" type="prefabs/coin.xml" y="48"/>)",
             "offsetx='16'"),
         "<Node Name='Camera'><CameraFollow2D Target='/Map/Pit'/></Node>");
    const NodeId pit = Node("Map/Pit");
    EXPECT_EQ(world.Position(pit), (Vec2{1, 2}));
    EXPECT_EQ(world.Pose(pit).rotation, 90);
    EXPECT_EQ(world.Info(pit).tag, "Hot");
    EXPECT_EQ(world.Get<KillZone2D>(pit)->Size, (Vec2{4, 2}));
    EXPECT_FALSE(world.Get<KillZone2D>(pit)->Active);
    EXPECT_EQ(world.Get<SpriteRenderer>(pit)->Tint, (Color{1, 0, 0, 0}));
    EXPECT_EQ(world.Get<Health>(Node("Map/Pit/Glow"))->Team, 4);
    EXPECT_EQ(world.Position(Node("Map/Coin")), (Vec2{3, 3}));
    EXPECT_EQ(world.Position(world.Get<CameraFollow2D>(pit)->Target), (Vec2{1, 3}));
    EXPECT_EQ(world.Get<CameraFollow2D>(Node("Camera"))->Target, pit);
    EXPECT_EQ(Tiles().ObjectProperty(world, pit, "Note"), "no field");
}

TEST_F(MapObjects, AnAreaCoversItsObjectWhateverThePrefabsScale) {
    folder.Write("prefabs/pool.xml", "<Prefab><Node Scale='2 -4'><KillZone2D/></Node></Prefab>");
    Play(Objects("<object name='Pool' type='pool' width='64' height='64'><ellipse/></object>"));
    const PlacedArea area = world.Get<KillZone2D>(Node("Map/Pool"))->Placed(world);
    EXPECT_EQ(area.shape, AreaShape::Circle);
    EXPECT_EQ(area.Box(), (Bounds{{0, 0}, {4, 4}}));
}

TEST_F(MapObjects, AWrongPropertyIsAnErrorInTheMap) {
    EXPECT_THROW(Play(Objects(R"(<object type="Coin"><properties><property name="SpriteRenderer.Tnt" value="1"/>
        <property name="Helth.Team" value="1"/></properties></object>)")),
                 Error);
    EXPECT_THAT(Problems(), HasSubstr("m.tmx:2:47: error: SpriteRenderer has no field 'Tnt'; did you mean 'Tint'?"));
    EXPECT_THAT(Problems(),
                HasSubstr("m.tmx:3:9: error: there is no component or script 'Helth'; did you mean 'Health'?"));
}

TEST_F(MapObjects, APrefabCannotBeInItsOwnMap) {
    folder.Write("prefabs/room.xml", "<Prefab><Node><TileMap Source='m.tmx'/></Node></Prefab>");
    EXPECT_THROW(Play(Objects("<object type='Room'/>")), Error);
    EXPECT_THAT(Problems(), HasSubstr("includes itself"));
}

TEST_F(MapObjects, ATileBecomesAPrefabUnderLaterLayers) {
    Play(Layer("Back", {"#o"}) + Layer("Front", {"..#"}));
    EXPECT_EQ(Tiles().TileCount(world, "Back"), 1);
    EXPECT_EQ(world.Position(Node("Map/Coin")), (Vec2{1.5F, 0.5F}));
    std::vector<float> lefts;
    for (const DrawRun& run : Draw().SortedRuns()) lefts.push_back(list.quads[run.first].transform.origin.x);
    EXPECT_THAT(lefts, testing::ElementsAre(0, 1.25F, 2));
}

TEST_F(MapObjects, OtherObjectsAreNamedNodes) {
    Play(Objects(R"(<object id="1" name="Path" type="Route" x="16" y="16"><polyline points="0,0 32,16"/></object>
                    <object id="2" name="Sign" x="0" y="0" width="32" height="16"><text>Hi</text></object>)") +
         Objects(R"(<properties><property name="Solid" value="true"/></properties>
                    <object id="3" name="Wall" width="32" height="16"/>
                    <object id="4" name="Ball" width="16" height="16"><ellipse/></object>)"));
    const NodeId path = Node("Map/Path");
    EXPECT_EQ(world.Info(path).tag, "Route");
    EXPECT_EQ(world.Get<Collider2D>(path), nullptr);
    EXPECT_EQ(Tiles().ObjectPointCount(world, path), 2);
    EXPECT_EQ(Tiles().ObjectPoint(world, path, 1), (Vec2{3, 2}));
    EXPECT_EQ(Tiles().ObjectSize(world, Node("Map/Sign")), (Vec2{2, 1}));
    EXPECT_EQ(list.TextOf(Draw().texts.at(0)), "Hi");
    EXPECT_EQ(ColliderBounds(world, Node("Map/Wall")), (Bounds{{0, 0}, {2, 1}}));
    EXPECT_EQ(world.Get<Collider2D>(Node("Map/Ball"))->Shape, ColliderShape::Circle);
    EXPECT_THAT(ErrorOf([&] { Tiles().ObjectSize(world, Node("Map")); }), HasSubstr("is not an object of"));
}

TEST_F(MapObjects, AFlippedTileObjectCollidesFlippedAndItsPictureFollowsItsNode) {
    Play(Objects("<object id='1' name='Ramp' gid='2147483650' x='0' y='32' width='32' height='32'/>"));
    const NodeId ramp = Node("Map/Ramp");
    int pieces = 0;
    EachColliderShape(world, ramp, [&](const Collider2D&, const Convex& shape) {
        pieces++;
        EXPECT_TRUE(Overlap(shape, Convex::Point({0.1F, 0.3F})));
        EXPECT_FALSE(Overlap(shape, Convex::Point({1.9F, 0.3F})));
    });
    EXPECT_EQ(pieces, 1);
    EXPECT_EQ(Draw().quads.at(0).transform, (Transform{{-2, 0}, {0, 2}, {2, 0}}));
    world.SetPosition(ramp, {5, 1});
    EXPECT_EQ(Draw().quads.at(0).transform.origin, (Vec2{6, 0}));
    world.Destroy(ramp);
    EXPECT_TRUE(Draw().quads.empty());
}

TEST_F(MapObjects, EditingTheMapChangesTheSceneAndKeepsKeys) {
    Play(Objects("<object id='1' type='Coin' y='16'/>"));
    WriteMap("m.tmx", Objects("<object id='2' type='Coin'/><object id='1' type='Coin' name='Renamed' y='32'/>"));
    const std::vector<PrefabChange> changes = library.Reload({"m.tmx"});
    ASSERT_EQ(changes.size(), 1U);
    ASSERT_EQ(changes[0].after->nodes.size(), 3U);
    EXPECT_EQ(changes[0].after->nodes[2].key, changes[0].before->nodes[1].key);
    EXPECT_EQ(changes[0].after->nodes[2].position, (Vec2{0, 2}));
}

TEST_F(MapObjects, AnInstanceCanChooseAnotherMap) {
    WriteMap("a.tmx", Objects("<object name='A'/>"));
    WriteMap("b.tmx", Objects("<object name='B' x='16'/>"));
    folder.Write("room.xml", "<Prefab><Node><TileMap Source='a.tmx'/></Node></Prefab>");
    PlayScene("<Node Name='Map' Prefab='room.xml'><TileMap Source='b.tmx' TileSize='3'/></Node>");
    EXPECT_FALSE(Node("Map/A"));
    EXPECT_EQ(world.Position(Node("Map/B")), (Vec2{3, 0}));
}

TEST_F(MapObjects, SettingSourceSwapsObjectsAndCanBeRewound) {
    WriteMap("b.tmx", Layer("G", {"##"}) + Objects("<object name='B' gid='1'/>"));
    Play(Layer("G", {"#"}) + Objects("<object name='A'/>"));
    Tiles().SetTile(world, "G", 1, 0, 0);
    Snapshot snapshot;
    world.Save(snapshot);
    EXPECT_THROW(world.Set(Tiles(), &TileMap::Source, Name("none.tmx")), Error);
    std::vector<uint64_t> hashes;
    for (int round = 0; round < 2; round++) {
        world.Restore(snapshot);
        EXPECT_TRUE(Node("Map/A"));
        world.Set(Tiles(), &TileMap::Source, Name(".\\b.tmx"));
        world.RunFrame();
        EXPECT_TRUE(!Node("Map/A") && Node("Map/B"));
        EXPECT_EQ(Draw().quads.size(), 3U);
        hashes.push_back(world.Hash());
    }
    EXPECT_EQ(hashes[0], hashes[1]);

    TileMap added;
    added.Source = Name("m.tmx");
    world.Add(world.CreateNode(Name("Other")), added);
    world.RunFrame();
    EXPECT_TRUE(Node("Other/A"));
    EXPECT_EQ(Problems(), "");
}

} // namespace
} // namespace pinion::test
