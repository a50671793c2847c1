// A whole small game by mouse, in a real window. Only its one script is typed outside the editor.

#include "core/files.h"
#include "platform/picture.h"
#include "tools/xdotool_user.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kJamScript = R"(class Score : Script {
    int frame = 0;
    bool animated = false;

    void Update(float dt) {
        Node@ player = scene.Find("Player");
        animated = animated || player.Get<SpriteRenderer>().Frame == 3;
        if (++frame == 90) print(node.Get<Label>().ShownText + ", grounded " + player.Get<Motion2D>().Grounded);
        if (frame == 99) print("animated " + animated + ", paused " + time.Paused);
    }
}
)";

class JamGame : public ::testing::Test, public XdotoolUser {
protected:
    void DrawPictures() {
        Picture hero(48, 16, {0, 0, 0, 0});
        for (int y = 3; y < hero.height; y++) {
            for (int x = 0; x < hero.width; x++) {
                if (x % 12 > 1 && x % 12 < 10) hero.At(x, y) = {240, static_cast<uint8_t>(100 + x / 12 * 30), 80};
            }
        }
        home.Write("pictures/hero.png", EncodePng(hero));
        home.Write("pictures/tiles.png", EncodePng(Picture(64, 32, {70, 140, 90})));
        home.Write("pictures/coin.png", EncodePng(Picture(8, 8, {250, 210, 80})));
    }
    Vec2 Within(const std::string& landmark, Vec2 share) {
        const Bounds box = Find(landmark).box;
        return box.min + box.Size() * share;
    }
    Vec2 AssetNamed(const std::string& name) {
        Fill("Search files", name);
        return Find("Asset art/" + name).box.Center();
    }

    void Import() {
        Choose({"New File", "Import…", "Folder"});
        Press("ctrl+a");
        Type(home.Path("pictures"));
        Find("hero.png");
        Choose({"Select All Files", "Import"});
    }
    void PaintLevel() {
        Click("Node Floor");
        Press("Delete");
        ClickAt(AssetNamed("tiles.png"), kRight);
        Choose({"Make Tileset…", "Tile count"});
        Press("Return");
        Drag(Within("Tileset tiles content", {0.1F, 0.25F}), Within("Tileset tiles content", {0.6F, 0.25F}));
        Click("New Map…");
        Find("Infinite");
        Press("Return");
        ClickAt(Within("Palette content", {0.1F, 0.25F}));
        Drag(Within("Tile square", {-0.45F, 0.05F}), Within("Tile square", {1.65F, 0.05F}));
        Click("Tile Select");
    }
    void AnimatePlayer() {
        Click("Node Player");
        ClickAt(AssetNamed("hero.png"), kRight);
        Click("Cut into Frames…");
        Drag(Within("Sheet frames content", {0.1F, 0.5F}), Within("Sheet frames content", {0.9F, 0.5F}));
        Click("Add as State");
        Find("State Idle");
    }
    void MakeCoins() {
        Choose({"Create", "Gameplay", "Pickup", "Tab Inspector"});
        FillVector("Node.Position", "2", "-0.5");
        const Vec2 picture = AssetNamed("coin.png");
        Drag(picture, PixelOf({2, -0.5F}));
        Choose({"Node Pickup", "Edit", "Make Prefab…", "Answer"});
        Press("Return");
        Choose({"Node Pickup", "Edit", "Duplicate", "Node Pickup2"});
        FillVector("Node.Position", "3", "-0.5");
    }
    void MakeHud() {
        Choose({"Create", "Interface", "HUD Label"});
        Fill("Label.Text", "Coins: {stats.Pickups}");
        Click("Add Component");
        Type("Score");
        Press("Return");
        Choose({"Create", "Interface", "Pause Menu", "Node PauseButton"});
        // From the top right to the top left, under the label.
        Drag(Lerp(Find("Top left handle").box.Center(), Find("Bottom right handle").box.Center(), 0.5F),
             Within("Game screen", {0.1F, 0.2F}));
    }
};

TEST_F(JamGame, GoesFromAFolderOfPicturesToAnExport) {
    DrawPictures();
    Start({});
    Click("New Project…");
    Fill("Project name", "jam");
    Find("Node Player");
    home.Write("jam/scripts/score.as", kJamScript);
    Import();
    PaintLevel();
    AnimatePlayer();
    MakeCoins();
    MakeHud();

    // The player for browsers is a build of its own, which not every machine has.
    Choose({"Project", "Export…", "Target web"});
    const bool web = !Sees("Export lacks");
    if (!web) Click("Target linux");
    RecordProperty("target", web ? "web" : "linux");
    Click("Save All and Export");
    ASSERT_THAT(Find("Export result").text, HasSubstr("exported "));
    EXPECT_EQ(Quit().status, 0);
    EXPECT_TRUE(std::filesystem::exists(home.Path(web ? "jam-web/index.html" : "jam-linux/play")));

    home.Write("play.input", "5 Move 1\n45 Move 0\n93 input.MouseScreen 128 144\n94 MenuClick 1\n");
    const Outcome played = RunPinion({"run", home.Path(web ? "jam" : "jam-linux/game"), "--headless", "--steps", "100",
                                      "--input", home.Path("play.input")});
    EXPECT_EQ(played.out, "Coins: 2, grounded true\nanimated true, paused true\n") << played.err;
    EXPECT_THAT(home.Read("jam/prefabs/pickup.xml"), HasSubstr("art/coin.png"));
}

TEST(EditorInAWindow, TakesTheDisplaysOwnScale) {
    XdotoolUser user;
    user.Start({});
    const float usual = user.Find("New Project…").box.Size().x;
    user.Quit();
    user.home.Write(".Xdefaults", "Xft.dpi: 192\n");
    user.Start({});
    EXPECT_EQ(user.Find("New Project…").box.Size().x, 2 * usual);
}

} // namespace
} // namespace pinion::test
