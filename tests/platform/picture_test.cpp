// Filtering, scaling, light, cameras and figures, each on the graphics card and in software.
#include "platform/render_fixture.h"
#include "view/draw_service.h"
#include "view/figures/trail2d.h"
#include "view/light/light2d.h"
#include "view/sprite_renderer.h"
#include "view/tiles/tile_map.h"
#include "view/virtual_camera.h"

#include <algorithm>
#include <set>

namespace pinion::test {
namespace {

using testing::HasSubstr;

class CanvasTest : public RenderFixture, public testing::WithParamInterface<bool> {
protected:
    CanvasTest() { inSoftware = GetParam(); }

    void SetProject(std::string_view attributes, std::string_view inside = "") {
        Save("project.xml", fmt::format("<Project {}>{}</Project>", attributes, inside));
    }
    /// A white wall in the dark.
    void LoadInTheDark(const std::string& nodes) {
        Load("<Node><AmbientLight Color='#000000'/><SpriteRenderer Size='9 9' Order='-1'/></Node>" + nodes);
    }
    /// How many different pictures a hero at a steady speed gives.
    size_t PicturesOfARun(float speed, int settling) {
        const NodeId hero = Find("Hero");
        world.AddSystem(Phase::Motion, [=](World& w) { w.SetPosition(hero, w.Position(hero) + Vec2{speed / 60, 0}); });
        Step(settling);
        std::set<std::string> pictures;
        for (int i = 0; i < 8; i++) {
            Step();
            pictures.insert(EncodePng(Shoot()));
        }
        return pictures.size();
    }
};

INSTANTIATE_TEST_SUITE_P(Canvases, CanvasTest, testing::Bool(),
                         [](const auto& p) { return p.param ? "Software" : "OpenGl"; });

TEST_P(CanvasTest, InterleavedTexturesShareADrawCallHoweverMany) {
    for (const int textures : {4, 40}) {
        std::string nodes;
        for (int i = 0; i < textures; i++)
            Save(fmt::format("{}.png", i), EncodePng({1, 1, {static_cast<uint8_t>(i + 1), 0, 0}}));
        for (int i = 0; i < 512; i++) {
            nodes += fmt::format(
                "<Node Position='{} {}'><SpriteRenderer Texture='{}.png' Pivot='0 0' YSort='true' Blend='{}'/></Node>",
                (i % 128 - 64) / 32.0, std::floor(i / 128.0) / 32, i % textures, i % 3 == 0 ? "add" : "mix");
        }
        Load("<Node Name='All'>" + nodes + "</Node>");
        const Picture picture = Shoot();
        EXPECT_EQ(renderer.DrawCalls(), 1);
        for (int i = 0; i < 512; i++) ASSERT_EQ(picture.At(i % 128, 32 + i / 128).r, i % textures + 1) << i;
        world.Destroy(Find("All"));
    }
}

TEST_P(CanvasTest, AFilteredFrameTakesNothingFromItsNeighboursAtAnySize) {
    Picture sheet(150, 150, kRed);
    for (int i = 0; i < 2500; i++) sheet.At(50 + i % 50, 50 + i / 50) = kGreen;
    Save("sheet.png", EncodePng(sheet));
    SetProject("Filter='linear'");
    Load("<Node Name='A' Position='0.013 0.007'><SpriteRenderer Texture='sheet.png' Columns='3' Rows='3' "
         "Frame='4'/></Node>");
    for (const float scale : {2.3F, 1.F, 0.61F, 0.3F, 0.11F, 0.04F}) {
        world.SetScale(Find("A"), {scale, scale});
        world.SetRotation(Find("A"), scale < 0.5F ? 30 : 0);
        const Picture picture = Shoot();
        EXPECT_TRUE(std::ranges::all_of(picture.pixels, [](Pixel p) { return p == kGreen || p == kBlack; })) << scale;
        EXPECT_EQ(picture.At(64, 32), kGreen) << scale;
    }
}

TEST_P(CanvasTest, AFilteredTextureHasMipmapsAndNoDarkFringe) {
    Picture checks(128, 128);
    Picture spot(8, 8, {0, 0, 0, 0});
    for (int i = 0; i < 128 * 128; i++) checks.At(i % 128, i / 128) = (i + i / 128) % 2 == 0 ? kWhite : kBlack;
    spot.At(3, 3) = kWhite;
    Save("hd/checks.png", EncodePng(checks));
    Save("hd/spot.png", EncodePng(spot));
    The<VirtualCamera2D>("Cam").Background = {1, 1, 1, 1};
    Load("<Node Position='-1 0'><SpriteRenderer Texture='hd/checks.png' Size='0.9 0.9'/></Node>"
         "<Node Position='1 0'><SpriteRenderer Texture='hd/spot.png' Size='1.9 1.9'/></Node>");
    EXPECT_THAT(Shoot().At(30, 30), testing::AnyOf(kWhite, kBlack));
    SetProject("", "<Texture Path='hd' Filter='linear'/>");
    const Picture picture = Shoot();
    for (int x = 22; x < 42; x++) EXPECT_THAT(picture.At(x, 30), LooksLike(Pixel{128, 128, 128}));
    for (int i = 0; i < 64 * 64; i++) ASSERT_THAT(picture.At(64 + i % 64, i / 64), LooksLike(kWhite));
}

TEST_P(CanvasTest, PixelsOfArtAreEqualAtAFractionalScale) {
    Picture stripes(40, 20);
    for (int i = 0; i < 800; i++) stripes.At(i % 40, i / 40) = i % 4 == 1 ? kWhite : kBlack;
    Save("stripes.png", EncodePng(stripes));
    Load("<Node><SpriteRenderer Texture='stripes.png'/></Node>");
    viewport = FitViewport({94, 60}, {40, 20}, {Stretch::Fit, true});
    const Picture picture = Shoot();
    EXPECT_EQ(picture.At(3, 2), kBlack);
    for (int stripe = 0; stripe < 10; stripe++) {
        int sum = 0;
        for (int x = 0; x < 9; x++) sum += picture.At(stripe * 94 / 10 + x, 30).r;
        EXPECT_NEAR(sum, 2.35 * 255, 4) << stripe;
    }
}

TEST_P(CanvasTest, AFollowedSpriteAndItsChildHoldStill) {
    Load("<Node Name='Hero'><SpriteRenderer Size='0.46875 0.3' Tint='#ff0000'/>"
         "  <Node Position='0.2 -0.5'><SpriteRenderer Size='0.27 0.25' Tint='#00ff00'/></Node></Node>"
         "<Node><VirtualCamera2D/><CameraFollow2D Target='../Hero' DeadZone='1.15 1'/></Node>");
    EXPECT_EQ(PicturesOfARun(-5.1F, 200), 1);
}

TEST_P(CanvasTest, ASpriteThatCarriesTheCameraHoldsStill) {
    Load("<Node Name='Hero'><SpriteRenderer Size='0.46875 0.3'/><Node Position='0.21 "
         "0'><VirtualCamera2D/></Node></Node>");
    EXPECT_EQ(PicturesOfARun(3.3F, 1), 1);
}

TEST_P(CanvasTest, AChildHoldsStillOnAParentThatIsNotFollowed) {
    Load("<Node Name='A'><SpriteRenderer Size='0.46875 0.5' Tint='#ff0000'/>"
         "  <Node Position='0.2 -0.5'><SpriteRenderer Size='0.25 0.25' Tint='#00ff00'/></Node></Node>");
    std::set<float> gaps;
    for (int i = 0; i < 10; i++) {
        world.SetPosition(Find("A"), {static_cast<float>(i) * 0.055F, 0});
        const Picture picture = Shoot();
        gaps.insert(WhereIs(picture, kGreen).min.x - WhereIs(picture, kRed).min.x);
    }
    EXPECT_EQ(gaps.size(), 1);
}

TEST_P(CanvasTest, ASkyThatGoesWithTheCameraLeavesNoRowBare) {
    Load("<Node><Parallax Factor='0 0'/><SpriteRenderer Size='4 2'/></Node>");
    for (const float pixels : {0.46F, 0.48F, 0.5F, 0.52F, -0.48F, -0.5F}) {
        world.SetPosition(Find("Cam"), Vec2{pixels, pixels} / 32);
        EXPECT_EQ(std::ranges::count(Shoot().pixels, kWhite), 128 * 64) << pixels;
    }
}

TEST_P(CanvasTest, LightFadesFromItsSourceAndSparesWhatIsNotLit) {
    LoadInTheDark("<Node Name='L'><Light2D Radius='1' Falloff='1' Color='#ff0000'/></Node>"
                  "<Node Position='1.5 0'><SpriteRenderer Size='0.2 0.2' Lit='false' Tint='#00ff00'/></Node>"
                  "<Node><Image Anchor='topLeft' Size='4 4'/></Node>");
    Picture picture = Shoot();
    EXPECT_THAT(picture.At(80, 32), LooksLike(Pixel{123, 0, 0}));
    EXPECT_EQ(picture.At(100, 32), kBlack);
    EXPECT_EQ(picture.At(112, 32), kGreen);
    EXPECT_EQ(picture.At(1, 1), kWhite);

    The<Light2D>("L").Angle = 60;
    world.SetRotation(Find("L"), 90);
    picture = Shoot();
    EXPECT_EQ(picture.At(80, 32), kBlack);
    EXPECT_THAT(picture.At(64, 48), LooksLike(Pixel{123, 0, 0}));

    Picture shape(8, 8);
    std::fill_n(shape.pixels.begin(), 32, kWhite);
    Save("shape.png", EncodePng(shape));
    The<Light2D>("L").Angle = 360;
    The<Light2D>("L").Texture = Name("shape.png");
    picture = Shoot();
    EXPECT_THAT(picture.At(80, 32), LooksLike(kRed));
    EXPECT_EQ(picture.At(48, 32), kBlack);
}

TEST_P(CanvasTest, AnOccluderCastsAShadowEveryWayButNotFromInside) {
    LoadInTheDark("<Node><Light2D Radius='3' Falloff='0' Penetration='0'/><Occluder2D Size='0.2 0.2'/></Node>"
                  "<Node Name='Arm'><Node Position='0.5 0' Scale='-1 1'><Occluder2D Size='0.1 0.3'/></Node></Node>");
    for (int angle = 0; angle < 360; angle += 45) {
        world.SetRotation(Find("Arm"), static_cast<float>(angle));
        const Picture picture = Shoot();
        const auto at = [&](int turn, float pixels) {
            const Vec2 place = Vec2{64, 32} + Direction(static_cast<float>(angle + turn)) * pixels;
            return picture.At(static_cast<int>(place.x), static_cast<int>(place.y));
        };
        EXPECT_EQ(at(0, 28), kBlack) << angle;
        EXPECT_THAT(at(0, 10), LooksLike(kWhite)) << angle;
        EXPECT_THAT(at(40, 28), LooksLike(kWhite)) << angle;
        EXPECT_THAT(at(180, 28), LooksLike(kWhite)) << angle;
    }
}

TEST_P(CanvasTest, TheShadowsOfTilesFollowEditsAndRewinds) {
    Save("t.png", EncodePng({16, 16, kWhite}));
    Save("m.tmx", R"(<map width="4" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png"/></tileset>
        <layer name="G"><properties><property name="Solid" value="true"/></properties><data encoding="csv">0,0,1,0,0,0,1,0</data></layer></map>)");
    LoadInTheDark("<Node Name='Map' Position='-2 -1'><TileMap Source='m.tmx'/></Node>"
                  "<Node Position='-1 0.5'><Light2D Radius='9' Falloff='0'/></Node>");
    EXPECT_EQ(Shoot().At(112, 48), kBlack);
    EXPECT_GT(Shoot().At(66, 48).r, 200) << "the wall's own edge is lit";
    EXPECT_EQ(list.shadowEdges.size(), 4);
    Snapshot snapshot;
    world.Save(snapshot);
    The<TileMap>("Map").SetTile(world, "G", 2, 1, 0);
    EXPECT_THAT(Shoot().At(112, 48), LooksLike(kWhite));
    world.Restore(snapshot);
    EXPECT_EQ(Shoot().At(112, 48), kBlack);
}

TEST_P(CanvasTest, ANormalMapFacesTheLightHoweverItsSpriteIsTurned) {
    Save("grey.png", EncodePng({4, 4, {100, 100, 100}}));
    Save("right.png", EncodePng({4, 4, {218, 128, 218}}));
    Save("up.png", EncodePng({4, 4, {128, 218, 218}}));
    SetProject("", "<Texture Path='grey.png' NormalMap='right.png'/>");
    LoadInTheDark("<Node Name='A'><SpriteRenderer Texture='grey.png' Size='1 1'/></Node>"
                  "<Node Position='1 0'><Light2D Radius='9' Falloff='0' Height='1'/></Node>");
    EXPECT_NEAR(Shoot().At(64, 32).r, 140, 3);
    EXPECT_THAT(Shoot().At(10, 32), LooksLike(kWhite));
    The<SpriteRenderer>("A").FlipX = true;
    EXPECT_LT(Shoot().At(64, 32).r, 5);
    The<SpriteRenderer>("A").NormalMap = Name("up.png");
    world.SetRotation(Find("A"), 90);
    EXPECT_NEAR(Shoot().At(64, 32).r, 140, 3);
}

TEST_P(CanvasTest, CamerasSplitTheScreenAndDrawATexture) {
    Load("<Node Position='50 0'><SpriteRenderer Size='9 9' Tint='#ff0000'/><Viewport2D Size='0.5 1'/></Node>"
         "<Node Position='80 0'><SpriteRenderer Size='9 9' Tint='#0000ff'/><Viewport2D Position='0.5 0' Size='0.5 "
         "1'/></Node>"
         "<Node Position='80 -0.5'><SpriteRenderer Size='0.25 0.25' Tint='#00ff00'/></Node>"
         "<Node Position='80 0'><Viewport2D Texture='@map' TextureSize='16 16'/><VirtualCamera2D Zoom='0.25'/>"
         "  <SpriteRenderer Texture='@map' Size='0.01 0.01'/></Node>"
         "<Node><Image Anchor='topLeft' Texture='@map'/></Node>");
    const Picture picture = Shoot();
    EXPECT_EQ(WhereIs(picture, kRed), (Bounds{{0, 0}, {64, 64}}));
    EXPECT_EQ(picture.At(64, 63), kBlue);
    EXPECT_EQ(picture.At(96, 16), kGreen);
    EXPECT_EQ(picture.At(8, 4), kGreen);
    EXPECT_EQ(picture.At(8, 12), kBlue);
    EXPECT_EQ(Problems(), "");
    Load("<Node><Image Anchor='top' Texture='@mpa'/></Node>");
    Shoot();
    EXPECT_THAT(Problems(), HasSubstr("no Viewport2D draws '@mpa'"));
}

TEST_P(CanvasTest, AFlashCoversThePictureButNotItsClearPixels) {
    Picture art(2, 1, {0, 0, 0, 0});
    art.At(0, 0) = kBlue;
    Save("art.png", EncodePng(art));
    Save("plain.frag",
         "uniform sampler2D Texture; void main() { gl_FragColor = texture2D(Texture, gl_TexCoord[0].xy); }");
    LoadInTheDark(
        "<Node Name='A'><SpriteRenderer Texture='art.png' Size='2 1' Flash='0.5' FlashColor='#ff0000'/></Node>");
    for (const char* shader : {"", "plain.frag"}) {
        The<SpriteRenderer>("A").Shader = Name(shader);
        EXPECT_THAT(Shoot().At(48, 32), LooksLike(Pixel{128, 0, 0})) << shader;
        EXPECT_EQ(Shoot().At(80, 32), kBlack) << shader;
    }
}

TEST_P(CanvasTest, LinesAndPolygonsCoverEachPixelOnce) {
    Load("<Node><Line2D Points='-1.75 -0.5, -0.5 -0.5, -1.5 0.5' Width='0.25' Round='true' Color='#ffffff80'/>"
         "<Polygon2D Points='0.5 -0.5, 1.5 -0.5, 1.5 0.5, 1 0, 0.5 0.5' Color='#00ff00'/></Node>");
    const Picture picture = Shoot();
    EXPECT_THAT(picture.At(20, 16), LooksLike(Pixel{128, 128, 128}));
    EXPECT_EQ(picture.At(20, 11), kBlack);
    EXPECT_THAT(picture.At(5, 16), LooksLike(Pixel{128, 128, 128})) << "a round end";
    EXPECT_TRUE(std::ranges::none_of(picture.pixels, [](Pixel p) { return p.r > 130; }));
    EXPECT_EQ(picture.At(96, 24), kGreen);
    EXPECT_EQ(picture.At(96, 42), kBlack);
    Load("<Node><Polygon2D Points='0 0, 1 1, 1 0, 0 1'/></Node>");
    EXPECT_THAT(Problems(), HasSubstr("must not cross"));
}

TEST_P(CanvasTest, ATrailFadesAndBreaksAtATeleport) {
    Load("<Node Name='A' Position='-1.5 0'><Trail2D Lifetime='1' EndWidth='0.3' EndColor='#ffffff'/></Node>");
    Step();
    world.SetPosition(Find("A"), {-0.5F, 0});
    Step();
    world.Teleport(Find("A"), {0.5F, 0});
    Step();
    world.SetPosition(Find("A"), {1.5F, 0});
    Step();
    const Picture picture = Shoot();
    EXPECT_THAT((std::array{picture.At(32, 32), picture.At(64, 32), picture.At(96, 32)}),
                testing::ElementsAre(kWhite, kBlack, kWhite));
    Step(61);
    EXPECT_EQ(std::ranges::count(Shoot().pixels, kBlack), 128 * 64);
}

TEST_P(CanvasTest, ScriptsDrawAmongTheSprites) {
    Save("art.png", EncodePng({8, 8, kGreen}));
    Load("<Node><SpriteRenderer Size='0.5 0.5' Tint='#0000ff' Order='1'/></Node>");
    Draw& draw = world.Service<Draw>();
    draw.Sprite(world, Name("art.png"), {}, {}, 0, {}, 0, {});
    draw.Order = 0;
    draw.Polygon(world, std::vector<Vec2>{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, {1, 0, 0, 1}, true);
    const Picture picture = Shoot();
    EXPECT_EQ(WhereIs(picture, kGreen), (Bounds{{60, 28}, {68, 36}}));
    EXPECT_EQ(WhereIs(picture, kBlue), (Bounds{{56, 24}, {72, 40}}));
    EXPECT_EQ(WhereIs(picture, kRed), (Bounds{{32, 0}, {96, 64}}));
    Step();
    EXPECT_EQ(draw.Order, kMaxOrder);
}

TEST(StretchTest, ALargeGameFillsTheScreenAndASmallOneKeepsWholePixels) {
    const auto fit = [](Vec2 resolution, const PictureSettings& settings) {
        return FitViewport({2560, 1440}, resolution, settings.ScalingOf(resolution));
    };
    EXPECT_EQ(fit({1920, 1080}, {}).corner, Vec2{});
    EXPECT_EQ(fit({480, 270}, {}).scale, 5);
    EXPECT_EQ(fit({1920, 1080}, {.stretch = Stretch::Integer, .textures = {}}).scale, 1);
    const Viewport expanded = fit({400, 300}, {.stretch = Stretch::Expand, .textures = {}});
    EXPECT_THAT(expanded.size, IsAt(533.3333, 300));
    EXPECT_EQ(expanded.corner, Vec2{});
}

} // namespace
} // namespace pinion::test
