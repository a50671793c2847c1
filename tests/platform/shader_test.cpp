#include "platform/render_fixture.h"
#include "view/post_effect.h"
#include "view/sprite_renderer.h"

namespace pinion::test {
namespace {

using ShaderTest = RenderFixture;
using testing::HasSubstr;

constexpr std::string_view kWindShader = R"(
attribute vec2 Corner;
attribute float Phase;
uniform float Time;
uniform float UnitSize;
uniform float Strength = 0.2;

void main() {
    float height = 1.0 - Corner.y;
    float sway = sin(Time * 2.0 + Phase * 6.2832) * Strength * height;
    gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(sway * UnitSize, 0.0, 0.0, 0.0));
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
})";

int FirstInRow(const Picture& picture, int y, Pixel color) {
    return static_cast<int>(std::find(&picture.At(0, y), &picture.At(0, y) + picture.width, color) - &picture.At(0, y));
}

TEST_F(ShaderTest, WindSwaysEachPlantFromItsBaseInOneDrawCall) {
    Save("wind.vert", kWindShader);
    Load("<Node Position='-1 0'><SpriteRenderer Size='0.25 2' Tint='#ff0000' Shader='wind.vert'/></Node>"
         "<Node Position='1 0'><SpriteRenderer Size='0.25 2' Tint='#00ff00' Shader='wind.vert'/></Node>");
    int widestLean = 0;
    int widestDifference = 0;
    for (int i = 0; i < 8; i++) {
        Step(24);
        const Picture picture = Shoot();
        EXPECT_EQ(FirstInRow(picture, 63, kRed), 28);
        EXPECT_EQ(FirstInRow(picture, 63, kGreen), 92);
        const int lean = FirstInRow(picture, 0, kRed) - 28;
        widestLean = std::max(widestLean, std::abs(lean));
        widestDifference = std::max(widestDifference, std::abs(FirstInRow(picture, 0, kGreen) - 92 - lean));
    }
    EXPECT_EQ(widestLean, 6);
    EXPECT_GT(widestDifference, 1);
    EXPECT_EQ(renderer.DrawCalls(), 1);
    EXPECT_EQ(Problems(), "");
}

TEST_F(ShaderTest, UniformsBelongToEachSpriteAndFallBackToTheFilesValues) {
    Save("paint.frag", "uniform vec3 Paint = vec3(0, 0, 1); uniform bool Dark; uniform vec2 Keep = vec2(1, 1);\n"
                       "varying vec2 SpriteCorner;\n"
                       "void main() { gl_FragColor = vec4(Dark || SpriteCorner.x > Keep.x ? vec3(0) : Paint, 1); }");
    Load("<Node Name='A' Position='-1 0'><SpriteRenderer Shader='paint.frag'/><Uniform Name='Paint' "
         "Color='#ff0000'/></Node>"
         "<Node Name='B' Position='1 0'><SpriteRenderer Shader='paint.frag'/></Node>");
    The<SpriteRenderer>("A").SetUniformVector(world, "Keep", {0.5F, 0});
    EXPECT_EQ(WhereIs(Shoot(), kRed), (Bounds{{16, 16}, {32, 48}}));
    EXPECT_EQ(WhereIs(Shoot(), kBlue), (Bounds{{80, 16}, {112, 48}}));
    The<SpriteRenderer>("B").SetUniform(world, "Dark", 1);
    The<SpriteRenderer>("B").SetUniform(world, "Drak", 1);
    EXPECT_EQ(Shoot().At(96, 32), kBlack);
    EXPECT_THAT(Problems(), HasSubstr("warning: 'paint.frag' has no uniform 'Drak'"));
}

TEST_F(ShaderTest, OneFileCanHoldBothStages) {
    Save("both.glsl", "// Green on the right of the world.\n#version 120\nvarying float side;\n#ifdef "
                      "VERTEX\nattribute vec2 Center;\n"
                      "void main() { side = Center.x; gl_Position = ftransform(); }\n#else\n"
                      "void main() { gl_FragColor = vec4(0, side, 0, 1); }\n#endif\n");
    Load("<Node Position='1 0'><SpriteRenderer Shader='both.glsl'/></Node>");
    EXPECT_EQ(Shoot().At(96, 32), kGreen);
}

TEST_F(ShaderTest, AShaderFromWindowsWorksAndAPastedSpaceIsNamed) {
    Save("s.frag", "\uFEFF// Zoë’s\r\n  #version 120\r\nvoid main() { gl_FragColor = vec4(1, 0, 0, 1); }\r\n");
    Load("<Node><SpriteRenderer Shader='s.frag'/></Node>");
    EXPECT_EQ(Shoot().At(64, 32), kRed);
    Save("s.frag", "void main() {\n\u00A0gl_FragColor = vec4(1); }");
    EXPECT_THAT(Problems(), testing::ContainsRegex("s.frag:2:[^\n]*a no-break space"));
    Save("s.frag", std::string(2'000'000, ' '));
    EXPECT_THAT(Problems(), HasSubstr("limit of 1 MB"));
}

TEST_F(ShaderTest, AnErrorNamesItsLineAndTheLastGoodShaderStays) {
    Save("s.frag", "void main() {\n\n    gl_FragColor = colour;\n}");
    Load("<Node><SpriteRenderer Shader='s.frag'/></Node>");
    EXPECT_EQ(Shoot().At(64, 32), kWhite);
    EXPECT_THAT(Problems(), testing::ContainsRegex("s.frag:3:1: error: [^\n]*colour"));
    EXPECT_THAT(Problems(), testing::ContainsRegex("main.xml:1:[0-9]+: error: 's.frag'"));
    Save("s.frag", "void main() { gl_FragColor = vec4(1, 0, 0, 1); }");
    EXPECT_EQ(Shoot().At(64, 32), kRed);
    Save("s.frag", "");
    EXPECT_EQ(Shoot().At(64, 32), kRed);
    EXPECT_FALSE(library.Problems().empty());
}

TEST_F(ShaderTest, EffectsMakeAChainUnderAndOverTheHud) {
    Save("turn.frag",
         "uniform sampler2D Screen; void main() { gl_FragColor = texture2D(Screen, gl_TexCoord[0].xy).brga; }");
    Save("invert.frag",
         "uniform sampler2D Texture; void main() { gl_FragColor = 1.0 - texture2D(Texture, gl_TexCoord[0].xy); }");
    Save("broken.frag", "void main() {");
    Load("<Node Position='0 -0.5'><SpriteRenderer Tint='#ff0000'/></Node><Node><Image Anchor='topLeft' Size='4 4' "
         "Tint='#ff0000'/></Node>"
         "<Node Name='Over'><PostEffect Shader='turn.frag' OverHud='true'/></Node>"
         "<Node><PostEffect Shader='turn.frag' Height='32'/><PostEffect Shader='broken.frag' Order='-1'/></Node>");
    viewport = FitViewport({140, 64}, {128, 64});
    EXPECT_EQ(Shoot().At(70, 16), kBlue);
    EXPECT_EQ(Shoot().At(7, 1), kGreen);
    The<PostEffect>("Over").Shader = Name("invert.frag");
    EXPECT_EQ(Shoot().At(70, 48), kWhite);
    EXPECT_EQ(Shoot().At(2, 48), kBlack) << "the bars are no part of the picture";
}

TEST_F(ShaderTest, ASpriteReadsTheLitScreenBehindIt) {
    Save("shift.frag",
         "uniform sampler2D Screen; uniform vec2 ScreenSize;\n"
         "void main() { gl_FragColor = texture2D(Screen, (gl_FragCoord.xy - vec2(64, 0)) / ScreenSize); }");
    Load("<Node Position='-1 -0.5'><AmbientLight Color='#808080'/><SpriteRenderer Tint='#ff0000'/></Node>"
         "<Node Position='1 0'><SpriteRenderer Size='1 2' Shader='shift.frag'/></Node>");
    EXPECT_THAT(Shoot().At(96, 16), LooksLike(Pixel{128, 0, 0}));
    EXPECT_EQ(Shoot().At(96, 48), kBlack);
    EXPECT_EQ(Problems(), "");
}

TEST_F(ShaderTest, UniformsMayBeTexturesAndArraysAndAnUnsetOneIsReported) {
    Save("blue.png", EncodePng({1, 1, kBlue}));
    Save("setter.as", "void Hit() { node.SetUniform(\"Later\", 1); }");
    Save("s.frag",
         "uniform sampler2D Extra; uniform float Parts[3] = float[3](0.0, 0.0, 0.2); uniform float Forgotten, Later;\n"
         "void main() { gl_FragColor = vec4(Parts[0] + Forgotten + Later, Parts[1] + Parts[2], texture2D(Extra, "
         "vec2(5)).b - texture2D(Extra, vec2(0)).r, 1); }");
    Load("<Node Name='A'><SpriteRenderer Shader='s.frag'/><Uniform Name='Extra' Texture='blue.png'/>"
         "<Uniform Name='Parts' Values='1, 0'/><Uniform Name='Parts[1]' Value='0.4'/></Node>");
    EXPECT_THAT(Shoot().At(64, 32), LooksLike(Pixel{255, 153, 255}));
    EXPECT_THAT(Problems(), HasSubstr("nothing sets the uniform 'Forgotten' of 's.frag'"));
    EXPECT_EQ(diagnostics.All().size(), 1) << Problems();
}

} // namespace
} // namespace pinion::test
