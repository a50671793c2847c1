#include "core/diagnostics.h"
#include "core/files.h"
#include "tools/tiny_project.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

class BrokenFiles : public TinyProject {
protected:
    /// Two tests play a scene with these components, in which `code` runs. A third plays another scene.
    Outcome TestWith(std::string_view components, std::string_view code = "",
                     std::vector<std::string> flags = {}) const {
        folder.Write("level.xml", fmt::format(R"(<Scene><Node>{}<Script Class="Actor"/></Node></Scene>)", components));
        folder.Write("actor.as", fmt::format("class Actor : Script {{ void FixedUpdate(float dt) {{ {} }} }}", code));
        folder.Write("tests/a.as", R"([Test] void First() { test.Load("level.xml"); test.Step(3); }
            [Test] void Other() { test.Load("main.xml"); test.Step(3); }
            [Test] void Second() { First(); })");
        return Pinion("test", std::move(flags));
    }
    void ExpectBothFail(const std::string& file, std::string_view components, std::string_view code = "") const {
        const Outcome outcome = TestWith(components, code);
        EXPECT_EQ(outcome.out, "FAIL First\nok   Other\nFAIL Second\n1 passed, 2 failed\n") << file;
        EXPECT_THAT(outcome.err, HasSubstr(file));
        EXPECT_EQ(outcome.status, 1);
    }
};

TEST_F(BrokenFiles, EveryTestThatPlaysOneFails) {
    folder.Write("imp.xml", R"(<Controller><State Name="Idle"><Transition To="Nowhere"/></State></Controller>)");
    folder.Write("clip.xml", R"(<Clip Length="soon"/>)");
    folder.Write("shader.frag", "void main() {\n gl_FragColor = nonsense;\n}");
    folder.Write("audio.xml", R"(<Audio><Event Name="Hit" File="hit.wav"/></Audio>)");
    folder.Write("cave.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="tiles.png" width="8" height="8"/></tileset>
        <layer name="A" width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    for (const char* path : {"hero.png", "tiles.png", "font.ttf", "hit.wav", "theme.ogg", "items.json"})
        folder.Write(path, "{");
    ExpectBothFail("imp.xml", R"(<Animator Controller="imp.xml"/>)");
    ExpectBothFail("clip.xml", R"(<Animator Clip="clip.xml"/>)");
    ExpectBothFail("lost.png", R"(<SpriteRenderer Texture="lost.png"/>)");
    ExpectBothFail("hero.png", R"(<SpriteRenderer Texture="hero.png"/>)");
    ExpectBothFail("tiles.png", R"(<TileMap Source="cave.tmx"/>)");
    ExpectBothFail("font.ttf", R"(<Label Text="a" Font="font.ttf"/>)");
    ExpectBothFail("shader.frag:2", R"(<SpriteRenderer Shader="shader.frag"/>)");
    ExpectBothFail("lost.png", "<SpriteRenderer/>", R"(node.Get<SpriteRenderer>().Texture = "lost.png";)");
    ExpectBothFail("hit.wav", "", R"(audio.PlayEvent("Hit");)");
    ExpectBothFail("theme.ogg", "", R"(audio.PlayMusic("theme.ogg");)");
    ExpectBothFail("items.json", "", R"(data.Load("items.json");)");
}

TEST_F(BrokenFiles, ReplaysAndTheScenesOfADeterminismCheckFailToo) {
    folder.Write("hero.png", "not a picture");
    folder.Write("tests/keep", "");
    EXPECT_THAT(TestWith(R"(<SpriteRenderer Texture="hero.png"/>)", "", {"--determinism"}).out,
                testing::EndsWith("FAIL level.xml\nok   main.xml\n2 passed, 3 failed\n"));
    Pinion("run", {"--headless", "--steps", "2", "--scene", "level.xml", "--record", folder.Path("tests/a.replay")});
    EXPECT_THAT(Pinion("test").out, HasSubstr("FAIL tests/a.replay"));
}

TEST_F(BrokenFiles, ASheetMayRepeatItsItemsNames) {
    folder.Write("a.png", ReadFile(PINION_SOURCE_DIR "/tests/public_api/art/disc.png"));
    folder.Write("a.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
        "a": {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}}}, "meta": {"image": "a.png"}})");
    folder.Write("a.xml", R"(<Scene><Node><SpriteRenderer/><Animator Controller="a.json"/></Node></Scene>)");
    EXPECT_EQ(Pinion("check").err, "");
}

TEST_F(BrokenFiles, ATestMayExpectTheError) {
    folder.Write("imp.xml", R"(<Controller><State Name="Idle"><Transition To="Nowhere"/></State></Controller>)");
    folder.Write("tests/level.xml", R"(<Scene><Node><Animator Controller="imp.xml"/></Node></Scene>)");
    folder.Write("tests/a.as",
                 R"([Test] void A() { test.ExpectError("Nowhere"); test.Load("tests/level.xml"); test.Step(3); })");
    EXPECT_EQ(Pinion("test", {"--determinism"}).status, 0);
}

} // namespace
} // namespace pinion::test
