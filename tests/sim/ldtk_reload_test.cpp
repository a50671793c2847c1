#include "sim/played_project.h"
#include "view/tiles/tile_map.h"

namespace pinion::test {
namespace {

using LdtkReload = PlayedProject;

constexpr std::string_view kTwoLdtkLevels = R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [
    {"identifier": "A", "pxWid": 16, "pxHei": 16, "layerInstances": [
        {"__identifier": "E", "__type": "Entities", "__gridSize": 16, "__cWid": 1, "__cHei": 1, "entityInstances": [
            {"__identifier": "Bat", "iid": "a", "px": [16, 0],
             "fieldInstances": [{"__identifier": "speed", "__type": "Int", "__value": 3}]}]}]},
    {"identifier": "B", "pxWid": 16, "pxHei": 16, "layerInstances": [
        {"__identifier": "E", "__type": "Entities", "__gridSize": 16, "__cWid": 1, "__cHei": 1, "entityInstances": [
            {"__identifier": "Mark", "iid": "b", "px": [0, 0]}]}]}]})";

TEST_F(LdtkReload, AnEntityFollowsItsFileAndKeepsItsState) {
    folder.Write("w.ldtk", kTwoLdtkLevels);
    folder.Write("prefabs/bat.xml", R"(<Prefab><Node><Script Class="Bat"/></Node></Prefab>)");
    const std::string nodes = R"(<Node Name="Map"><TileMap Source="w.ldtk" Level="A"/></Node>)";
    Start("class Bat : Script { [Export] int Speed; int age; void Update(float dt) { print(Speed + ':' + ++age); } }",
          nodes);
    Step();
    Save(Edited(Edited(kTwoLdtkLevels, "\"__value\": 3", "\"__value\": 4"), "[16, 0]", "[32, 0]"), "w.ldtk");
    Step();
    EXPECT_EQ(Printed(), "3:1 4:2");
    EXPECT_EQ(TheWorld().WorldTransform(Find("Map/Bat")).origin, (Vec2{2, 0}));

    SaveNodes(Edited(nodes, "\"A\"", "\"B\""));
    Step(2);
    EXPECT_FALSE(Find("Map/Bat"));
    EXPECT_TRUE(Find("Map/Mark"));
    EXPECT_FALSE(TheWorld().NextSibling(TheWorld().FirstChild(Find("Map"))));
    EXPECT_EQ(Problems(), "");
}

TEST_F(LdtkReload, ARoomThatAScriptChoseFollowsItsFileAndGetsNothingOfAnother) {
    folder.Write("w.ldtk", kTwoLdtkLevels);
    Start("class Main : Script { void Ready() { node.Get<TileMap>().Level = \"B\"; } }",
          R"(<Node Name="Map"><TileMap Source="w.ldtk" Level="A"/><Script Class="Main"/></Node>)");
    Step(2);
    const NodeId mark = Find("Map/Mark");
    ASSERT_TRUE(mark);
    const std::string edited = Edited(Edited(kTwoLdtkLevels, R"("px": [0, 0]})",
                                             R"("px": [48, 0]}, {"__identifier": "Gem", "iid": "g", "px": [0, 0]})"),
                                      R"({"__identifier": "Bat")",
                                      R"({"__identifier": "Owl", "iid": "o", "px": [0, 0]}, {"__identifier": "Bat")");
    Save(edited, "w.ldtk");
    Step();
    ASSERT_EQ(Find("Map/Mark"), mark);
    EXPECT_EQ(TheWorld().WorldTransform(mark).origin, (Vec2{3, 0}));
    EXPECT_TRUE(Find("Map/Gem"));
    EXPECT_FALSE(Find("Map/Owl"));

    Save(kTwoLdtkLevels, "w.ldtk");
    Step();
    EXPECT_EQ(Find("Map/Mark"), mark);
    EXPECT_FALSE(Find("Map/Gem"));
    EXPECT_EQ(Problems(), "");
}

TEST_F(LdtkReload, AnEditToReadyPaintsTheRunningMap) {
    folder.Write("t.png", "");
    folder.Write("t.tsx", R"(<tileset tilewidth="1" tileheight="1" tilecount="1" columns="1"><image source="t.png"/>
        <wangsets><wangset name="Rock"><wangcolor/><wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets>
        </tileset>)");
    const std::string code = R"(class Main : Script { void Ready() { TileMap@ map = node.Get<TileMap>();
        map.AddLayer("A"); map.FillTerrain("A", 0, 0, 2, 2, "Rock"); /*more*/ } })";
    Start(code, R"(<Node Name="Map"><TileMap Source="t.tsx"/><Script Class="Main"/></Node>)");
    Step(2);
    Save(Edited(code, "/*more*/", R"(map.AddLayer("B"); map.FillTerrain("B", 0, 0, 3, 1, "Rock");)"));
    Step();
    const TileMap& tiles = *TheWorld().Get<TileMap>(Find("Map"));
    EXPECT_EQ(tiles.TileCount(TheWorld(), "A"), 4);
    EXPECT_EQ(tiles.TileCount(TheWorld(), "B"), 3);
    EXPECT_EQ(Problems(), "");
}

} // namespace
} // namespace pinion::test
