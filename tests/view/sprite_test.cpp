#include "support/allocations.h"
#include "view/draw_service.h"
#include "view/problem_panel.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SpriteTest : public ViewListTest {
protected:
    /// The scenes here tell their sprites apart by width.
    std::vector<float> WidthsBackToFront() {
        std::vector<float> widths;
        for (const DrawQuad& quad : Quads()) widths.push_back(quad.transform.axisX.x);
        return widths;
    }
    void MoveEachStep(NodeId node, Vec2 step) {
        world.AddSystem(Phase::ScriptFixed, [=](World& w) { w.SetPosition(node, w.Position(node) + step); });
    }
};

TEST_F(SpriteTest, SizeComesFromTheFrameUnlessGiven) {
    Load("<Node Position='1 2'><SpriteRenderer/></Node>"
         "<Node><SpriteRenderer Texture='sheet.png'/></Node>"
         "<Node Scale='2 1'><SpriteRenderer Texture='sheet.png' Size='1 3' Pivot='0 1' Offset='1 0'/></Node>");
    EXPECT_EQ(BoxOf(0), (Bounds{{0.5F, 1.5F}, {1.5F, 2.5F}}));
    EXPECT_EQ(BoxOf(1), (Bounds{{-1, -0.5F}, {1, 0.5F}}));
    EXPECT_EQ(BoxOf(2), (Bounds{{2, -3}, {4, 0}}));
}

TEST_F(SpriteTest, FramesComeFromAGridOrARegion) {
    Load("<Node><SpriteRenderer Texture='sheet.png' Columns='4' Rows='2' Frame='5'/></Node>"
         "<Node><SpriteRenderer Texture='sheet.png' FrameSize='16 16' Frame='9'/></Node>"
         "<Node><SpriteRenderer Texture='sheet.png' Frame='3' RegionPosition='3 4' RegionSize='8 16'"
         "                      FrameSize='32 32' RegionOffset='16 0'/></Node>");
    EXPECT_EQ(Quads()[0].source, (Bounds{{16, 16}, {32, 32}}));
    EXPECT_EQ(Quads()[1].source, (Bounds{{16, 0}, {32, 16}}));
    EXPECT_EQ(Quads()[2].source, (Bounds{{3, 4}, {11, 20}}));
    EXPECT_EQ(BoxOf(2), (Bounds{{0, -0.5F}, {0.25F, 0}}));
}

TEST_F(SpriteTest, FlipsAboutThePivot) {
    Load("<Node><SpriteRenderer Size='2 1' Pivot='0 0' FlipX='true'/></Node>");
    EXPECT_EQ(BoxOf(0), (Bounds{{-2, 0}, {0, 1}}));
    EXPECT_TRUE(Quads()[0].transform.Mirrored());
}

TEST_F(SpriteTest, SortsByOrderThenYThenScene) {
    Load("<Node><SpriteRenderer Size='7 1' Order='1'/></Node>"
         "<Node Position='0 1'><SpriteRenderer Size='5 1' YSort='true'/>"
         "  <Node Position='0 -4'><SpriteRenderer Size='6 1' YSort='true'/></Node></Node>"
         "<Node Position='0 -1'><SpriteRenderer Size='4 1' YSort='true'/></Node>"
         "<Node Position='0 2'><SpriteRenderer Size='3 1' YSort='true' SortOffset='-4'/></Node>"
         "<Node Position='0 3'><SpriteRenderer Size='2 1'/></Node>"
         "<Node><SpriteRenderer Size='1 1' Order='-3'/></Node>");
    EXPECT_THAT(WidthsBackToFront(), ElementsAre(1, 2, 3, 4, 5, 6, 7));
}

TEST(DrawListTest, SortsAsAStableSortDoes) {
    Random random(3);
    DrawList list;
    std::vector<std::tuple<Space, int, bool, float, uint64_t, uint32_t>> expected;
    for (uint32_t i = 0; i < 2000; i++) {
        const bool ySorted = random.Chance(0.5F);
        const DrawOrder order{static_cast<Space>(random.Int(0, 2)), random.Int(-2, 2) * 300, ySorted,
                              ySorted ? static_cast<float>(random.Int(-9, 9)) * 0.37F : 0,
                              static_cast<uint64_t>(random.Int(0, 600))};
        list.Add(order, DrawQuad{});
        expected.emplace_back(order.space, order.order, ySorted, order.y, order.serial, i);
    }
    std::sort(expected.begin(), expected.end());
    size_t next = 0;
    for (const DrawRun& run : list.SortedRuns()) {
        for (uint32_t i = run.first; i < run.first + run.count; i++) ASSERT_EQ(i, std::get<5>(expected[next++]));
    }
    EXPECT_EQ(next, expected.size());
}

TEST_F(SpriteTest, LeavesOutWhatCannotBeSeen) {
    Load("<Node Position='11 0'><SpriteRenderer/></Node><Node Enabled='false'><SpriteRenderer/></Node>"
         "<Node><SpriteRenderer Visible='false'/></Node><Node Position='11 0'><SpriteRenderer Size='3 1'/></Node>");
    EXPECT_THAT(WidthsBackToFront(), ElementsAre(3));
}

TEST_F(SpriteTest, ATiledSpriteCutsItsLastTileAndCostsOnlyWhatIsSeen) {
    Load("<Node Name='A'><SpriteRenderer Texture='sheet.png' Size='5 1' Tiled='true'/></Node>");
    EXPECT_THAT(WidthsBackToFront(), ElementsAre(2, 2, 1));
    EXPECT_EQ(Quads()[2].source, (Bounds{{0, 0}, {32, 32}}));
    The<SpriteRenderer>("A").Size = {100'000, 1};
    EXPECT_EQ(Quads().size(), 12);
}

TEST_F(SpriteTest, ParallaxLagsAndRepeats) {
    Load("<Node Position='100 0'><VirtualCamera2D/></Node>"
         "<Node Position='25 0'><Parallax Factor='0.25 1'/><Node><SpriteRenderer/></Node></Node>"
         "<Node><Parallax Factor='0.5 1' Repeat='8 0'/><SpriteRenderer Size='8 1'/></Node>");
    ASSERT_EQ(Quads().size(), 5);
    EXPECT_THAT(BoxOf(0).Center(), IsAt(100, 0));
    EXPECT_LE(BoxOf(1).min.x, 90);
    EXPECT_GE(BoxOf(4).max.x, 110);
    EXPECT_THAT(BoxOf(2).Center(), IsAt(98, 0));
}

TEST_F(SpriteTest, ATinyRepeatOfATiledSpriteIsCutShort) {
    Load("<Node><Parallax Repeat='0.001 0'/><SpriteRenderer Texture='sheet.png' Size='40 20' Tiled='true'/></Node>");
    EXPECT_NEAR(Quads().size(), 65536, 1000);
}

TEST_F(SpriteTest, MovesEvenlyOnAFastScreen) {
    Load("<Node Name='A'><Node Position='0 1'><SpriteRenderer/></Node></Node>");
    MoveEachStep(Find("A"), {0.1F, 0});
    for (int i = 0; i < 3; i++) RunFor(1.F / 144);
    for (int i = 0; i < 100; i++) {
        const float before = BoxOf(0).min.x;
        RunFor(1.F / 144);
        ASSERT_NEAR(BoxOf(0).min.x - before, 6.F / 144, 1e-4) << i;
    }
}

TEST_F(SpriteTest, ATeleportAMirroringAndAMoveInUpdateShowAtOnce) {
    Load("<Node Name='Jumper'><SpriteRenderer/></Node><Node Name='Cursor'><SpriteRenderer/></Node>"
         "<Node Name='Turner'><SpriteRenderer/></Node>");
    world.AddSystem(Phase::ScriptFixed, [&](World& w) {
        w.SetPosition(Find("Jumper"), {5, 0});
        w.MarkTeleported(Find("Jumper"));
        w.SetScale(Find("Turner"), {-1, 1});
    });
    world.AddSystem(Phase::ScriptUpdate, [&](World& w) { w.SetPosition(Find("Cursor"), {3, 0}); });
    RunFor(1.5F / 60);
    EXPECT_THAT(BoxOf(0).Center(), IsAt(5, 0));
    EXPECT_THAT(BoxOf(1).Center(), IsAt(3, 0));
    EXPECT_THAT(Quads()[2].transform.axisX, IsAt(-1, 0));
}

TEST_F(SpriteTest, TurnsTheShortWayRound) {
    Load("<Node Name='A' Rotation='170'><SpriteRenderer/></Node>");
    world.AddSystem(Phase::Motion, [&](World& w) { w.SetRotation(Find("A"), -170); });
    RunFor(1.5F / 60);
    EXPECT_THAT(Quads()[0].transform.axisX, IsAt(-1, 0));
}

TEST_F(SpriteTest, ARestoreBringsBackThePictureBetweenSteps) {
    Load("<Node Name='A'><SpriteRenderer/></Node>");
    MoveEachStep(Find("A"), {1, 0});
    RunFor(1.25F / 60);
    Snapshot snapshot;
    world.Save(snapshot);
    input.lockstep = true;
    Step(3);
    world.Restore(snapshot);
    const uint64_t hash = world.Hash();
    EXPECT_THAT(BoxOf(0).Center(), IsAt(0.25, 0));
    EXPECT_EQ(world.Hash(), hash);
}

TEST_F(SpriteTest, EqualUniformsShareAMaterial) {
    folder.Write("s.frag", "");
    const std::string node = "<Node Name='A'><SpriteRenderer Shader='s.frag'/><Uniform Name='Glow' Value='2'/></Node>";
    Load(node + node);
    EXPECT_EQ(Quads()[0].material, Quads()[1].material);
    EXPECT_NE(Quads()[0].phase, Quads()[1].phase);
    The<SpriteRenderer>("A").SetUniform(world, "Glow", 3);
    const std::vector<DrawQuad> quads = Quads();
    EXPECT_NE(quads[0].material, quads[1].material);
    EXPECT_THAT(list.UniformsOf(list.materials[quads[0].material]), ElementsAre(UniformValue{Name("Glow"), 3}));
}

TEST_F(SpriteTest, WhatAStepDrawsLastsUntilTheNextStep) {
    Draw& draw = world.Service<Draw>();
    bool inUpdate = true;
    world.AddSystem(Phase::ScriptFixed, [&](World& w) { draw.Rect(w, {}, {2, 2}, {}, true); });
    world.AddSystem(Phase::ScriptUpdate, [&](World& w) {
        if (inUpdate) draw.Line(w, {}, {3, 0}, {}, 2);
    });
    RunFor(3.1F / 60);
    EXPECT_THAT(WidthsBackToFront(), ElementsAre(2, 3));
    EXPECT_EQ(BoxOf(1).Size().y, 2.F / 32);
    inUpdate = false;
    RunFor(0.1F / 60);
    EXPECT_THAT(WidthsBackToFront(), ElementsAre(2));
    EXPECT_THAT(ErrorOf([&] { draw.Circle(world, {}, -1, {}, true); }), HasSubstr("draw.Circle: radius"));
}

TEST_F(SpriteTest, AWarmFrameAndItsListAllocateNothing) {
    Load("<Node Name='A'><SpriteRenderer YSort='true'/><CameraFollow2D/><Particles2D Rate='50'/></Node>"
         "<Node><CameraFollow2D Target='../A'/><Viewport2D Size='0.5 0.5'/><Trail2D/><Light2D/><Occluder2D Offset='2 "
         "0'/></Node>"
         "<Node><Label Anchor='top' RevealSpeed='1' Text='A long line that says where it is: {A/Node.Position}'/>"
         "      <Bar BindValue='time.Now'/></Node>"
         "<Node><Menu/><Panel Anchor='center' Layout='column'/><Node><Button "
         "Text='One'/></Node><Node><Slider/></Node></Node>");
    MoveEachStep(Find("A"), {0.1F, 0});
    world.AddSystem(Phase::ScriptFixed,
                    [](World& w) { w.Service<Draw>().Text(w, {}, "more than fits in a small string", {}, 16); });
    const auto play = [&] {
        for (int i = 0; i < 200; i++) {
            input.Set(FindAction(world.settings.actions, "MenuDown"), static_cast<float>(i % 2));
            RunFor(1.F / 90);
            BuildDrawList(world, FitViewport({640, 360}), list, this);
        }
    };
    play();
    play();
    EXPECT_EQ(CountAllocations(play), 0);
    EXPECT_EQ(Problems(), "");
}

TEST(ViewportTest, ScalesByWholeNumbersAndCentres) {
    const Viewport fitted = FitViewport({1000, 700}, {320, 180});
    EXPECT_EQ(fitted.scale, 3);
    EXPECT_EQ(fitted.corner, (Vec2{20, 80}));
    EXPECT_THAT(fitted.ToScreen({980, 620}), IsAt(320, 180));
    EXPECT_EQ(FitViewport({160, 180}, {320, 180}).scale, 0.5F);
    EXPECT_EQ(FitViewport({801, 601}).size, (Vec2{801, 601}));
}

TEST(ProblemPanelTest, PutsErrorsFirstWrapsAndCountsTheRest) {
    std::vector<Diagnostic> problems(40, {Severity::Warning, {Name("b.xml"), 1}, "minor"});
    problems.push_back({Severity::Error, {Name("a.as"), 3, 7}, std::string(200, 'x')});
    DrawList list;
    BuildEmptyDrawList(FitViewport({640, 360}, {320, 180}), list);
    AddProblemPanel(list, problems);
    EXPECT_THAT(std::string(list.TextOf(list.texts.front())), HasSubstr("a.as:3:7: error"));
    EXPECT_THAT(std::string(list.TextOf(list.texts.back())), HasSubstr("more"));
    for (const DrawText& text : list.texts) {
        EXPECT_LT(static_cast<float>(text.textSize) * text.size * kMonospaceAdvance, 640);
        EXPECT_LT(text.transform.origin.y, 240);
    }
}

} // namespace
} // namespace pinion::test
