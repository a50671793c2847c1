#include "platform/render_fixture.h"
#include "text/font.h"
#include "view/ui/label.h"
#include "view/virtual_camera.h"

namespace pinion::test {
namespace {

// Each picture is compared with a twin that is made by simpler means.
class TextPictureTest : public RenderFixture, public testing::WithParamInterface<bool> {
protected:
    TextPictureTest() { inSoftware = GetParam(); }

    Picture PictureOf(std::string_view components) {
        Load(fmt::format("<Node Name='Shown'>{}</Node>", components));
        Picture picture = Shoot();
        world.Destroy(Find("Shown"));
        return picture;
    }
    Picture LabelOf(std::string_view attributes) {
        return PictureOf(fmt::format("<Label Anchor='topLeft' {}/>", attributes));
    }
};

INSTANTIATE_TEST_SUITE_P(Canvases, TextPictureTest, testing::Bool(),
                         [](const auto& p) { return p.param ? "Software" : "OpenGl"; });

TEST_P(TextPictureTest, ArabicLooksAsItsJoinedFormsDoFromTheLeft) {
    const Picture joined = LabelOf("FontSize='40' Text='بيت'");
    EXPECT_GT(WhereIs(joined, kWhite).Size().x, 40);
    EXPECT_TRUE(joined.pixels == LabelOf("FontSize='40' Text='&#x202d;&#xfe96;&#xfef4;&#xfe91;'").pixels);
}

TEST_P(TextPictureTest, LinesBreakAlikeAtAnyScale) {
    for (const float scale : {1.F, 3.F}) {
        viewport = FitViewport(Vec2{128, 64} * scale, {128, 64});
        EXPECT_TRUE(LabelOf("Size='114 60' FontSize='20' Text='门后面有一把旧钥匙，拿去'").pixels ==
                    LabelOf("Size='114 60' FontSize='20' Text='门后面有一把旧钥&#10;匙，拿去'").pixels);
        EXPECT_TRUE(LabelOf("Size='51 60' FontSize='11' Text='lil lil lil lil lil lil'").pixels ==
                    LabelOf("FontSize='11' Text='lil lil lil lil&#10;lil lil'").pixels);
    }
}

TEST_P(TextPictureTest, OutlinedTextFadesAsOnePicture) {
    The<VirtualCamera2D>("Cam").Background = {0, 0, 1, 1};
    const std::string label = "Text='Wow 88' FontSize='28' Outline='4' OutlineColor='#ff0000' ";
    const Picture solid = LabelOf(label);
    ASSERT_GT(std::ranges::count(solid.pixels, kRed), 500);
    for (const char* fade : {"Tint='1 1 1 0.4'", "Color='1 1 1 0.4'"}) {
        const Picture faded = LabelOf(label + fade);
        for (size_t i = 0; i < solid.pixels.size(); i++) {
            const Pixel p = solid.pixels[i];
            const Color full{static_cast<float>(p.r) / 255, static_cast<float>(p.g) / 255,
                             static_cast<float>(p.b) / 255};
            ASSERT_THAT(faded.pixels[i], LooksLike(Pixel::From(Lerp(Color{0, 0, 1, 1}, full, 0.4F)))) << fade << i;
        }
    }
}

TEST_P(TextPictureTest, TagsColourAndWidenTheirLetters) {
    EXPECT_TRUE(LabelOf("Markup='true' Text='[color=#00ff00]Hi there[/color]'").pixels ==
                LabelOf("Color='#00ff00' Text='Hi there'").pixels);
    EXPECT_GT(std::ranges::count(LabelOf("Markup='true' Text='[b]Hill[/b]'").pixels, kWhite),
              std::ranges::count(LabelOf("Text='Hill'").pixels, kWhite) + 30);
}

TEST_P(TextPictureTest, APanelCutsItsTextOffAtItsEdge) {
    const auto panel = [&](std::string_view clip) {
        return PictureOf(fmt::format("<Panel Anchor='topLeft' Size='50 25' Clip='{}'/>"
                                     "<Label Anchor='topLeft' FontSize='40' Text='WWW'/>",
                                     clip));
    };
    const Picture whole = panel("false");
    const Picture clipped = panel("true");
    for (int y = 0; y < whole.height; y++) {
        for (int x = 0; x < whole.width; x++)
            ASSERT_THAT(clipped.At(x, y), LooksLike(x < 50 && y < 25 ? whole.At(x, y) : kBlack)) << x << ' ' << y;
    }
}

TEST_P(TextPictureTest, TheProjectsFontServesAndFallsBackInItsOrder) {
    Save("pixel.ttf", ReadFile(PINION_SOURCE_DIR "/samples/platformer/menus/pixel.ttf"));
    Save("mono.ttf", ReadFile(FindBuiltInFont(BuiltInFont::Monospace)));
    const Picture pixel = LabelOf("Font='pixel.ttf' Text='Hi'");
    const Bounds fallback = WhereIs(LabelOf("Font='mono.ttf' FontSize='32' Text='ЖЖЖ'"), kWhite);
    Save("project.xml", "<Project Font='pixel.ttf' FallbackFonts='mono.ttf'/>");
    EXPECT_TRUE(LabelOf("Text='Hi'").pixels == pixel.pixels);
    EXPECT_EQ(WhereIs(LabelOf("FontSize='32' Text='ЖЖЖ'"), kWhite).Size(), fallback.Size());
}

} // namespace
} // namespace pinion::test
