#include "content/maps.h"
#include "editor/model/tiles/map_commands.h"
#include "editor/model/tiles/tile_stroke.h"
#include "editor/model/tiles/tileset_commands.h"
#include "editor/model/undo_property.h"
#include "platform/picture.h"

#include <random>

namespace pinion::editor {
namespace {

class TileCommands : public Editing {
protected:
    TileCommands() {
        folder.Write("art/tiles.png", EncodePng(Picture(32, 32)));
        Reopen();
        CreateTileset(*project, "maps/tiles.tsx", {"art/tiles.png", {32, 32}, {8, 8}});
    }

    /// A map with things in it that the editor knows nothing of, and one empty layer.
    TiledDocument& OpenMap(bool infinite, std::string_view encoding, bool windows = false) {
        map.reset();
        const std::string text =
            fmt::format(R"(<map tilewidth="8" tileheight="8" width="6" height="4" infinite="1" future='yes'>
 <!-- kept -->
 <tileset firstgid="1" source="tiles.tsx"/>
 <group name="G"><objectgroup id="7" name="Things"><object id="1" x="1" y="2"/></objectgroup></group>
 <layer id="1" name="Ground" width="6" height="4" locked="1">
  <properties><property name="Mine" value="1"/></properties>
  <data{}/>
 </layer>
 <novelty/>
</map>
)",
                        encoding);
        std::string whole = text;
        if (!infinite) {
            const XmlDocument xml(text, Name("maps/a.tmx"));
            const XmlElement& layer = *xml.Root().Child("layer");
            const TextRange data = layer.Child("data")->range;
            whole.replace(data.end - 2, 2,
                          fmt::format(">{}</data>", LayerCells(xml, layer).Encoded({{}, {5, 3}}, "  ")));
            whole.replace(whole.find("infinite=\"1\""), 12, "infinite=\"0\"");
        }
        folder.Write("maps/a.tmx", windows ? WithWindowsLineEnds(whole) : whole);
        project->FilesChanged({"maps/a.tmx"});
        map = std::make_unique<TiledDocument>(*project, "maps/a.tmx");
        return *map;
    }
    /// As the game reads it.
    uint32_t GidAt(Cell cell, std::string_view name = "Ground") const {
        const TiledLayer& layer = map->Read()->Layer(name);
        return EditedCells{layer.key, {layer.entries, layer.blocks}, {}}.At(cell);
    }
    std::string MapText() const { return std::string(map->Xml().Text()); }

    static constexpr size_t kGround = 2;
    static constexpr std::array<const char*, 6> kEncodings = {"",
                                                              R"( encoding="csv")",
                                                              R"( encoding="base64")",
                                                              R"( encoding="base64" compression="zlib")",
                                                              R"( encoding="base64" compression="gzip")",
                                                              R"( encoding="base64" compression="zstd")"};
    std::unique_ptr<TiledDocument> map;
};

TEST_F(TileCommands, PaintingKeepsTheEncodingAndAllElseInTheFile) {
    for (const bool infinite : {false, true}) {
        for (const char* encoding : kEncodings) {
            SCOPED_TRACE(encoding);
            OpenMap(infinite, encoding);
            const std::string before = MapText();
            PaintCells(*map, kGround, {{{1, 2}, 5 | kFlipX}, {{-20, -1}, 7}});
            PaintCells(*map, kGround, {{{3, 5}, 16}, {{0, 40}, 2}});
            EXPECT_EQ(GidAt({2, 1}), 5 | kFlipX);
            EXPECT_EQ(GidAt({5, 3}), 16U);
            EXPECT_EQ(GidAt({-1, -20}), infinite ? 7U : 0U);
            EXPECT_EQ(GidAt({40, 0}), infinite ? 2U : 0U);
            EXPECT_EQ(map->Read()->Layer("Ground").tileCount, infinite ? 4 : 2);
            EXPECT_THAT(MapText(), testing::StartsWith(
                                       fmt::format("{}<data{}>", before.substr(0, before.find("<data")), encoding)));
            EXPECT_THAT(MapText(), testing::EndsWith(before.substr(before.find("\n </layer>"))));
        }
    }
}

TEST_F(TileCommands, ANewMapIsWrittenAsTiledWritesOneAndShowsUnsavedInTheScene) {
    CreateMap(*project, "maps/b.tmx", "maps/tiles.tsx", Cell{3, 2});
    map = std::make_unique<TiledDocument>(*project, "maps/b.tmx");
    PaintCells(*map, 0, {{{1, 2}, 4}});
    EXPECT_THAT(MapText(), testing::HasSubstr(R"( <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="Ground" width="3" height="2">
  <data encoding="csv">
0,0,0,
0,0,4
</data>
 </layer>)"));
    const auto shown = [&] { return project->Assets().Get("maps/b.tmx", &ReadMap)->layers[0].tileCount; };
    EXPECT_EQ(shown(), 1);
    EXPECT_THAT(test::ErrorOf([&] { ResizeMap(*map, {2, 2}); }), testing::HasSubstr("cut off"));
    ResizeMap(*map, {4, 3});
    EXPECT_EQ(GidAt({2, 1}), 4U);
    map.reset();
    EXPECT_EQ(shown(), 0);
}

TEST_F(TileCommands, StrokesFillRepeatAndTurn) {
    OpenMap(false, kEncodings[1]);
    TileStroke stroke(map->CellsOf(kGround));
    stroke.Line({{1, 1, {9}}}, {3, -2}, {3, 8});
    EXPECT_EQ(stroke.Changes().size(), 4U);
    stroke.Fill({{2, 1, {1, 2}}}, {1, 0}, {});
    EXPECT_EQ(stroke.Pick({{0, 3}, {4, 3}}).gids, (std::vector<uint32_t>{2, 1, 2, 9, 0}));
    stroke.Rectangle({.erases = true}, {{-5, -5}, {50, 50}});
    EXPECT_TRUE(stroke.Changes().empty());

    const Stamp turned = Stamp{2, 1, {1, 2}}.Turned();
    EXPECT_EQ(turned.gids, (std::vector<uint32_t>{1 | kFlipX | kFlipDiagonal, 2 | kFlipX | kFlipDiagonal}));
    EXPECT_EQ(turned.Turned().gids, (std::vector<uint32_t>{2 | kFlipX | kFlipY, 1 | kFlipX | kFlipY}));
    EXPECT_EQ(turned.Turned().Turned().Turned().gids, (std::vector<uint32_t>{1, 2}));

    TileStroke endless(OpenMap(true, kEncodings[1]).CellsOf(kGround));
    endless.Fill({{1, 1, {3}}}, {0, 0}, {{-2, -2}, {2, 2}});
    EXPECT_EQ(endless.Changes().size(), 25U);
    EXPECT_THAT(test::ErrorOf([&] { endless.Rectangle({}, {{}, {5000, 5000}}); }), testing::HasSubstr("more than"));
}

TEST_F(TileCommands, MarksReachTheMapAndLeaveNothingWhenCleared) {
    OpenMap(true, kEncodings[1]);
    TiledDocument file(*project, "maps/tiles.tsx");
    const TilesetRef tileset{file};
    MarkCollision(tileset, {3, 1}, TileCollision::Solid);
    MarkCollision(tileset, {2, 3}, TileCollision::OneWay);
    EXPECT_EQ(CollisionOf(map->Read()->tiles[2]), TileCollision::Solid);
    EXPECT_EQ(CollisionOf(map->Read()->tiles[4]), TileCollision::OneWay);
    EXPECT_EQ(CollisionOf(map->Read()->tiles[5]), TileCollision::None);

    AddTerrainSet(tileset, TerrainKind::Corner);
    EXPECT_EQ(AddTerrain(tileset, 0), 2);
    MarkTerrain(tileset, 0, {{5, {0, 2, 0, 2, 0, 2, 0, 2}}, {6, {0, 1, 0, 1, 0, 1, 0, 1}}});
    RemoveTerrain(tileset, 0, 1);
    TileStroke stroke(map->CellsOf(kGround));
    stroke.Line({.set = &map->Read()->terrains.at(0), .terrain = 1}, {0, 0}, {0, 0});
    EXPECT_EQ(stroke.At({0, 0}), 6U);

    RemoveTerrain(tileset, 0, 1);
    MarkCollision(tileset, {1, 2, 3}, TileCollision::None);
    EXPECT_FALSE(file.Modified()) << file.Xml().Text();
}

TEST_F(TileCommands, AnyRunOfCommandsIsUndoneAndRedoneByteForByte) {
    CreateTileset(*project, "more.tsx", {"art/tiles.png", {32, 32}, {16, 16}});
    size_t steps = 0;
    for (unsigned seed = 0; seed < 12; seed++) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        const auto index = [&](int count) { return static_cast<size_t>(below(count)); };
        OpenMap(seed >= 6, kEncodings[seed % 6], seed % 4 == 1);
        steps += ExpectEveryStepUndone(*map, 25, [&] {
            const size_t layer = index(5);
            switch (below(9)) {
            case 0: AddLayer(*map); break;
            case 1: return RemoveLayer(*map, layer);
            case 2: MoveLayer(*map, layer, below(2) == 0); break;
            case 3: return ResizeMap(*map, {3 + below(6), 3 + below(6)});
            case 4: return AddTileset(*map, "more.tsx");
            case 5:
                return SetLayerSettings(*map, layer, {"A & é", below(2) == 0, 0.5F, {2, 1}, below(2), below(2) == 0});
            default:
                TileStroke stroke(map->CellsOf(layer));
                stroke.Line({{1, 1, {static_cast<uint32_t>(1 + below(16))}}}, {below(30) - 9, 0}, {0, below(30) - 9});
                return PaintCells(*map, layer, stroke.Changes());
            }
        });
        EXPECT_NE(map->Read(), nullptr);
        map.reset();

        TiledDocument file(*project, "maps/tiles.tsx");
        steps += ExpectEveryStepUndone(file, 25, [&] {
            const auto tile = [&] { return static_cast<uint32_t>(below(5)); };
            const auto mark = static_cast<uint8_t>(below(3));
            const size_t set = index(2);
            switch (below(8)) {
            case 0: AddTerrainSet({file}, static_cast<TerrainKind>(below(3))); break;
            case 1: AddTerrain({file}, set); break;
            case 2: return RemoveTerrain({file}, set, mark);
            case 3: return RenameTerrain({file}, set, 1, "<Rock>");
            case 4: return ToggleLoneTile({file}, set, 1, tile());
            case 5: return MarkTerrain({file}, set, {{tile(), {mark, mark}}, {tile(), {}}, {tile(), {1, 1, 1, 1}}});
            default:
                const std::set<uint32_t> tiles = {tile(), tile(), tile()};
                return MarkCollision({file}, tiles, static_cast<TileCollision>(mark));
            }
        });
        EXPECT_NE(file.Read(), nullptr);
    }
    EXPECT_GT(steps, 200U);
}

} // namespace
} // namespace pinion::editor
