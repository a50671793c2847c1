#include "content/aseprite/blending.h"
#include "content/aseprite/document.h"
#include "platform/media_check.h"
#include "platform/render_fixture.h"
#include "support/aseprite_writer.h"

namespace pinion::test::ase {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr uint32_t kR = 0xFF0000FF;
constexpr uint32_t kG = 0x00FF00FF;
constexpr uint32_t kB = 0x0000FFFF;
constexpr uint32_t kW = 0xFFFFFFFF;

std::vector<uint32_t> Drawn(const std::string& file) {
    const aseprite::Bitmap bitmap = aseprite::DrawDocument(aseprite::ReadDocument(file));
    std::vector<uint32_t> colors;
    colors.reserve(bitmap.pixels.size());
    for (const aseprite::Rgba p : bitmap.pixels) colors.push_back(((p.r * 256U + p.g) * 256 + p.b) * 256 + p.a);
    return colors;
}

std::string Dot(const CelOptions& cel, uint32_t color) { return Cel(cel, 1, 1, Colors({color})); }

std::string RefusalOf(const std::string& file) {
    try {
        Drawn(file);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(Aseprite, EachColourModeIsRead) {
    EXPECT_THAT(Drawn(File({3, 1}, {{{Layer(), Cel({.x = -1}, 3, 1, Colors({kB, kR, 0x11223344}))}}})),
                ElementsAre(kR, 0x11223344, 0));
    EXPECT_THAT(Drawn(File({1, 1, 16}, {{{Layer(), CelOfType({}, 0, Numbers(2, {1, 1, 0x8040}))}}})),
                ElementsAre(0x40404080));
    // The transparent index is a colour only in the background, and a later frame may change the palette.
    EXPECT_THAT(Drawn(File({2, 1, 8, 1, 1}, {{{Palette(0, {kR, kG, kB}), Layer({.flags = 9}), Layer(),
                                               Cel({}, 2, 1, "\1\1"), Cel({1}, 2, 1, "\1\2")}},
                                             {{Palette(2, {kW}), LinkedCel({1}, 0)}}})),
                ElementsAre(kG, kB, 0, kW));
    EXPECT_THAT(
        Drawn(File({1, 1, 8}, {{{Chunk(0x11, Numbers(1, {1, 0, 1, 1, 63, 0, 0})), Layer(), Cel({}, 1, 1, "\1")}}})),
        ElementsAre(kR));
}

TEST(Aseprite, HiddenLayersAndGroupsAndReferencesAreLeftOut) {
    EXPECT_THAT(Drawn(File({}, {{{Layer(), Layer({.flags = 0}), Layer({.flags = 65}), Layer({.flags = 0, .type = 1}),
                                  Layer({.level = 1}), Dot({0}, kR), Dot({1}, kG), Dot({2}, kG), Dot({4}, kG)}}})),
                ElementsAre(kR));
}

TEST(Aseprite, OpacitiesMultiplyAndAGroupHasOneOnlyIfItIsDrawnApart) {
    EXPECT_THAT(Drawn(File({}, {{{Layer({.opacity = 128}), Dot({.opacity = 128}, kR)}}})), ElementsAre(0xFF000040));
    const Frame frame{
        {Layer({.type = 1, .opacity = 128}), Layer({.level = 1}), Layer({.level = 1}), Dot({1}, kR), Dot({2}, kG)}};
    EXPECT_THAT(Drawn(File({}, {frame})), ElementsAre(kG));
    EXPECT_THAT(Drawn(File({.flags = 3}, {frame})), ElementsAre(0x00FF0080));
}

TEST(Aseprite, AZIndexMovesACelPastThatManyLayers) {
    const auto withZ = [](int z) { return Frame{{LinkedCel({.z = z}, 0), LinkedCel({2}, 0)}}; };
    EXPECT_THAT(Drawn(File({}, {{{Layer(), Layer(), Layer(), Dot({0}, kR), Dot({2}, kB)}}, withZ(1), withZ(2)})),
                ElementsAre(kB, kB, kR));
}

TEST(Aseprite, EachBlendModeGivesItsColour) {
    // #40c080 over #c86432, worked out from the W3C's formulas.
    const uint32_t expected[] = {0x40C080, 0x324B19, 0xD6D999, 0xAD9732, 0x406432, 0xC8C080, 0xFFFF64,
                                 0x243100, 0x64B233, 0xB38232, 0x885C4E, 0xA48D80, 0x1CB267, 0xBD683D,
                                 0x2AAA6A, 0xDE7A48, 0xFFFFB2, 0x880000, 0xFF8564};
    for (int mode = 0; mode < std::ssize(expected); mode++) {
        const std::vector<uint32_t> colors =
            Drawn(File({2, 1}, {{{Layer(), Layer({.blend = mode}), Dot({0}, 0xC86432FF),
                                  Cel({1}, 2, 1, Colors({0x40C080FF, 0x40C080FF}))}}}));
        EXPECT_THAT(colors, ElementsAre(expected[mode] * 256 + 255, 0x40C080FF)) << mode;
    }
}

TEST(Aseprite, TilesAreFlippedAndTurned) {
    const std::string tiles = Tileset(2, 2, Colors({0, 0, 0, 0, kR, kG, kB, kW}));
    EXPECT_THAT(Drawn(File({10, 2}, {{{tiles, Layer({.type = 2}),
                                       TileCel({}, {1, 0, 1 | kFlipY, 1 | kFlipDiagonal | kFlipX, 99})}}})),
                ElementsAre(kR, kG, 0, 0, kB, kW, kB, kR, 0, 0, kB, kW, 0, 0, kR, kG, kW, kG, 0, 0));
}

TEST(Aseprite, ARefusalNamesItsPlaceAndCause) {
    const std::string good = File({}, {{{Layer()}}, {{Dot({}, kR)}}});
    EXPECT_THAT(RefusalOf("ASEF0000"), HasSubstr("not an Aseprite file"));
    EXPECT_THAT(RefusalOf(good.substr(0, good.size() - 3)), HasSubstr("in frame 2, at byte 173: it is cut off"));
    EXPECT_THAT(RefusalOf(good.substr(0, good.size() - 1) + "x"),
                HasSubstr("in frame 2 of the layer 'Paint': the compressed"));
    EXPECT_THAT(RefusalOf(File({}, {{{Layer({.blend = 19})}}})), HasSubstr("'Paint' has the unknown blend mode 19"));
    EXPECT_THAT(RefusalOf(File({}, {{{Layer(), LinkedCel({}, 0)}}})), HasSubstr("is linked to frame 1"));
    EXPECT_THAT(RefusalOf(File({}, {{{Layer({.type = 2}), TileCel({}, {1})}}})),
                HasSubstr("tileset of 'Paint' is not"));
    EXPECT_THAT(RefusalOf(File({}, {{{Layer(), Cel({}, 8000, 8000, "x")}}})), HasSubstr("too few for an image"));
    EXPECT_THAT(RefusalOf(File({5000, 5000}, {{}, {}})), HasSubstr("2 frames of 5000 by 5000 pixels do not fit"));
    EXPECT_THAT(RefusalOf(File({9000, 1}, {{}})), HasSubstr("limit is 8192"));
}

class AsepriteTextureTest : public RenderFixture {
protected:
    AsepriteTextureTest() { inSoftware = true; }
};

TEST_F(AsepriteTextureTest, ASpriteShowsOneFrameAtItsPivotAndFollowsASave) {
    const auto hero = [](uint32_t color) {
        return File({4, 4}, {{{Layer(), Dot({}, kG), Slice("feet", 2, 2, {0, 0, 0, 4, 4, 0, 0, 1, 1, 2, 2, 2, 2, 2})}},
                             {{Dot({}, color)}}});
    };
    Save("hero.aseprite", hero(kR));
    Load("<Node><SpriteRenderer Texture='hero.aseprite' Frame='1'/></Node>");
    EXPECT_EQ(WhereIs(Shoot(), kRed).min, (Vec2{61, 28}));
    EXPECT_LT(WhereIs(Shoot(), kGreen).Size().x, 0);
    Save("hero.aseprite", hero(kB));
    EXPECT_EQ(WhereIs(Shoot(), kBlue).min, (Vec2{61, 28}));
    EXPECT_EQ(Problems(), "");
}

TEST_F(AsepriteTextureTest, APanelTakesItsBordersFromANinePatchSlice) {
    Save("box.ase",
         File({5, 3}, {{{Layer(), Cel({}, 5, 3, Colors({kB, kR, kR, kR, kR, kB, kR, kR, kG, kR, kB, kR, kR, kR, kR})),
                         Slice("box", 1, 1, {0, 1, 0, 4, 3, 2, 1, 1, 1})}}}));
    Load("<Node><Panel Anchor='topLeft' Size='40 20' Texture='box.ase'/></Node>");
    const Picture picture = Shoot();
    EXPECT_EQ(WhereIs(picture, kGreen).min, (Vec2{2, 1}));
    EXPECT_EQ(WhereIs(picture, kGreen).max, (Vec2{39, 19}));
    EXPECT_LT(WhereIs(picture, kBlue).Size().x, 0);
}

TEST_F(AsepriteTextureTest, TheLayersOfASplitSheetAreMergedByTheirModesAndZIndexes) {
    Picture image(3, 1, kRed);
    image.At(1, 0) = kGreen;
    image.At(2, 0) = kBlue;
    Save("split.png", EncodePng(image));
    Save("split.json", R"j({"frames": {"a (Layer 1) 0.ase": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
        "a (Layer 1) 1.ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}},
        "a (Layer 2) 0.ase": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}},
        "a (Layer 2) 1.ase": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}},
        "meta": {"image": "split.png", "layers": [{"name": "Layer 1", "opacity": 255, "blendMode": "normal"},
        {"name": "Layer 2", "opacity": 255, "blendMode": "addition", "cels": [{"frame": 1, "zIndex": -1}]}]}})j");
    EXPECT_THAT(library.Get("split.json", &LoadPicture)->pixels, ElementsAre(Pixel{255, 255, 0}, kBlue));
}

TEST_F(AsepriteTextureTest, CheckReadsItsPixels) {
    const std::string good = File({}, {{{Layer(), Dot({}, kR)}}});
    folder.Write("bad.aseprite", good.substr(0, good.size() - 1) + "x");
    folder.Write("bat.xml", "<Prefab><Node><SpriteRenderer Texture='bad.aseprite'/></Node></Prefab>");
    CheckMedia(library, diagnostics);
    EXPECT_THAT(Problems(), HasSubstr("bad.aseprite: error: in frame 1 of the layer 'Paint'"));
}

// Older versions of Aseprite got these wrong for a colour with two equal channels.
TEST(AsepriteBlendTest, HueAndSaturationKeepEqualChannelsEqual) {
    const auto blended = [](aseprite::Rgba under, aseprite::Rgba over, aseprite::Blend mode) {
        aseprite::BlendPixel(under, over, 255, mode);
        return std::vector<int>{under.r, under.g, under.b};
    };
    EXPECT_EQ(blended({50, 50, 250, 255}, {200, 100, 100, 255}, aseprite::Blend::Saturation),
              (std::vector{61, 61, 161}));
    EXPECT_EQ(blended({200, 100, 100, 255}, {50, 50, 250, 255}, aseprite::Blend::Hue), (std::vector{119, 119, 219}));
}

} // namespace
} // namespace pinion::test::ase
