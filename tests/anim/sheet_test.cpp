#include "anim/anim_project.h"
#include "anim/sheet.h"
#include "support/aseprite_writer.h"
#include "view/sprite_renderer.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SheetTest : public AnimTest {
protected:
    static constexpr std::string_view kTags = R"("frameTags": [{"name": "idle", "from": 0, "to": 1},
        {"name": "run", "from": 2, "to": 4}])";
    static constexpr std::string_view kLayers = R"("layers": [{"name": "Layer 1", "opacity": 255}, {"name": "Group"},
        {"name": "Layer 2", "opacity": 255}])";

    // The names are parted by `|`. Item n is at x = 10 n.
    void Export(std::string_view names, std::string_view meta) {
        std::string items;
        for (int i = 0; !names.empty(); i++) {
            const std::string_view name = names.substr(0, names.find('|'));
            items += fmt::format(R"({}"{}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}}})", i > 0 ? "," : "", name,
                                 i * 10);
            names.remove_prefix(std::min(name.size() + 1, names.size()));
        }
        folder.Write("a.png", "");
        Save("a.json", fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "a.png", {}}}}})", items, meta));
    }
    // For each tag but `all`, the items that each layer shows. `-` is an empty frame.
    std::string Plays(std::string_view names, std::string_view meta = kTags) {
        Export(names, meta);
        const std::shared_ptr<const Sheet> sheet = library.Get("a.json", &ReadSheetFile);
        std::string text;
        for (const SheetTag& tag : std::span(sheet->tags).first(sheet->tags.size() - 1)) {
            text.append(text.empty() ? "" : " ").append(tag.name.View());
            for (const aseprite::SheetLayer& layer : sheet->source->layers) {
                text += ':';
                for (const int cell : tag.cells) {
                    const aseprite::Piece& piece = layer.pieces[cell];
                    text += piece.size.x > 0 ? static_cast<char>('0' + static_cast<int>(piece.position.x) / 10) : '-';
                }
            }
        }
        return text;
    }
};

TEST_F(SheetTest, FramesThatIgnoreEmptyLeftOutKeepTheirPlaces) {
    EXPECT_EQ(Plays("a 0.ase|a 1.ase|a 3.ase|a 4.ase"), "idle:01 run:-23");
    EXPECT_EQ(Plays("a 1.ase|a 2.ase|a 3.ase|a 4.ase"), "idle:-0 run:123");
    EXPECT_EQ(Plays("a 0.ase|a 1.ase|a 2.ase|a 3.ase"), "idle:01 run:23-");
    EXPECT_EQ(Plays("a_001|a_002|a_004|a_005"), "idle:01 run:-23");
    EXPECT_EQ(Plays("a 1.ase|a 2.ase|a 3.ase|a 4.ase|a 5.ase"), "idle:01 run:234");
    EXPECT_EQ(Plays("run 0.ase|run 1.ase|run 3.ase|run 4.ase"), "idle:01 run:-23");
}

TEST_F(SheetTest, NamesMayRepeatOrHoldTheTag) {
    for (const char* names : {"a|a|a|a|a", "idle|idle|run|run|run", "idle_0|idle_1|run_0|run_1|run_2",
                              "idle_0|idle_1|run_2|run_3|run_4", "a-idle-01|a-idle-02|a-run-01|a-run-02|a-run-03",
                              "a 0|a 1|a 0|a 1|a 2", "up|down|left|right|still", "a #1 0|a #1 1|a #1 2|a #1 3|a #1 4"})
        EXPECT_EQ(Plays(names), "idle:01 run:234") << names;
    EXPECT_EQ(
        Plays("a 0|a 1", R"("frameTags": [{"name": "hit", "from": 0, "to": 0}, {"name": "hit", "from": 1, "to": 1}])"),
        "hit:0 hit#2:1");
}

TEST_F(SheetTest, SplitTagsCountFromEachTagsStart) {
    const char* overlapping =
        R"("frameTags": [{"name": "a-go", "from": 1, "to": 3}, {"name": "a-hit2", "from": 3, "to": 3}])";
    EXPECT_EQ(Plays("a #go 0.ase|a #go 2.ase|a #hit2.ase", overlapping), "a-go:0-2 a-hit2:2");
    EXPECT_EQ(Plays("a #run 0.ase|a #run 1.ase|a #run 2.ase"), "run:012");
    EXPECT_EQ(Plays("a #idle 0.ase|a #idle 1.ase|a #run 0.ase", R"("scale": "1")"), "idle:01 run:2");
}

TEST_F(SheetTest, SplitLayersLieOverOneAnother) {
    const std::string both = fmt::format("{}, {}", kTags, kLayers);
    for (const std::string_view meta : {kTags, std::string_view(both)}) {
        EXPECT_EQ(
            Plays("a (Layer 1) 0.ase|a (Layer 1) 1.ase|a (Layer 1) 2.ase|a (Layer 2) 1.ase|a (Layer 2) 4.ase", meta),
            "idle:01:-3 run:2--:--4");
    }
    EXPECT_EQ(
        Plays("a (Layer 2) #idle 1.ase|a (Layer 1) #run 0.ase|a (Layer 2) #run 0.ase|a (Layer 2) #run 2.ase", both),
        "idle:--:-0 run:1--:2-3");
    EXPECT_EQ(Plays("Layer 1_0|Layer 1_4|Layer 2_0|Layer 2_3", both), "idle:0-:2- run:--1:-3-");
    EXPECT_EQ(Plays("a 0|a 4|a 0|a 3", both), "idle:0-:2- run:--1:-3-");
}

TEST_F(SheetTest, ASplitSheetPlaysMergedOrOneLayerAtATime) {
    Export("a (Body) 0.ase|a (Body) 1.ase|a (Body) 2.ase|a (Sword) 1.ase", kTags);
    PlayClip(
        "<Clip><Frames Sheet='a.json' Tag='idle'/><Frames Node='S' Sheet='a.json' Tag='idle' Layer='Sword'/></Clip>",
        "<SpriteRenderer/><Node Name='S'><SpriteRenderer/></Node>");
    const SpriteRenderer& sword = world.All<SpriteRenderer>().back();
    EXPECT_LT(sword.RegionSize.x, 1e-3F);
    Step(7);
    EXPECT_EQ(The<SpriteRenderer>().Texture, "a.json");
    EXPECT_EQ(The<SpriteRenderer>().RegionPosition, (Vec2{8, 0}));
    EXPECT_EQ(sword.Texture, "a.png");
    EXPECT_EQ(sword.RegionPosition, (Vec2{30, 0}));
}

TEST_F(SheetTest, WithSplitGridATagHasTheCellsOfItsFrames) {
    EXPECT_EQ(Plays("a 0.ase|a 0.ase|a 1.ase|a 1.ase|a 2.ase|a 2.ase"), "idle:0123 run:45");
}

TEST_F(SheetTest, NamesThatLeaveItInDoubtAreRefused) {
    for (const auto& [names, cause] : {std::pair("a|a|a|a", "needs {frame} in its Item Filename"),
                                       std::pair("a 0|a 4|a 0|a 4|a 1", "export it with {layer} or {tag}")}) {
        Export(names, kTags);
        EXPECT_EQ(library.TryGet("a.json", &ReadSheetFile), nullptr);
        EXPECT_THAT(Problems(), testing::AllOf(testing::StartsWith("a.json:"), HasSubstr(cause)));
    }
}

TEST_F(SheetTest, InnerPaddingIsTakenOffAndASliceGivesThePivot) {
    folder.Write("a.png", "");
    Save("a.json", R"({"frames": [{"frame": {"x": 1, "y": 1, "w": 14, "h": 16}, "sourceSize": {"w": 16, "h": 16},
        "spriteSourceSize": {"x": 3, "y": 4, "w": 10, "h": 12}}], "meta": {"image": "a.png", "slices": [{"name": "feet",
        "keys": [{"frame": 0, "bounds": {"x": 2, "y": 8, "w": 8, "h": 8}, "pivot": {"x": 2, "y": 8}}]}]}})");
    Load("<Node><SpriteRenderer/><Animator Controller='a.json'/></Node>");
    const SpriteRenderer& sprite = The<SpriteRenderer>();
    EXPECT_THAT((std::array{sprite.RegionPosition, sprite.RegionSize, sprite.RegionOffset, sprite.Pivot}),
                ElementsAre(Vec2{3, 3}, Vec2{10, 12}, Vec2{3, 4}, Vec2{0.25F, 1}));
}

TEST_F(SheetTest, AnAsepriteFileIsAControllerThatFollowsASaveAndCanBeRewoundPastIt) {
    const auto file = [](int direction) {
        return ase::File({4000, 8}, {{{ase::Tag("sway", 0, 2, direction, 2)}}, {{}, 200}, {}});
    };
    const auto watch = [&] {
        std::string frames;
        Anim().Play(world, "sway");
        for (Step(); Anim().Playing; Step(6)) frames += std::to_string(The<SpriteRenderer>().Frame);
        return frames;
    };
    Save("a.aseprite", file(2));
    Load("<Node><SpriteRenderer/><Animator Controller='a.aseprite'/></Node>");
    EXPECT_EQ(watch(), "0112110");
    folder.Write("a.aseprite", file(0));
    AssetVersions before;
    library.Reload({"a.aseprite"}, &before);
    EXPECT_EQ(watch(), "01120112");
    EXPECT_EQ(The<SpriteRenderer>().Texture, "a.aseprite");
    EXPECT_EQ(The<SpriteRenderer>().RegionPosition, (Vec2{0, 8}));
    library.Substitute(before);
    EXPECT_EQ(watch(), "0112110");
}

} // namespace
} // namespace pinion::test
