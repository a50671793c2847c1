#include "content/content_fixture.h"
#include "content/tiled/map_nodes.h"
#include "content/tiled/tiled_map.h"
#include "core/random.h"
#include "support/shared_maps.h"

#include <zlib.h>
#include <zstd.h>

#include <map>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kPlainTileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="400"
    columns="20"><image source="t.png"/></tileset>)";

std::string Base64Of(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t i = 0; i < bytes.size(); i += 3) {
        uint32_t bits = 0;
        for (size_t j = i; j < i + 3; j++) bits = bits << 8U | (j < bytes.size() ? static_cast<uint8_t>(bytes[j]) : 0U);
        for (size_t j = 0; j < 4; j++) text += i + j <= bytes.size() ? kDigits[bits >> (18 - 6 * j) & 63U] : '=';
    }
    return text;
}

std::string Packed(std::string bytes, std::string_view compression) {
    if (compression.empty()) return bytes;
    std::string packed(bytes.size() + 100, '\0');
    if (compression == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
        return packed;
    }
    z_stream stream{reinterpret_cast<Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()), 0,
                    reinterpret_cast<Bytef*>(packed.data()), static_cast<uInt>(packed.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    packed.resize(stream.total_out);
    return packed;
}

std::string Base64Layer(std::string_view packed, std::string_view compression) {
    return fmt::format("<layer name='L'><data encoding='base64' compression='{}'>\r\n {}\r\n</data></layer>",
                       compression, Base64Of(packed));
}

std::vector<std::string> CellsIn(const TiledLayer& layer) {
    std::vector<std::string> cells;
    EditedCells{layer.key, {layer.entries, layer.blocks}}.Each(
        kAllCells, [&](Cell cell, uint32_t gid) { cells.push_back(fmt::format("{},{}={:x}", cell.x, cell.y, gid)); });
    return cells;
}

class TiledReading : public ContentTest {
protected:
    TiledReading() { folder.Write("t.png", ""); }

    const TiledMap& Map(std::string_view body, std::string_view attributes = "width='3' height='2'",
                        std::string_view tileset = kPlainTileset) {
        const std::string path = fmt::format("m{}.tmx", count_++);
        folder.Write(path, fmt::format("<map tilewidth='16' tileheight='16' {}>{}{}</map>", attributes, tileset, body));
        return *library.Get(path, &ReadTiledMap);
    }
    std::string Refusal(std::string_view body, std::string_view attributes = "width='3' height='2'") {
        return ErrorOf([&] { Map(body, attributes); });
    }

private:
    int count_ = 0;
};

TEST_F(TiledReading, AllSixEncodingsGiveTheSameTiles) {
    const std::array<uint32_t, 6> gids = {1, 0, 300, kFlipX | kFlipDiagonal | 7, 0, 400};
    std::string csv;
    std::string elements;
    for (const uint32_t gid : gids) {
        csv += fmt::format("{}{}", csv.empty() ? "" : ",\n", gid);
        elements += gid == 0 ? "<tile/>" : fmt::format("<tile gid='{}'/>", gid);
    }
    std::vector<std::string> layers = {"<layer name='L'><data encoding='csv'>" + csv + "</data></layer>",
                                       "<layer name='L'><data>" + elements + "</data></layer>"};
    for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
        layers.push_back(
            Base64Layer(Packed({reinterpret_cast<const char*>(gids.data()), sizeof gids}, compression), compression));
    }
    for (const std::string& layer : layers) {
        EXPECT_THAT(CellsIn(Map(layer).Layer("L")), ElementsAre("0,0=1", "2,0=12c", "0,1=a0000007", "2,1=190"))
            << layer;
    }
}

TEST_F(TiledReading, InfiniteMapsKeepTheirCoordinates) {
    const TiledMap& map = Map(R"(<layer name="L"><data encoding="csv">
        <chunk x="900000" y="900000" width="1" height="1">3</chunk>
        <chunk x="0" y="-16" width="2" height="1">1,0</chunk><chunk x="-9" y="-16" width="2" height="1">0,2</chunk>
        </data></layer>)",
                              "infinite='1'");
    EXPECT_THAT(CellsIn(map.layers[0]), ElementsAre("-8,-16=2", "0,-16=1", "900000,900000=3"));
    EXPECT_EQ(map.layers[0].blocks.size(), 3U);
}

TEST_F(TiledReading, FlagsAreNotPartOfATilesNumber) {
    const TiledMap& map = Map("<objectgroup><object gid='2147483987' x='16' y='32'/></objectgroup>");
    const TiledObject& object = map.objects[0];
    EXPECT_EQ(map.TileOf(object.gid), &map.tiles[1 + 338]);
    EXPECT_EQ(FlipOf(object.gid), (Transform{{-1, 0}, {0, 1}, {}}));
    EXPECT_EQ(object.position, (Vec2{24, 24}));
}

TEST_F(TiledReading, PathsAreRelativeToTheFileThatHasThem) {
    folder.Write("sets/img/t.png", "");
    folder.Write("sets/t.tsx", R"(<tileset tilewidth="8" tileheight="8" margin="1" spacing="2">
        <image source="img/t.png" width="30" height="20"/></tileset>)");
    folder.Write("sets/o.tx", R"(<template><tileset firstgid="1" source="t.tsx"/><object name="T" gid="1073741829">
        <properties><property name="A" value="1"/><property name="F" type="file" value="img/t.png"/></properties>
        </object></template>)");
    folder.Write("maps/a.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="11" source="..\sets\t.tsx"/><objectgroup><object id="4" template="../sets/o.tx">
        <properties><property name="A" value="2"/></properties></object></objectgroup></map>)");
    const auto map = library.Get("maps/a.tmx", &ReadTiledMap);
    const TiledObject& object = *map->FindObject(4);
    EXPECT_EQ(object.gid, kFlipY | 15);
    EXPECT_EQ(object.name, "T");
    EXPECT_EQ(object.properties.Find("a")->value, "2");
    EXPECT_EQ(object.properties.Find("F")->value, "sets/img/t.png");
    EXPECT_EQ(map->TileOf(15)->texture, "sets/img/t.png");
    EXPECT_EQ(map->TileOf(15)->source, (Bounds{{11, 11}, {19, 19}}));
    EXPECT_EQ(map->TileOf(17), nullptr);
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(TiledReading, GroupsFoldIntoTheirLayers) {
    const TiledMap& map =
        Map(R"(<group name="G" offsetx="1" opacity="0.5" parallaxx="0.5" tintcolor="#ff0000" visible="0">
        <properties><property name="solid" value="true"/><property name="Note">a
b</property><property name="C" type="color" value="#80112233"/>
        <property name="Box" type="class"><properties><property name="Text" value="x"/></properties></property></properties>
        <imagelayer name="I" offsetx="2" offsety="3" opacity="0.5" parallaxx="0.5"><image source="t.png"/></imagelayer></group>)");
    const TiledLayer& layer = map.Layer("g/i");
    EXPECT_EQ(layer.offset, (Vec2{3, 3}));
    EXPECT_EQ(layer.parallax, (Vec2{0.25F, 1}));
    EXPECT_EQ(layer.tint, (Color{1, 0, 0, 0.25F}));
    EXPECT_TRUE(!layer.visible && layer.surface.IsSolid());
    EXPECT_EQ(layer.properties.Find("Note")->value, "a\nb");
    EXPECT_EQ(layer.properties.Find("C")->value, "#11223380");
    EXPECT_EQ(layer.properties.Find("Box.Text")->value, "x");
    EXPECT_THAT(ErrorOf([&] { map.Layer("J"); }), HasSubstr("did you mean 'I'?"));
}

TEST_F(TiledReading, RefusesWhatItCannotRead) {
    const auto csv = [](std::string_view text) {
        return fmt::format("<layer><data encoding='csv'>{}</data></layer>", text);
    };
    EXPECT_THAT(Refusal("", "orientation='oblique' skewx='16' skewy='16'"), HasSubstr("leaves its cells no area"));
    EXPECT_THAT(Refusal(csv("1,2,3")), HasSubstr(".tmx:2:58: error: the tile data has 3 cells, where 6 are needed"));
    EXPECT_THAT(Refusal(csv("1,2,3,4,5,x")), HasSubstr("'x' is not a whole number"));
    EXPECT_THAT(Refusal(csv(""), "width='100000' height='100000'"), HasSubstr("limit of 32000000"));
    EXPECT_THAT(Refusal(csv("1"), "infinite='1'"), HasSubstr("<chunk>"));
    EXPECT_THAT(Refusal("<layer><data encoding='base64'>AA*A</data></layer>"), HasSubstr("not base64"));
    EXPECT_THAT(Refusal(Base64Layer("", "lzma")), HasSubstr("'lzma' is not one of"));
    EXPECT_THAT(Refusal("<tileset firstgid='401' source='none.tsx'/>" + csv("1,2,3,4,5,401")),
                HasSubstr(":2:75: error: there is no file 'none.tsx'"));
    EXPECT_THAT(Refusal("<tileset firstgid='401' source='../x.tsx'/>"), HasSubstr("outside the project"));
    EXPECT_THAT(Refusal("<objectgroup><object x='1,5'/></objectgroup>"), HasSubstr("decimal comma"));
    EXPECT_THAT(Refusal("<objectgroup><object type='gone.xml'/></objectgroup>"), HasSubstr("no file 'gone.xml'"));
    for (const char* compression : {"zlib", "gzip", "zstd"}) {
        const std::string good = Packed(std::string(24, '\0'), compression);
        EXPECT_THAT(Refusal(Base64Layer(good.substr(0, good.size() - 2), compression)), HasSubstr("damaged"));
        EXPECT_THAT(Refusal(Base64Layer(Packed(std::string(1 << 20, '\0'), compression), compression)),
                    HasSubstr("unpacks to more than its 6 cells"));
    }
}

TEST_F(TiledReading, ObjectsSetAScriptsExportsByItsClass) {
    WritePrefab("prefabs/door.xml", "<Node><Script Class='A' Size='1 1'/><Script Class='B'/></Node>");
    Map(R"(<objectgroup><object name="D" type="Door" width="32" height="48"><properties><property name="B.Speed" value="2"/>
        <property name="Script.Key" value="red"/></properties></object></objectgroup>)");
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("m0.tmx")})),
              "/D Script(Class=A Size=2 3 Key=red) Script(Class=B Speed=2)\n");
}

TEST_F(TiledReading, AnExportMayComeBeforeThePropertyThatAddsItsScript) {
    WritePrefab("prefabs/door.xml", "<Node/>");
    Map(R"(<objectgroup><object name="D" type="Door"><properties><property name="Guard.Speed" value="2"/>
        <property name="Script.Class" value="Guard"/></properties></object></objectgroup>)");
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("m0.tmx")})), "/D Script(Class=Guard Speed=2)\n");
}

TEST_F(TiledReading, AnOutlineCoversItsObjectWhateverThePrefabsScale) {
    WritePrefab("prefabs/pit.xml", "<Node Scale='2 4'><Box/></Node>");
    Map(R"(<objectgroup><object name="P" type="Pit"><polygon points="0,0 32,0 32,64"/></object></objectgroup>)");
    EXPECT_THAT(Outline(ReadMapObjects(library, {Name("m0.tmx")})), HasSubstr("Points=0 0, 1 0, 1 1"));
}

TEST_F(TiledReading, APolylineIsThePathOfAScriptThatHasPoints) {
    WritePrefab("prefabs/lift.xml", "<Node><Box/><Script Class='B'><Points><Item>9 9</Item></Points></Script></Node>");
    Map(R"(<objectgroup><object name="L" type="Lift"><polyline points="0,0 32,0 0,0"/></object>
        <object name="M" type="Lift"><polyline points="16,0 0,-48"/></object><object name="N" type="Lift"/></objectgroup>)");
    EXPECT_EQ(Outline(ReadMapObjects(library, {Name("m0.tmx")})), "/L Box() Script(Class=B Points=[2 0][0 0])\n"
                                                                  "/M Box() Script(Class=B Points=[1 0][0 -3])\n"
                                                                  "/N Box() Script(Class=B Points=[9 9])\n");
}

TEST(TileBlocksTest, VisitsWhatAPlainGridWould) {
    Random random(5);
    struct Side {
        std::vector<BlockEntry> entries;
        std::vector<TileBlock> blocks;
    };
    std::array<Side, 2> sides;
    std::map<std::pair<int, int>, uint32_t> plain;
    for (size_t i = 0; i < 300; i++) {
        const bool isEdit = i >= 150;
        Side& side = sides[isEdit ? 1 : 0];
        const Cell cell{random.Int(-60, 60), random.Int(-60, 60)};
        const auto layer = static_cast<uint32_t>(isEdit ? random.Int(6, 8) : 7);
        const uint64_t place = BlockPlace(layer, cell);
        auto entry = std::ranges::lower_bound(side.entries, place, {}, &BlockEntry::place);
        if (entry == side.entries.end() || entry->place != place) {
            entry = side.entries.insert(entry, {place, side.blocks.size()});
            side.blocks.emplace_back().fill(isEdit ? kUnedited : 0);
        }
        const uint32_t gid = side.blocks[entry->slot][IndexInBlock(cell)] = static_cast<uint32_t>(random.Int(0, 3));
        if (layer == 7) plain[{cell.y, cell.x}] = gid;
    }
    const EditedCells cells{7, {sides[0].entries, sides[0].blocks}, {sides[1].entries, sides[1].blocks}};
    for (int round = 0; round < 300; round++) {
        const CellRange range{{random.Int(-70, 30), random.Int(-70, 30)}, {random.Int(-30, 70), random.Int(-30, 70)}};
        std::vector<std::tuple<int, int, uint32_t>> expected;
        std::vector<std::tuple<int, int, uint32_t>> visited;
        for (const auto& [at, gid] : plain) {
            if (gid != 0 && range.Contains({at.second, at.first})) expected.emplace_back(at.second, at.first, gid);
        }
        cells.Each(range, [&](Cell cell, uint32_t gid) { visited.emplace_back(cell.x, cell.y, gid); });
        ASSERT_EQ(visited, expected);
    }
    for (const auto& [at, gid] : plain) EXPECT_EQ(cells.At({at.second, at.first}), gid);
}

TEST(RealMaps, HaveTheirKnownCounts) {
    if (SharedMaps().empty()) GTEST_SKIP() << "the real maps are absent; set PINION_SHARED";
    Diagnostics diagnostics;
    Library library(Folder(SharedMaps()), ContentTestTypes(), diagnostics);
    using Form = TiledObject::Form;

    const auto ortho = library.Get("ortho/Ortho.tmx", &ReadTiledMap);
    EXPECT_EQ(std::pair(ortho->cells.max.x + 1, ortho->cells.max.y + 1), std::pair(38, 27));
    EXPECT_EQ(ortho->Layer("Occludees").tileCount, 459);
    EXPECT_EQ(ortho->Layer("Occluders").tileCount, 146);
    int flipped = 0;
    for (const TiledLayer& layer : ortho->layers) {
        for (const TileBlock& block : layer.blocks) {
            for (const uint32_t gid : block) flipped += gid > kTileNumberMask ? 1 : 0;
        }
    }
    EXPECT_EQ(flipped, 4);
    EXPECT_EQ(ortho->objects.size(), 165U);
    EXPECT_EQ(std::ranges::count(ortho->objects, Form::Polyline, &TiledObject::form), 62);
    EXPECT_EQ(std::ranges::count(ortho->objects, Form::Polygon, &TiledObject::form), 8);

    const auto forest = library.Get("forest/forest.tmx", &ReadTiledMap);
    EXPECT_EQ(std::pair(forest->cells.max.x + 1, forest->cells.max.y + 1), std::pair(40, 16));
    EXPECT_EQ(forest->Layer("platforms").tileCount, 22);
    EXPECT_EQ(forest->objects.size(), 13U);
    EXPECT_EQ(std::ranges::count_if(forest->tiles, [](const TiledTile& tile) { return !tile.frames.empty(); }), 1);

    const auto knight = library.Get("sticker-knight/map/sandbox.tmx", &ReadTiledMap);
    const auto count = [&](auto test) { return std::ranges::count_if(knight->objects, test); };
    EXPECT_EQ(knight->objects.size(), 114U);
    EXPECT_EQ(count([](auto& each) { return each.name == "hero" || each.name == "block" || each.className == "coin"; }),
              9);
    EXPECT_EQ(count([](auto& each) { return each.gid > kTileNumberMask; }), 13);
    EXPECT_EQ(count([](auto& each) { return each.rotation != 0; }), 8);
    EXPECT_EQ(diagnostics.Text(), "");
}

} // namespace
} // namespace pinion::test
