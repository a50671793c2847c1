#include "editor/animation/sheet_grid.h"
#include "support/headless_user.h"
#include "view/tiles/tile_map.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

// Four frames across and two down, each with a clear border.
Picture SheetOfBlobs() {
    Picture sheet(48, 32, {0, 0, 0, 0});
    for (int y = 0; y < sheet.height; y++) {
        for (int x = 0; x < sheet.width; x++) {
            if (x % 12 > 1 && x % 12 < 10 && y % 16 > 2) sheet.At(x, y) = {200, 100, 50};
        }
    }
    return sheet;
}

class Painting : public ::testing::Test, public HeadlessUser {
protected:
    Painting() {
        home.Write("game/tiles.png", EncodePng(Picture(64, 32)));
        home.Write("game/hero.png", EncodePng(SheetOfBlobs()));
        StartOn("  <Node Name='Player' Position='0 -1'>\n    <SpriteRenderer Size='1 2' Tint='#ff8800'/>\n  </Node>\n");
    }

    /// A point of a canvas whose content has this many columns and rows.
    Vec2 In(const std::string& canvas, Vec2 place, Vec2 count = {4, 2}) {
        const Bounds box = Find(canvas + " content").box;
        return box.min + box.Size() * Vec2{place.x / count.x, place.y / count.y};
    }
    Vec2 CellPixel(Vec2 cell) {
        const Bounds square = Find("Tile square").box;
        return square.min + square.Size() * (cell + Vec2{0.5F, 0.5F}) / 10;
    }
    void FromMenuOf(const std::string& asset, const char* entry) {
        ClickAt(Find("Asset " + asset).box.Center(), kRight);
        Click(entry);
    }
    void MakeMap() {
        FromMenuOf("tiles.png", "Make Tileset…");
        AwaitText("Tile count", "4 × 2 tiles");
        Press("Return");
        Drag(In("Tileset tiles", {0.5F, 0.5F}), In("Tileset tiles", {2.5F, 0.5F}));
        Choose({"Add Terrain", "By Corners"});
        Drag(In("Tileset tiles", {3.25F, 1.25F}), In("Tileset tiles", {3.75F, 1.25F}));
        Drag(In("Tileset tiles", {3.25F, 1.75F}), In("Tileset tiles", {3.75F, 1.75F}));
        Click("New Map…");
        Find("Infinite");
        Press("Return");
        ClickAt(In("Palette", {1.5F, 0.5F}));
    }
    /// Of the scene view's world, or of the game's.
    static int TileAt(World& world, int x, int y) {
        return world.All<TileMap>().front().GetTile(world, "Ground", x, y);
    }
    int Shown(int x, int y) {
        Point({1, 1});
        return TileAt(TheEditor().preview.GetWorld(), x, y);
    }
    void AddRunState() {
        FromMenuOf("hero.png", "Cut into Frames…");
        Drag(In("Sheet frames", {0.5F, 0.5F}), In("Sheet frames", {1.5F, 0.5F}));
        Click("Add as State");
        Drag(In("Sheet frames", {0.5F, 1.5F}), In("Sheet frames", {3.5F, 1.5F}));
        AwaitText("Picked frames", "4-7");
        AwaitText("Sheet preview", "6");
        Click("Add as State");
    }
};

TEST_F(Painting, APictureBecomesAPaintedLevelByMouse) {
    MakeMap();
    Drag(CellPixel({-2, 0}), CellPixel({2, 0}));
    EXPECT_EQ(Shown(-1, 0), 2);
    Press("ctrl+z");
    EXPECT_EQ(Shown(-1, 0), 0);
    EXPECT_EQ(Shown(2, 0), 0);

    Click("Tile Rectangle");
    Drag(CellPixel({-2, -2}), CellPixel({1, 0}));
    ClickAt(In("Palette", {0.5F, 1.5F}));
    Click("Tile Fill");
    ClickAt(CellPixel({0, 0}));
    EXPECT_EQ(Shown(-2, -2), 5);
    Click("Tile Eraser");
    ClickAt(CellPixel({0, -1}));
    EXPECT_EQ(Shown(0, -1), 0);
    Choose({"Tile Terrain", "Terrain 1"});
    ClickAt(CellPixel({0, -1}));
    EXPECT_EQ(Shown(0, -1), 8);
    Click("Tile Picker");
    ClickAt(CellPixel({-2, -2}));
    AwaitText("Tile Brush", "on");
    ClickAt(CellPixel({3, -2}));
    EXPECT_EQ(Shown(3, -2), 5);

    Press("ctrl+alt+s");
    EXPECT_THAT(home.Read("game/maps/level.tmx"), testing::HasSubstr(R"(<chunk x="-16" y="-16")"));
    EXPECT_THAT(home.Read("game/maps/tiles.tsx"), testing::HasSubstr(R"(<tile id="2">)"));
    EXPECT_TRUE(TheEditor().project.CheckNow().empty());
}

TEST_F(Painting, AStrokeInTheGameShowsBeforeItEndsAndIsOneStep) {
    MakeMap();
    World* game = nullptr;
    TheEditor().viewTool = [&game, paint = TheEditor().viewTool](const editor::WorldView& view) {
        game = &view.world;
        return paint(view);
    };
    Press("F5");
    Click("Tab Tiles");
    Point(CellPixel({0, 1}));
    SetButton(kLeft, true);
    Point(CellPixel({3, 1}));
    ASSERT_NE(game, &TheEditor().preview.GetWorld());
    Await("the game to have the tiles", [&] { return Tick() && TileAt(*game, 3, 1) == 2; });
    SetButton(kLeft, false);
    editor::EditedFile& map = *TheEditor().ActiveFile();
    EXPECT_TRUE(map.Undo());
    EXPECT_FALSE(map.Modified());
}

TEST_F(Painting, APictureDroppedOnABoxShowsUntintedAtItsOwnShape) {
    Drag(Find("Asset hero.png").box.Center(), PixelOf({0, -1}));
    EXPECT_THAT(Nodes(), testing::HasSubstr("<SpriteRenderer Size='3 2' Texture='hero.png'/>"));
}

TEST_F(Painting, FramesBecomeAClipThatTheNodePlays) {
    EXPECT_EQ(editor::GuessFrameSize(SheetOfBlobs()), (Vec2{12, 16}));
    EXPECT_EQ(editor::GuessFrameSize(Picture(64, 16)), (Vec2{16, 16}));
    ClickAt(PixelOf({0, -1}));
    FromMenuOf("hero.png", "Cut into Frames…");
    Drag(In("Sheet frames", {3.5F, 0.5F}), In("Sheet frames", {1.5F, 0.5F}));
    Choose({"Save as Clip…", "Answer"});
    Press("Return");
    EXPECT_THAT(home.Read("game/clips/hero_idle.xml"), testing::HasSubstr(R"(<Frames Cells="3-1" Fps="10"/>)"));
    EXPECT_THAT(Nodes(), testing::HasSubstr("<SpriteRenderer Size='1.5 2' Texture='hero.png' FrameSize='12 16'/>"));
    EXPECT_THAT(Nodes(), testing::HasSubstr("<Animator Clip='clips/hero_idle.xml'/>"));
}

TEST_F(Painting, AGraphIsWiredByMouseAndLitUpInPlay) {
    ClickAt(PixelOf({0, -1}));
    AddRunState();
    Drag(Find("Link Idle").box.Center(), Find("State Run").box.Center());
    Choose({"Add Condition", "New Float"});
    AwaitText("Transition Idle to Run", "Speed above 0.1");
    TheEditor().input.elapsed = 1.F / 60;
    Press("F5");
    Click("Tab Animator");
    AwaitText("State Idle", "playing");
    Choose({"Transition Idle to Run", "Condition 0 test", "below"});
    AwaitText("State Run", "playing");
    AwaitText("Parameter Speed live", "0.00");
    Press("F5");

    Choose({"Tab Animator", "State Run", "Edit Clip"});
    Fill("Clip Length", "2");
    Press("ctrl+s");
    EXPECT_THAT(home.Read("game/clips/player_controller.xml"), testing::HasSubstr(R"(<Clip Loop="true" Length="2">)"));
    EXPECT_TRUE(TheEditor().project.CheckNow().empty());
}

} // namespace
} // namespace pinion::test
