#include "anim/anim_project.h"
#include "view/sprite_renderer.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FramesTest : public AnimTest {
protected:
    // Four trimmed cells of 100 ms, but for the second, which lasts 200. Their names are not in sorted order.
    void SaveSheet(bool hash, std::string_view tags) {
        std::string frames;
        for (int i = 0; i < 4; i++) {
            frames += fmt::format(R"({}{}{{"frame": {{"x": {}, "y": 2, "w": 10, "h": 12}}, "rotated": false,
                "trimmed": true, "spriteSourceSize": {{"x": 3, "y": {}, "w": 10, "h": 12}},
                "sourceSize": {{"w": 16, "h": 16}}, "duration": {}}})",
                                  i > 0 ? "," : "", hash ? fmt::format("\"hero {}.aseprite\": ", i + 8) : "", i * 10, i,
                                  i == 1 ? 200 : 100);
        }
        folder.Write("art/hero.png", "");
        Save("art/hero.json", fmt::format(R"({{"frames": {}{}{}, "meta": {{"image": "hero.png", "frameTags": [{}]}}}})",
                                          hash ? '{' : '[', frames, hash ? '}' : ']', tags));
    }
    // The cell that shows at the start of each tenth of a second.
    std::string Watch(int tenths) {
        std::string cells;
        for (int i = 0; i < tenths; i++) {
            Step();
            cells += std::to_string(world.All<SpriteRenderer>().back().Frame);
            Step(5);
        }
        return cells;
    }
};

TEST_F(FramesTest, ListedCellsPlayAtTheirRate) {
    PlayClip("<Clip Loop='true'><Frames Cells='2-4 7 1-0' Fps='10'/></Clip>", "<SpriteRenderer/>");
    EXPECT_EQ(The<SpriteRenderer>().Frame, 2);
    EXPECT_EQ(Watch(8), "23471023");
}

TEST_F(FramesTest, ASheetsTagsPlayByNameWithTheirDirectionsAndDurations) {
    for (const bool hash : {true, false}) {
        SaveSheet(hash, R"({"name": "walk", "from": 0, "to": 2, "direction": "forward"},
            {"name": "back", "from": 1, "to": 3, "direction": "reverse"},
            {"name": "sway", "from": 0, "to": 3, "direction": "pingpong"},
            {"name": "yaws", "from": 1, "to": 3, "direction": "pingpong_reverse", "repeat": "3"},
            {"name": "hold", "from": 3, "to": 3, "direction": "pingpong"})");
        Load("<Node><SpriteRenderer/><Animator Controller='art/hero.json'/></Node>");
        EXPECT_EQ(Watch(6), "011201");
        for (const auto& [tag, cells] :
             {std::pair("back", "3211321132"), std::pair("sway", "0112321101"), std::pair("yaws", "3211232111"),
              std::pair("all", "0112301123"), std::pair("hold", "3333333333")}) {
            Anim().Play(world, tag);
            EXPECT_EQ(Watch(10), cells) << tag;
            EXPECT_EQ(Anim().Playing, tag != std::string("yaws"));
        }
        const SpriteRenderer& sprite = The<SpriteRenderer>();
        EXPECT_EQ(sprite.Texture, "art/hero.png");
        EXPECT_THAT((std::array{sprite.RegionPosition, sprite.RegionSize, sprite.RegionOffset, sprite.FrameSize}),
                    ElementsAre(Vec2{30, 2}, Vec2{10, 12}, Vec2{3, 3}, Vec2{16, 16}));
    }
}

TEST_F(FramesTest, ClipsAndStatesUseTagsAndFollowANewExport) {
    SaveSheet(true, R"({"name": "slash", "from": 2, "to": 3})");
    Save("slash.xml", "<Clip><Frames Node='Body' Sheet='art/hero.json' Tag='slash'/></Clip>");
    Control(R"(<Controller Sheet="art/hero.json" Sprite="Body">
        <State Name="Slash" Clip="slash.xml"><Transition To="Rest"/></State>
        <State Name="Rest" Tag="all" Loop="false"><Transition To="Slash"/></State></Controller>)",
            "<Node Name='Body'><SpriteRenderer/></Node>");
    EXPECT_EQ(Watch(7), "2301123");
    SaveSheet(true, R"({"name": "slash", "from": 1, "to": 2})");
    EXPECT_EQ(Watch(4), "1120");
    SaveSheet(true, R"({"name": "slash", "from": 1, "to": 4})");
    const std::string problems = Problems();
    EXPECT_THAT(problems, HasSubstr("art/hero.json:9:"));
    EXPECT_THAT(problems, HasSubstr("'to' must be from 1 to 3, not 4"));
    EXPECT_EQ(Watch(7), "1123112");
    Problems();
}

} // namespace
} // namespace pinion::test
