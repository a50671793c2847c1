#include "core/files.h"
#include "platform/picture.h"
#include "support/virtual_display.h"
#include "tools/tiny_project.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;
using PictureCommands = TinyProject;

double FigureIn(const Outcome& outcome, const std::string& key) {
    return std::stod(outcome.out.substr(outcome.out.find('"' + key + "\":") + key.size() + 3));
}

TEST_F(PictureCommands, StatsInAWindowHaveTheSlowFramesAndTheDrawing) {
    const VirtualDisplay display;
    const Outcome outcome = RunningPinion({"run", folder.Path(), "--steps", "10", "--stats"}, display.Name()).Finish();
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(FigureIn(outcome, "draw_calls"), 1);
    EXPECT_GT(FigureIn(outcome, "ms_drawing"), 0);
    EXPECT_GT(FigureIn(outcome, "ms_per_frame"), FigureIn(outcome, "ms_drawing"));
    EXPECT_GE(FigureIn(outcome, "ms_worst_frame"), FigureIn(outcome, "ms_99th_percentile"));
}

TEST_F(PictureCommands, EveryEffectOfTheLibraryIsAddedWholeAndOnlyOnce) {
    std::string nodes;
    for (const char* name : {"Bloom", "ColorGrading", "Crt", "Vignette"}) {
        EXPECT_EQ(RunPinion({"add", name, folder.Path()}).status, 0) << name;
        nodes += fmt::format(R"(<Node Prefab="effects/{0}/{0}.xml"/>)", name);
    }
    for (int i = 0; i < 2; i++) EXPECT_EQ(RunPinion({"add", "transition", folder.Path()}).status, 0);
    EXPECT_THAT(folder.Read("project.xml"), HasSubstr(R"(Persistent="effects/Transition/Transition.xml")"));
    folder.Write("main.xml", "<Scene>" + nodes + "</Scene>");
    EXPECT_EQ(Pinion("check").err, "");
    EXPECT_EQ(folder.Read("effects/ColorGrading/neutral.png"),
              ReadFile(PINION_SOURCE_DIR "/stdlib-scripts/effects/ColorGrading/neutral.png"));
    folder.Write("effects/Crt/crt.frag", "// Mine.");
    EXPECT_THAT(RunPinion({"add", "Crt", folder.Path()}).err, HasSubstr("is already here and is different"));
}

TEST_F(PictureCommands, CheckFindsAnUnsetUniformAndBadSettingsOfTextures) {
    folder.Write("a.frag", "uniform float Glow; void main() { gl_FragColor = vec4(Glow); }");
    folder.Write("main.xml", "<Scene><Node>\n<PostEffect Shader='a.frag'/></Node></Scene>");
    EXPECT_THAT(Pinion("check").err,
                testing::ContainsRegex("main.xml:2:[0-9]+: warning: nothing sets the uniform 'Glow'"));
    folder.Write("project.xml", "<Project Start='main.xml' Stretch='fill'><Texture Path='art/*'/>"
                                "<Texture Path='a.frag' NormalMap='n.png'/></Project>");
    EXPECT_THAT(Pinion("check").err, testing::AllOf(HasSubstr("Stretch: "), HasSubstr("no file matches 'art/*'"),
                                                    HasSubstr("there is no file 'n.png'")));
}

TEST_F(PictureCommands, AnExpandedGameSeesTheScreenOfItsScreenshot) {
    WritePlayer("if (time.Step == 0) print(input.ScreenSize.X);");
    folder.Write("project.xml", "<Project Start='main.xml' Window='200 50' Resolution='100 50' Stretch='expand'>"
                                "<Input><Axis Name='Move'/><Button Name='Jump'/></Input></Project>");
    EXPECT_EQ(Pinion("run", {"--headless", "--steps", "1", "--screenshot", outside.Path("a.png")}).out, "200\n");
    EXPECT_NE(DecodePicture(outside.Read("a.png")).At(0, 0), Pixel{});
}

TEST_F(PictureCommands, CheckFindsAMissingPictureThatAScriptDraws) {
    folder.Write("marks.as", R"(void DrawMarks() {
        draw.Sprite("@map", Vec2::Zero);
        draw.Sprite("gone.png", Vec2::Zero); })");
    const Outcome outcome = Pinion("check");
    EXPECT_THAT(outcome.err, HasSubstr("marks.as:3:21: error: there is no file 'gone.png'"));
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("@map")));
}

TEST_F(PictureCommands, APackCarriesTheFiltersAndNormalMapsOfItsPictures) {
    const std::string picture = ReadFile(PINION_SOURCE_DIR "/scenes/art/window.png");
    for (const char* path : {"art/wall.png", "art/bumps.png", "art/icon.png", "art/own.png"})
        folder.Write(path, picture);
    folder.Write("project.xml", R"(<Project Version="1" Start="main.xml" Filter="linear">
        <Texture Path="art/w*" NormalMap="art/bumps.png"/><Texture Path="art/icon.png" Filter="nearest"/></Project>)");
    folder.Write("wall.xml", R"(<Prefab Version="1"><Node><SpriteRenderer Texture="art/wall.png"/>
        <Line2D Texture="art/icon.png"/><Light2D Texture="art/own.png"/></Node></Prefab>)");
    const std::string pack = folder.Path() + "/wall.pack";
    const Outcome packed = RunPinion({"pack", "wall.xml", folder.Path(), "--out", pack});
    ASSERT_EQ(packed.status, 0) << packed.err;

    folder.Write("other/project.xml", "<Project Version=\"1\" Name=\"Other\" Start=\"main.xml\">\n</Project>\n");
    folder.Write("other/main.xml", "<Scene/>");
    folder.Write("other/art/own.png", picture);
    for (int i = 0; i < 2; i++) {
        const Outcome added = RunPinion({"add", pack, folder.Path() + "/other"});
        ASSERT_EQ(added.status, 0) << added.err;
    }
    EXPECT_EQ(folder.Read("other/art/bumps.png"), picture);
    EXPECT_EQ(folder.Read("other/project.xml"), R"(<Project Version="1" Name="Other" Start="main.xml">
  <Texture Path="art/wall.png" Filter="linear" NormalMap="art/bumps.png"/>
</Project>
)");
}

} // namespace
} // namespace pinion::test
