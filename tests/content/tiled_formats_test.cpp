// Tiled's JSON, its projects and worlds, and what is tolerated in its files.
#include "content/content_fixture.h"
#include "content/maps.h"
#include "content/tiled/map_nodes.h"
#include "content/tiled/tiled_map.h"

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TiledFormats : public ContentTest {
protected:
    TiledFormats() {
        WritePicture("t.tga", 32, 32);
        folder.Write("t.tsx", "<tileset tilewidth='16' tileheight='16'><image source='t.tga'/></tileset>");
    }

    // Only its header is read.
    void WritePicture(std::string_view path, char width, char height) {
        const std::array<char, 18> header = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, height, 0, 32, 0};
        folder.Write(path, std::string_view(header.data(), header.size()));
    }
    void WriteMap(std::string_view path, std::string_view body, std::string_view attributes = "") {
        folder.Write(path, fmt::format("<map width='2' height='1' tilewidth='16' tileheight='16' {}>{}</map>",
                                       attributes, body));
    }
    static std::string Ground(std::string_view cells, int first = 1) {
        return fmt::format(
            "<tileset firstgid='{}' source='t.tsx'/><layer name='G'><data encoding='csv'>{}</data></layer>", first,
            cells);
    }
    const TiledMap& Load(std::string_view path = "m.tmx") { return *library.Get(path, &ReadMap); }
    static uint32_t At(const TiledLayer& layer, Cell cell) {
        return EditedCells{layer.key, {layer.entries, layer.blocks}}.At(cell);
    }
};

TEST_F(TiledFormats, JsonIsKnownByItsContent) {
    folder.Write("sets/t.dat", R"({"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "..\/t.tga",
        "transparentcolor": "#ff00ff", "tileoffset": {"x": 1, "y": 2}, "tiles": [{"id": 1, "type": "Rock",
        "animation": [{"tileid": 2, "duration": 50}], "objectgroup": {"type": "objectgroup", "objects":
        [{"polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 0, "y": 8.0}]}]}}], "wangsets": [{"name": "W",
        "type": "corner", "colors": [{"name": "Sand", "color": "#ffff00"}],
        "wangtiles": [{"tileid": 0, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]})");
    folder.Write("o.tj", R"({"type": "template", "tileset": {"firstgid": 1, "source": "sets/t.dat"},
        "object": {"gid": 2, "name": "T", "opacity": 0.5}})");
    folder.Write("m.tmx", R"({"type": "map", "infinite": true, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "sets/t.dat"}], "layers": [{"type": "group", "name": "A", "layers": [
          {"type": "tilelayer", "name": "C", "mode": "screen", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1,
           "data": [0, 2147483650]}]},
          {"type": "tilelayer", "name": "B", "encoding": "base64", "compression": "", "chunks": [{"x": 0, "y": 0,
           "width": 1, "height": 1, "data": "AwAAAA=="}]}]},
          {"type": "objectgroup", "objects": [{"id": 1, "template": "o.tj", "x": 0, "y": 0},
           {"id": 2, "capsule": true, "ellipse": false, "width": 4, "height": 2}, {"id": 3, "text": {"text": "Hi"}}]}]})");
    const TiledMap& map = Load();
    EXPECT_EQ(diagnostics.Text(), "");
    EXPECT_EQ(At(map.Layer("A/C"), {-1, 0}), kFlipX | 2);
    EXPECT_EQ(map.Layer("C").blend, BlendMode::Screen);
    EXPECT_EQ(At(map.Layer("B"), {0, 0}), 3U);
    EXPECT_EQ(map.tiles[2].Drawn(), "t.tga|ff00ff|.png");
    EXPECT_EQ(map.tiles[2].offset, (Vec2{1, 2}));
    EXPECT_EQ(map.tiles[2].frames.at(0).number, 3U);
    EXPECT_EQ(map.tiles[2].shapes.size(), 1U);
    EXPECT_EQ(map.terrains.at(0).tiles.size(), 1U);
    EXPECT_EQ(map.FindObject(1)->className, "Rock");
    EXPECT_EQ(map.FindObject(1)->opacity, 0.5F);
    EXPECT_EQ(map.FindObject(2)->form, TiledObject::Form::Capsule);
    EXPECT_EQ(map.FindObject(3)->text.value_or(TiledText{}).text, "Hi");
}

TEST_F(TiledFormats, JsonFromBeforeTiled12IsRead) {
    folder.Write("m.json", R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [],
        "properties": {"Sky": "#80112233"}, "propertytypes": {"Sky": "color"}, "tilesets": [{"firstgid": 1,
        "tilewidth": 16, "tileheight": 16, "image": "t.tga", "tiles": {"1": {"type": "Ice"}},
        "tileproperties": {"1": {"Friction": 0}, "2": {"Solid": true}}}]})");
    const TiledMap& map = Load("m.json");
    EXPECT_EQ(map.properties.Text("Sky"), "#11223380");
    EXPECT_TRUE(map.tiles[2].className == "Ice" && map.tiles[2].surface.friction == 0.F);
    EXPECT_TRUE(map.tiles[3].surface.IsSolid());
}

TEST_F(TiledFormats, AWrongValueInJsonIsNamedWithItsLine) {
    int count = 0;
    const auto refusal = [&](std::string_view members) {
        const std::string path = fmt::format("{}.tmj", count++);
        folder.Write(path, fmt::format("{{\"tilewidth\": 8, \"tileheight\": 8,\n{}}}", members));
        return ErrorOf([&] { Load(path); });
    };
    EXPECT_THAT(refusal(R"("layers": 3)"), AllOf(HasSubstr("0.tmj:2:"), HasSubstr("layers must be a list")));
    EXPECT_THAT(refusal(R"("width": "wide")"), AllOf(HasSubstr("1.tmj:2:"), HasSubstr("'wide' is not a whole number")));
    EXPECT_THAT(refusal(R"("layers": [{"width": 2, "height": 1, "data": [0]}])"), HasSubstr("1 cells, where 2"));
    EXPECT_THAT(refusal(R"("orientation": "triangular")"), HasSubstr("'triangular' is not one of"));
}

TEST_F(TiledFormats, WhatIsNotKnownGetsAWarning) {
    WriteMap("m.tmx", R"(<layer mode="hue" glow="1"/><layer glow="2"/><soundlayer/><objectgroup><object><star/>
        <properties><property name="P" type="curve" value="1"/></properties></object></objectgroup>)");
    EXPECT_EQ(Load().objects.at(0).properties.Text("P"), "1");
    EXPECT_EQ(diagnostics.All().size(), 5U) << diagnostics.Text();
    EXPECT_THAT(diagnostics.Text(), AllOf(HasSubstr("'glow' has no effect"), HasSubstr("'soundlayer'"),
                                          HasSubstr("'star'"), HasSubstr("'hue'"), HasSubstr("'curve'")));
    folder.Write("m.tmj", R"({"tilewidth": 8, "tileheight": 8, "winds": [1], "layers": [{"type": "soundlayer"}]})");
    Load("m.tmj");
    EXPECT_EQ(diagnostics.All().size(), 7U) << diagnostics.Text();
    EXPECT_FALSE(diagnostics.HasErrors());
}

TEST_F(TiledFormats, ListsFillArraysAndCanBeReadByItem) {
    WritePrefab("prefabs/chest.xml", "<Node><Script Class='Chest'/></Node>");
    WriteMap("m.tmx", R"(<objectgroup><object id="1" name="C" type="Chest"><properties>
        <property name="Chest.Loot" type="list"><item type="int" value="3"/><item value="a, b"/></property>
        <property name="Chest.Keys" type="list"><item type="object" value="2"/></property>
        <property name="W" type="list"><item type="list"><item value="x"/></item>
          <item type="class"><properties><property name="Hp" value="7"/></properties></item></property>
        </properties></object><object id="2" name="K"/></objectgroup>)");
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("m.tmx")})),
              "/C Script(Class=Chest Loot=[3][a, b] Keys=[../K])\n/K\n");
    const TiledProperties& properties = Load().objects[0].properties;
    for (const auto& [name, text] : {std::pair("Chest.Loot[1]", "a, b"),
                                     {"W.Count", "2"},
                                     {"W[0][0]", "x"},
                                     {"W[1].Hp", "7"},
                                     {"W[2]", ""},
                                     {"W[", ""},
                                     {"W[]", ""}})
        EXPECT_EQ(properties.Text(name), text) << name;
}

TEST_F(TiledFormats, ClassesGiveTheirDefaultsAndReload) {
    WriteMap("maps/m.tmx", R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../t.tga"/>
        <tile id="0" type="Wall"><properties><property name="Box.Hp" value="2"/></properties></tile></tileset>
        <layer name="L" class="Wall"/><objectgroup><object id="1" gid="1"><properties>
        <property name="Box" type="class" propertytype="Stats"/></properties></object></objectgroup>)");
    EXPECT_FALSE(Load("maps/m.tmx").tiles[1].surface.IsSolid());
    folder.Write("other/o.tiled-project", R"({"propertyTypes": [{"name": "Wall", "members": []}]})");
    folder.Write("tools/g.tiled-project", R"({"folders": ["../maps"], "propertyTypes": [
        {"name": "Wall", "type": "class", "useAs": ["tile", "object"], "members": [
          {"name": "Solid", "type": "bool", "value": true},
          {"name": "Inner", "type": "class", "propertyType": "Stats", "value": {"Icon": "b.png"}}]},
        {"name": "Stats", "type": "class", "members": [{"name": "Hp", "type": "int", "value": 5},
          {"name": "Icon", "type": "file", "value": "a.png"},
          {"name": "Again", "type": "class", "propertyType": "Stats", "value": {}}]}]})");
    library.Reload({"other/o.tiled-project", "tools/g.tiled-project"});
    const TiledMap& map = Load("maps/m.tmx");
    EXPECT_TRUE(map.tiles[1].surface.IsSolid());
    EXPECT_FALSE(map.Layer("L").surface.IsSolid());
    for (const auto& [name, text] : {std::pair("Solid", "true"),
                                     {"Inner.Hp", "5"},
                                     {"Inner.Icon", "tools/b.png"},
                                     {"Box.Hp", "2"},
                                     {"Box.Icon", "tools/a.png"}})
        EXPECT_EQ(map.objects[0].properties.Text(name), text) << name;
    EXPECT_EQ(diagnostics.Text(), "");

    // A member that names no component is no fault, even on a prefab.
    WritePrefab("prefabs/stats.xml", "<Node Name='S'/>");
    WriteMap("maps/n.tmx", R"(<objectgroup><object type="Stats"><properties>
        <property name="P" type="class" propertytype="Stats"/></properties></object></objectgroup>)");
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("maps/n.tmx")})), "/S\n");
}

TEST_F(TiledFormats, ASheetIsCutAsItsPictureIsNow) {
    folder.Write("t.tsx", "<tileset tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
                          "<image source='t.tga' width='32' height='16'/></tileset>");
    WriteMap("m.tmx", Ground("1,4"));
    const TiledMap* first = &Load();
    EXPECT_EQ(first->tiles.at(4).source.min, (Vec2{16, 16}));
    library.Reload({"t.tga"});
    EXPECT_EQ(&Load(), first);
    WritePicture("t.tga", 64, 32);
    library.Reload({"t.tga"});
    EXPECT_EQ(Load().tiles.at(4).source.min, (Vec2{48, 0}));
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(TiledFormats, AFaultIsAnErrorOnlyInATileThatIsPlaced) {
    folder.Write("t.tsx", R"(<tileset><tile id="0"><image source="t.tga"/></tile><tile id="1"><image source="no.png"/>
        </tile><tile id="2" type="gone.xml"><image source="t.tga"/><animation><frame tileid="9"/></animation></tile></tileset>)");
    WriteMap("m.tmx", Ground("1,0") + "<tileset firstgid='9' source='no.tsx'/>");
    EXPECT_EQ(Load().tiles[1].size, (Vec2{32, 32}));
    EXPECT_EQ(diagnostics.All().size(), 4U) << diagnostics.Text();
    EXPECT_FALSE(diagnostics.HasErrors());
    WriteMap("missing.tmx", Ground("2,7"));
    EXPECT_EQ(Load("missing.tmx").layers[0].tileCount, 1);
    EXPECT_THAT(diagnostics.Text(), AllOf(HasSubstr("error: image: there is no file 'no.png'"),
                                          HasSubstr("error: no tileset has the tile 7, which is at (1, 0)")));
    WriteMap("broken.tmx", Ground("3,0"));
    EXPECT_THAT(ErrorOf([&] { Load("broken.tmx"); }), HasSubstr("t.tsx:2:"));
}

TEST_F(TiledFormats, AWorldJoinsTheLayersOfItsMaps) {
    const std::string objects = R"(<objectgroup name="O"><object id="1" name="A" x="4"><properties>
        <property name="Script.Next" type="object" value="2"/></properties></object><object id="2" name="B"/></objectgroup>)";
    WriteMap("a.tmx", Ground("1,2") + objects);
    WriteMap("m_1_-1.tmx", "<layer name='Back'/>" + Ground("13,0", 11) + objects);
    folder.Write("w.world", R"({"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0}], "patterns": [
        {"regexp": "m_(\\d+)_(-?\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 16, "offsetX": 16}]})");
    const TiledMap& world = Load("w.world");
    EXPECT_EQ(diagnostics.Text(), "");
    ASSERT_EQ(world.layers.size(), 3U);
    EXPECT_EQ(world.layers[0].name, "Back");
    EXPECT_EQ(world.tiles.size(), 5U);
    EXPECT_EQ(world.Layer("G").tileCount, 3);
    EXPECT_EQ(At(world.Layer("G"), {3, -1}), 3U);
    EXPECT_EQ(world.objects.at(0).position, (Vec2{52, -16}));
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("w.world")})),
              "/A Script(Next=../B_2)\n/B_2\n/A Script(Next=../B)\n/B\n");

    WriteMap("m_0_5.tmx", Ground("4,4"));
    library.Reload({"m_0_5.tmx"});
    EXPECT_EQ(At(Load("w.world").Layer("G"), {2, 5}), 4U);
}

TEST_F(TiledFormats, AWorldsMapKeepsItsPlaceOffTheGrid) {
    WriteMap("a.tmx", Ground("1,2"));
    WriteMap("i.tmx", Ground("1,2"), "orientation='isometric'");
    folder.Write("w.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "a.tmx", "x": 35, "y": 1},
        {"fileName": "i.tmx", "x": 100}, {"fileName": "gone.tmx"}]})");
    const TiledMap& world = Load("w.world");
    ASSERT_EQ(world.layers.size(), 3U);
    EXPECT_EQ(At(world.layers[0], {2, 0}), 1U);
    EXPECT_EQ(world.CornerOf(world.layers[0], {2, 0}), (Vec2{35, 1}));
    EXPECT_EQ(world.CornerOf(world.layers[2], {1, 0}), (Vec2{108, 8}));
    EXPECT_TRUE(world.layers[0].whole && world.layers[0].whole == world.layers[1].whole && !world.layers[2].whole);
    EXPECT_EQ(world.layers[2].path, "i/G");
    EXPECT_THAT(diagnostics.Text(), AllOf(HasSubstr("w.world:2:"), HasSubstr("there is no file 'gone.tmx'")));
}

TEST_F(TiledFormats, AWorldsMapsAreItsLevels) {
    WriteMap("a.tmx", Ground("1,2"));
    WriteMap("b.tmx", "<properties><property name='Song' value='x'/></properties>" + Ground("3,4"));
    folder.Write("w.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 32}]})");
    const TiledMap& level = Load("w.world#b");
    EXPECT_EQ(At(level.Layer("G"), {0, 0}), 3U);
    EXPECT_EQ(level.properties.Text("Song"), "x");
    EXPECT_EQ(level.levels.origin, (Vec2{32, 0}));
    EXPECT_EQ(level.levels.all->at(0).box, (Bounds{{}, {32, 16}}));
    EXPECT_EQ(level.levels.all->at(1).neighbours.at(0).direction, "w");
    const TiledLayer& inPlace = Load("w.world#@b").Layer("G");
    EXPECT_TRUE(At(inPlace, {2, 0}) == 3 && inPlace.tileCount == 2);
    EXPECT_THAT(ErrorOf([&] { Load("w.world#c"); }), HasSubstr("'w.world' has no level 'c'"));
}

TEST_F(TiledFormats, AClassInAnotherLetterCaseGetsAWarning) {
    folder.Write("g.tiled-project", R"({"objectTypesFile": "types.xml"})");
    folder.Write("types.xml",
                 "<objecttypes><objecttype name='Wall'><property name='Hp' default='4'/></objecttype></objecttypes>");
    WriteMap("m.tmx", "<objectgroup><object type='Wall'/><object type='wall'/></objectgroup>");
    EXPECT_EQ(Load().objects[0].properties.Text("Hp"), "4");
    EXPECT_EQ(Load().objects[1].properties.Text("Hp"), "");
    EXPECT_THAT(diagnostics.Text(), HasSubstr("warning: 'wall' does not have the members of the class 'Wall'"));
}

} // namespace
} // namespace pinion::test
