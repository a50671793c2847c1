#include "content/library.h"
#include "content/xml_editor.h"
#include "core/parse.h"
#include "core/random.h"
#include "platform/renderer.h"
#include "support/shared_maps.h"
#include "support/temp_folder.h"
#include "support/virtual_display.h"
#include "view/tiles/tile_map.h"
#include "view/tiles/tiles.h"
#include "view/view.h"

#include <gtest/gtest.h>

// Our picture of a map against the one that Tiled's own tmxrasterizer draws.
namespace pinion::test {
namespace {

class TiledPicture : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(std::system("command -v tmxrasterizer >/dev/null"), 0) << "install Tiled, as tools/test does";
        VirtualDisplay::ForThisProcess();
    }

    void RunTiledTool(const std::string& arguments) const {
        const std::string command = fmt::format(
            "cd '{}' && HOME=$PWD XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen {}", folder.Path(), arguments);
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
    }
    Picture Reference(const std::string& map, std::string_view options = "") const {
        RunTiledTool(fmt::format("tmxrasterizer --no-smoothing {} '{}' reference.png", options, map));
        return DecodePicture(folder.Read("reference.png"));
    }

    // On black, with one pixel of the map to each of the picture. The reference has no parallax, and ours has
    // none with the camera on the map's parallax origin, which in these maps is their middle.
    static Picture Ours(const std::string& root, const char* path, Vec2 size, bool inSoftware = false) {
        Registry registry;
        RegisterView(registry);
        RegisterTiles(registry);
        Diagnostics diagnostics;
        Library library(Folder(root), registry, diagnostics);
        const float cell = library.Get(path, &ReadTiledMap)->cellSize.x;
        World world(registry, {.pixelsPerUnit = cell});
        world.Provide(&library);
        TileMap tiles;
        tiles.Source = Name(path);
        world.Add(world.CreateNode(), tiles);
        world.RunFrame();
        Renderer renderer(library, diagnostics);
        DrawList list;
        BuildDrawList(world, FitViewport(size), list, &renderer, CameraView{size / 2 / cell});
        list.background = {0, 0, 0, 1};
        Picture picture = inSoftware ? renderer.CaptureInSoftware(list) : renderer.Capture(list);
        EXPECT_EQ(diagnostics.Text() + world.diagnostics.Text(), "");
        return picture;
    }

    static void ExpectAlike(const Picture& reference, const std::string& root, const char* path, double share = 0.99) {
        const Picture ours = Ours(root, path, reference.Size());
        ASSERT_EQ(ours.Size(), reference.Size());
        size_t alike = 0;
        for (size_t i = 0; i < ours.pixels.size(); i++) {
            const Pixel& a = ours.pixels[i];
            const Pixel& b = reference.pixels[i];
            // Blending rounds differently.
            const auto near = [&](int mine, int theirs) { return std::abs(mine - theirs * b.a / 255) <= 3; };
            alike += near(a.r, b.r) && near(a.g, b.g) && near(a.b, b.b) ? 1 : 0;
        }
        const double found = static_cast<double>(alike) / static_cast<double>(ours.pixels.size());
        RecordProperty("alike", fmt::format("{:.5f}", found));
        EXPECT_GE(found, share);
    }

    TempFolder folder;
};

class RealTiledPicture : public TiledPicture {
protected:
    void SetUp() override {
        if (SharedMaps().empty()) GTEST_SKIP() << "the real maps are absent; set PINION_SHARED";
        TiledPicture::SetUp();
    }
};

// Tiled outlines shape objects for their author, which a game does not.
TEST_F(RealTiledPicture, Ortho) {
    ExpectAlike(Reference(SharedMaps() + "/ortho/Ortho.tmx", "--show-layer Occludees --show-layer Occluders"),
                SharedMaps(), "ortho/Ortho.tmx");
}

// tmxrasterizer 1.8 draws a marker in place of an object that has a template, so Tiled detaches those for it first.
TEST_F(RealTiledPicture, StickerKnight) {
    const char* path = "sticker-knight/map/sandbox.tmx";
    RunTiledTool(fmt::format("tiled --detach-templates --export-map tmx '{}/{}' whole.tmx", SharedMaps(), path));
    ExpectAlike(Reference("whole.tmx"), SharedMaps(), path);
}

// Its tiles are parts of one image. Tiled before 1.9 draws the whole image for each, so it is given the parts as files.
TEST_F(RealTiledPicture, Forest) {
    const Folder forest(SharedMaps() + "/forest");
    const Picture sheet = DecodePicture(forest.Read("squirrel.png"));
    const XmlDocument tileset(forest.Read("forest.tsx"), Name("forest.tsx"));
    XmlEditor editor(tileset);
    for (const XmlElement& tile : tileset.Root().children) {
        if (!tile.Is("tile")) continue;
        const auto number = [&](const char* name) { return static_cast<int>(ParseInteger(tile.Value(name))); };
        Picture part(number("width"), number("height"));
        for (int y = 0; y < part.height; y++) {
            std::copy_n(&sheet.At(number("x"), number("y") + y), part.width, &part.At(0, y));
        }
        const std::string file = fmt::format("{}.png", number("id"));
        SavePng(part, folder.Path(file));
        editor.SetAttribute(*tile.Child("image"), "source", file);
        for (const char* name : {"x", "y", "width", "height"}) {
            editor.RemoveAttribute(tile, name);
            editor.RemoveAttribute(*tile.Child("image"), name);
        }
    }
    folder.Write("forest.tsx", editor.Apply().Bytes());
    folder.Write("forest.tmx", forest.Read("forest.tmx"));
    ExpectAlike(Reference(folder.Path("forest.tmx")), SharedMaps(), "forest/forest.tmx");
}

// What the real maps lack: every flip of tiles larger than their cells, margins, offsets, tints and render orders.
TEST_F(TiledPicture, NoiseInEveryRenderOrder) {
    Random random(9);
    Picture noise(64, 64);
    for (Pixel& pixel : noise.pixels) pixel = Pixel::From({random.Unit(), random.Unit(), random.Unit(), 1});
    SavePng(noise, folder.Path("n.png"));
    const auto cells = [&](float chance) {
        std::string csv;
        for (int i = 0; i < 16 * 12; i++) {
            const uint32_t gid = static_cast<uint32_t>(random.Int(1, 6)) | static_cast<uint32_t>(random.Int(0, 7))
                                                                               << kFlipShift;
            csv += fmt::format("{}{}", i == 0 ? "" : ",", random.Chance(chance) ? gid : 0);
        }
        return fmt::format("<data encoding='csv'>{}</data>", csv);
    };
    for (const char* order : {"right-down", "right-up", "left-down", "left-up"}) {
        folder.Write("m.tmx", fmt::format(R"(<map version="1.8" orientation="orthogonal" renderorder="{}" width="16"
            height="12" tilewidth="12" tileheight="10">
          <tileset firstgid="1" name="n" tilewidth="16" tileheight="24" margin="2" spacing="3" tilecount="6" columns="3"
              objectalignment="top">
            <tileoffset x="-2" y="3"/><image source="n.png" width="64" height="64"/></tileset>
          <imagelayer repeatx="1" repeaty="1" tintcolor="#8080ff"><image source="n.png" width="64" height="64"/></imagelayer>
          <layer width="16" height="12">{}</layer>
          <group opacity="0.5" tintcolor="#ff8000"><layer width="16" height="12">{}</layer></group>
          <objectgroup><object id="1" gid="2147483649" x="60" y="50" width="32" height="48"/>
            <object id="2" gid="1073741826" x="70" y="40" width="16" height="24" rotation="90"/></objectgroup>
        </map>)",
                                          order, cells(0.3F), cells(0.1F)));
        SCOPED_TRACE(order);
        ExpectAlike(Reference(folder.Path("m.tmx")), folder.Path(), "m.tmx", 0.999);
    }
}

// Tiles overlap their neighbours, so their order shows. Tiled writes the JSON that is read here.
TEST_F(TiledPicture, NoiseInEveryOrientationFromJson) {
    Random random(7);
    Picture noise(64, 48);
    for (Pixel& pixel : noise.pixels)
        pixel = random.Chance(0.3F) ? Pixel{255, 0, 255} : Pixel::From({random.Unit(), random.Unit(), 0, 1});
    SavePng(noise, folder.Path("n.png"));
    std::string csv = "1";
    for (int i = 1; i < 7 * 6; i++) csv += fmt::format(",{}", random.Int(1, 4) + random.Int(0, 3) * int64_t{kFlipY});
    for (const char* grid : {"'isometric'", "'staggered' staggeraxis='x' staggerindex='even'",
                             "'staggered' staggeraxis='y' staggerindex='odd'",
                             "'hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='12'",
                             "'hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='8'"}) {
        folder.Write("m.tmx", fmt::format(R"(<map orientation={} width="7" height="6" tilewidth="32" tileheight="16">
          <tileset firstgid="1" name="n" tilewidth="32" tileheight="24"><image source="n.png" trans="ff00ff"/></tileset>
          <layer width="7" height="6"><data encoding="csv">{}</data></layer>
          <objectgroup><object id="1" gid="2" x="60" y="40" width="32" height="24"/></objectgroup></map>)",
                                          grid, csv));
        SCOPED_TRACE(grid);
        RunTiledTool("tiled --export-map json m.tmx m.tmj");
        ExpectAlike(Reference("m.tmx"), folder.Path(), "m.tmj", 0.999);
    }
}

// Tiled 1.8 has no blend modes, so these are the sums of the CSS specification, for 0.2 and 0.8 under 0.8 and 0.4.
TEST_F(TiledPicture, LayersBlendAsCssSays) {
    SavePng(Picture(4, 4, {51, 204, 0}), folder.Path("under.png"));
    SavePng(Picture(4, 4, {204, 102, 0}), folder.Path("over.png"));
    const std::vector<std::pair<const char*, Vec2>> modes = {
        {"normal", {0.8F, 0.4F}},         {"add", {1, 1}},
        {"multiply", {0.16F, 0.32F}},     {"screen", {0.84F, 0.88F}},
        {"overlay", {0.32F, 0.76F}},      {"darken", {0.2F, 0.4F}},
        {"lighten", {0.8F, 0.8F}},        {"color-dodge", {1, 1}},
        {"color-burn", {0, 0.5F}},        {"hard-light", {0.68F, 0.64F}},
        {"soft-light", {0.349F, 0.768F}}, {"difference", {0.6F, 0.4F}},
        {"exclusion", {0.68F, 0.56F}}};
    std::string layers = "<imagelayer repeatx='1' repeaty='1'><image source='under.png'/></imagelayer>";
    const auto add = [&](const char* mode, size_t x, int y, float opacity) {
        layers += fmt::format(
            "<imagelayer mode='{}' offsetx='{}' offsety='{}' opacity='{}'><image source='over.png'/></imagelayer>",
            mode, x, y, opacity);
    };
    for (size_t i = 0; i < modes.size(); i++) {
        add(modes[i].first, 4 * i, 0, 1);
        add(modes[i].first, 4 * i, 4, 0.5F);
    }
    add("difference", 52, 0, 1);
    add("difference", 52, 0, 1);
    folder.Write("m.tmx", fmt::format("<map tilewidth='4' tileheight='4'>{}</map>", layers));
    for (const bool inSoftware : {false, true}) {
        const Picture ours = Ours(folder.Path(), "m.tmx", {56, 8}, inSoftware);
        const auto error = [&](size_t x, int y, Vec2 wanted) {
            const Pixel pixel = ours.At(static_cast<int>(x), y);
            return Length(Vec2{static_cast<float>(pixel.r), static_cast<float>(pixel.g)} - wanted * 255);
        };
        for (size_t i = 0; i < modes.size(); i++) {
            const Vec2 half = i == 1 ? Vec2{0.6F, 1} : Lerp(Vec2{0.2F, 0.8F}, modes[i].second, 0.5F);
            EXPECT_LT(error(4 * i + 1, 1, modes[i].second) + error(4 * i + 1, 5, half), 5)
                << modes[i].first << inSoftware;
        }
        EXPECT_LT(error(53, 1, {0.2F, 0}), 3);
    }
}

TEST_F(TiledPicture, AnImageMayBeInsideTheMap) {
    SavePng(Picture(4, 4, {10, 200, 30}), folder.Path("g.png"));
    RunTiledTool("base64 g.png >g.txt");
    folder.Write("m.tmx", fmt::format(R"(<map width="1" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1">
        <tile id="0"><image format="png"><data encoding="base64">{}</data></image></tile></tileset>
        <layer><data encoding="csv">1</data></layer></map>)",
                                      folder.Read("g.txt")));
    EXPECT_EQ(Ours(folder.Path(), "m.tmx", {4, 4}).At(1, 1), (Pixel{10, 200, 30}));
}

} // namespace
} // namespace pinion::test
