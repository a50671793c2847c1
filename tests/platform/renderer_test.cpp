#include "platform/render_fixture.h"
#include "text/font.h"
#include "view/problem_panel.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/ui/label.h"
#include "view/virtual_camera.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

class RendererTest : public RenderFixture, public testing::WithParamInterface<bool> {
protected:
    RendererTest() { inSoftware = GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Canvases, RendererTest, testing::Bool(),
                         [](const auto& p) { return p.param ? "Software" : "OpenGl"; });

TEST_P(RendererTest, PixelArtStaysCrispAndIsLetterboxed) {
    Picture art(2, 2, kRed);
    art.At(1, 0) = kGreen;
    art.At(0, 1) = kBlue;
    Save("art.png", EncodePng(art));
    The<VirtualCamera2D>("Cam").Background = {1, 1, 1, 1};
    Load("<Node Position='0.001 0.002'><SpriteRenderer Texture='art.png' FlipX='true'/></Node>"
         "<Node Position='0 1'><SpriteRenderer Size='90 1' Tint='#ffffff'/></Node>");
    viewport = FitViewport({140, 70}, {40, 20});
    const Picture picture = Shoot();
    EXPECT_EQ(WhereIs(picture, kWhite), (Bounds{{10, 5}, {130, 65}}));
    EXPECT_EQ(WhereIs(picture, kGreen), (Bounds{{67, 32}, {70, 35}}));
    EXPECT_EQ(WhereIs(picture, kBlue), (Bounds{{70, 35}, {73, 38}}));
    EXPECT_EQ(std::ranges::count(picture.pixels, kRed), 18);
    EXPECT_EQ(picture.At(0, 0), kBlack);
}

TEST_P(RendererTest, TilesShowNoSeamsAtAnyZoomOrPlace) {
    Picture sheet(24, 24, kRed);
    for (int i = 0; i < 64; i++) sheet.At(8 + i % 8, 8 + i / 8) = kGreen;
    Save("sheet.png", EncodePng(sheet));
    std::string tiles;
    for (int i = 0; i < 20 * 12; i++) {
        tiles += fmt::format("<Node Position='{} {}' Rotation='{}'><SpriteRenderer Texture='sheet.png' Columns='3' "
                             "Rows='3' Frame='4' Size='0.5 0.5'/></Node>",
                             (i % 20 - 10) * 0.5, (std::floor(i / 20.0) - 6) * 0.5, i % 4 * 90);
    }
    Load("<Node Name='Map'>" + tiles + "</Node>");
    Random random(2);
    for (int i = 0; i < 40; i++) {
        const Vec2 place = i % 2 == 0 ? Vec2{} : Vec2{1000, -1000};
        world.SetPosition(Find("Map"), place);
        world.SetPosition(Find("Cam"), place + Vec2{random.Range(-0.5F, 0.5F), random.Range(-0.5F, 0.5F)});
        The<VirtualCamera2D>("Cam").Zoom = i < 8 ? 0.75F + static_cast<float>(i) / 32 : random.Range(0.6F, 4);
        viewport = FitViewport({static_cast<float>(random.Int(100, 128)), static_cast<float>(random.Int(50, 64))});
        const Picture picture = Shoot();
        ASSERT_EQ(std::ranges::count(picture.pixels, kGreen), picture.pixels.size()) << i;
    }
}

TEST_P(RendererTest, TenThousandSpritesOfOneTextureAreOneDrawCall) {
    Save("dot.png", EncodePng({2, 1, kRed}));
    Random random(1);
    for (int i = 0; i < 10'000; i++) {
        const NodeId node = world.CreateNode();
        world.SetPosition(node, {random.Range(-2, 2), random.Range(-1, 1)});
        world.Add<SpriteRenderer>(node, {.Texture = Name(i % 2 == 0 ? "dot.png" : "./dot.png"),
                                         .Tint = {random.Unit()},
                                         .Frame = i % 2,
                                         .Columns = 2,
                                         .Order = i % 7,
                                         .YSort = true});
    }
    Shoot();
    EXPECT_EQ(list.quads.size(), 10'000);
    EXPECT_EQ(renderer.DrawCalls(), 1);
}

TEST_P(RendererTest, BlendModesHonourAlpha) {
    Save("half.png", EncodePng({1, 1, {255, 0, 0, 128}}));
    The<VirtualCamera2D>("Cam").Background = {0.4F, 0.4F, 0.4F, 1};
    Load("<Node Position='-1.5 0'><SpriteRenderer Texture='half.png' Size='1 1'/></Node>"
         "<Node Position='-0.5 0'><SpriteRenderer Texture='half.png' Size='1 1' Blend='add'/></Node>"
         "<Node Position='0.5 0'><SpriteRenderer Texture='half.png' Size='1 1' Blend='multiply'/></Node>"
         "<Node Position='1.5 0'><SpriteRenderer Tint='#0000ff80' Blend='multiply'/></Node>");
    const Picture picture = Shoot();
    EXPECT_THAT(picture.At(16, 32), LooksLike(Pixel{179, 51, 51}));
    EXPECT_THAT(picture.At(48, 32), LooksLike(Pixel{230, 102, 102}));
    EXPECT_THAT(picture.At(80, 32), LooksLike(Pixel{102, 51, 51}));
    EXPECT_THAT(picture.At(112, 32), LooksLike(Pixel{51, 51, 102}));
    EXPECT_EQ(picture.At(16, 32).a, 255);
}

TEST_P(RendererTest, ATextureReloadsAndSurvivesDamage) {
    Save("art.png", "not a picture");
    Load("\n<Node><SpriteRenderer Texture='art.png'/></Node>");
    EXPECT_EQ(WhereIs(Shoot(), {255, 0, 255}).Size(), (Vec2{32, 32}));
    EXPECT_THAT(Problems(), HasSubstr("art.png: error: this is not a PNG"));
    EXPECT_THAT(Problems(), HasSubstr("main.xml:2:1: error: 'art.png'"));
    Save("art.png", EncodePng({8, 8, kGreen}));
    EXPECT_EQ(WhereIs(Shoot(), kGreen).Size(), (Vec2{8, 8}));
    EXPECT_TRUE(library.Problems().empty());
    Save("art.png", EncodePng({16, 4, kBlue}).substr(0, 50));
    EXPECT_EQ(WhereIs(Shoot(), kGreen).Size(), (Vec2{8, 8}));
    EXPECT_THAT(Problems(), HasSubstr("cut off"));
    Save("art.png", EncodePng({16, 4, kBlue}));
    EXPECT_EQ(WhereIs(Shoot(), kBlue).Size(), (Vec2{16, 4}));
}

TEST_P(RendererTest, TextIsAlignedWrappedRevealedAndInAnyFont) {
    Save("font.ttf", "not a font");
    Load("<Node Name='A'><Label Anchor='topRight' Text='iii Żółw' FontSize='20' Font='font.ttf'/></Node>");
    const Bounds line = WhereIs(Shoot(), kWhite);
    EXPECT_NEAR(line.max.x, 127, 3);
    EXPECT_LT(line.max.y, 25);
    EXPECT_EQ(renderer.DrawCalls(), 1);
    EXPECT_THAT(Problems(), HasSubstr("font.ttf: error: this is not a TrueType"));

    Save("font.ttf", ReadFile(FindBuiltInFont(BuiltInFont::Monospace)));
    EXPECT_GT(WhereIs(Shoot(), kWhite).Size().x, line.Size().x + 10);
    The<Label>("A").Size = {60, 0};
    EXPECT_GT(WhereIs(Shoot(), kWhite).max.y, 35);
    The<Label>("A").RevealSpeed = 60;
    Step(3);
    EXPECT_LT(WhereIs(Shoot(), kWhite).max.y, 25);
}

TEST_P(RendererTest, TheProblemPanelAndTrailsGoOverABuiltList) {
    viewport = FitViewport({640, 360}, {64, 36});
    Shoot();
    const std::vector<Diagnostic> problems = {{Severity::Error, {Name("a.as"), 1, 2}, "expected ';'"}};
    AddProblemPanel(list, problems);
    AddPolyline(list, kOverWorld, std::vector<Vec2>{{-0.5F, 0.25F}, {0.5F, 0.25F}}, {0, 1, 0, 1});
    const Picture picture = inSoftware ? renderer.CaptureInSoftware(list) : renderer.Capture(list);
    EXPECT_EQ(WhereIs(picture, kGreen), (Bounds{{160, 255}, {480, 265}}));
    EXPECT_GT(std::ranges::count_if(picture.pixels, [](Pixel p) { return p.b > 180; }), 50);
    SavePng(picture, folder.Path("new/shot.png"));
    EXPECT_TRUE(DecodePicture(folder.Read("new/shot.png")).pixels == picture.pixels);
}

TEST(PictureTest, RefusesAHugePictureBeforeDecodingIt) {
    std::string png = EncodePng({1, 1});
    png[18] = 0x40;
    EXPECT_THAT(ErrorOf([&] { DecodePicture(png); }), HasSubstr("limit of 8192"));
}

} // namespace
} // namespace pinion::test
