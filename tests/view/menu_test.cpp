#include "view/ui/menu.h"

#include "view/ui/controls.h"
#include "view/ui/panel.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class MenuTest : public ViewListTest {
protected:
    MenuTest() {
        input.mouse = {600, 350};
        world.signals.Listen([this](const SignalEvent& event) {
            if (event.signal != &Menu::FocusChanged)
                heard.push_back(fmt::format("{}.{}", world.Info(event.source).name.View(), event.signal->name));
        });
        world.AddSystem(Phase::ScriptFixed, [this](World& w) {
            jumps += w.input.Pressed(w, "Jump") ? 1 : 0;
            jumpTraces += w.input.Held(w, "Jump") || w.input.Released(w, "Jump") ? 1 : 0;
        });
        world.AddSystem(Phase::ScriptUpdate, [this](World& w) { updateJumps += w.input.Pressed(w, "Jump") ? 1 : 0; });
    }

    /// Rows of 200 by 20 from the top left.
    void LoadOptions() {
        Load("<Node Name='Options'><Menu/><Panel Anchor='topLeft' Layout='column' Spacing='0' Size='200 150'/>"
             "<Node Name='Play'><Button Size='0 20'/></Node><Node Name='Locked'><Button Size='0 20' "
             "Disabled='true'/></Node>"
             "<Node Name='Volume'><Slider Size='0 20' Text='Volume'/></Node><Node Name='Full'><Toggle Size='0 "
             "20'/></Node></Node>");
        Step();
    }
    void Set(std::initializer_list<std::string_view> actions, float value) {
        for (const std::string_view action : actions) input.Set(FindAction(world.settings.actions, action), value);
    }
    /// One key that is bound to all these actions.
    void Tap(std::initializer_list<std::string_view> actions) {
        Set(actions, 1);
        Step(2);
        Set(actions, 0);
        Step();
    }
    std::string_view FocusAfter(std::string_view action, std::string_view menu = "Options") {
        Tap({action});
        return world.Info(The<Menu>(menu).Focus).name.View();
    }

    std::vector<std::string> heard;
    int jumps = 0;
    int jumpTraces = 0;
    int updateJumps = 0;
};

TEST_F(MenuTest, FocusSkipsDisabledControlsAndWraps) {
    LoadOptions();
    EXPECT_TRUE(The<Button>("Play").Focused(world));
    EXPECT_EQ(FocusAfter("MenuRight"), "Play");
    EXPECT_EQ(FocusAfter("MenuDown"), "Volume");
    EXPECT_EQ(FocusAfter("MenuDown"), "Full");
    EXPECT_EQ(FocusAfter("MenuDown"), "Play");
    EXPECT_EQ(FocusAfter("MenuUp"), "Full");
    The<Menu>("Options").Wrap = false;
    EXPECT_EQ(FocusAfter("MenuDown"), "Full");
    world.Destroy(Find("Full"));
    EXPECT_EQ(FocusAfter("MenuRight"), "Play");
}

TEST_F(MenuTest, FocusMovesThroughAGridByPlace) {
    std::string cells;
    for (const char* name : {"A", "B", "C", "D", "E"})
        cells += fmt::format("<Node Name='{}'><Button Size='30 30'/></Node>", name);
    Load("<Node Name='Options'><Menu Focus='B'/><Panel Anchor='center' Layout='grid' Columns='3'/>" + cells +
         "</Node>");
    EXPECT_EQ(FocusAfter("MenuDown"), "E");
    EXPECT_EQ(FocusAfter("MenuLeft"), "D");
    EXPECT_EQ(FocusAfter("MenuLeft"), "E");
    EXPECT_EQ(FocusAfter("MenuUp"), "B");
    EXPECT_EQ(FocusAfter("MenuRight"), "C");
    EXPECT_EQ(FocusAfter("MenuDown"), "E");
}

TEST_F(MenuTest, KeysWorkEveryControlWhilePaused) {
    LoadOptions();
    world.time.Paused = true;
    for (const char* action : {"MenuAccept", "MenuDown", "MenuLeft", "MenuRight", "MenuRight", "MenuRight", "MenuDown",
                               "MenuAccept", "MenuCancel"})
        Tap({action});
    EXPECT_THAT(heard, ElementsAre("Play.Pressed", "Volume.Changed", "Volume.Changed", "Volume.Changed", "Full.Changed",
                                   "Options.Cancelled"));
    EXPECT_EQ(The<Slider>("Volume").Value, 0.3F);
    EXPECT_TRUE(The<Toggle>("Full").On);
}

TEST_F(MenuTest, AHeldDirectionRepeats) {
    LoadOptions();
    Tap({"MenuDown"});
    Set({"MenuRight"}, 1);
    Step(20);
    EXPECT_EQ(The<Slider>("Volume").Value, 0.1F);
    Step(120);
    EXPECT_EQ(The<Slider>("Volume").Value, 1);
    EXPECT_EQ(heard.size(), 10);
}

TEST_F(MenuTest, ThePointerHoversClicksAndDrags) {
    LoadOptions();
    input.mouse = {50, 70};
    Step();
    EXPECT_EQ(The<Menu>("Options").Focus, Find("Full"));
    EXPECT_EQ(FocusAfter("MenuUp"), "Volume");
    Tap({"MenuClick"});
    input.mouse = {50, 30};
    Tap({"MenuClick"});
    EXPECT_THAT(heard, ElementsAre("Full.Changed"));

    input.mouse = {144, 50};
    Set({"MenuClick"}, 1);
    Step();
    EXPECT_EQ(The<Slider>("Volume").Value, 0.5F);
    input.mouse = {500, 10};
    Step();
    EXPECT_EQ(The<Slider>("Volume").Value, 1);
    Set({"MenuClick"}, 0);
    Step();
    input.mouse = {0, 50};
    Step();
    EXPECT_EQ(The<Slider>("Volume").Value, 1);
}

TEST_F(MenuTest, ATakenPressNeverReachesTheGameEvenAfterTheMenuCloses) {
    LoadOptions();
    world.signals.Listen([this](const SignalEvent&) { world.SetEnabled(Find("Options"), false); });
    Tap({"MenuAccept", "Jump"});
    EXPECT_THAT(heard, ElementsAre("Play.Pressed"));
    EXPECT_EQ(jumps + jumpTraces + updateJumps, 0);
    Tap({"MenuAccept", "Jump"});
    EXPECT_EQ(jumps, 1);
    EXPECT_EQ(jumpTraces, 3);
}

TEST_F(MenuTest, APressThatWaitsForAStepOutlivesALaterOneThatIsTaken) {
    LoadOptions();
    Set({"Jump"}, 1);
    Set({"Jump"}, 0);
    RunFor(0.001F);
    Set({"MenuAccept", "Jump"}, 1);
    RunFor(0.001F);
    RunFor(0.05F);
    EXPECT_EQ(jumps, 1);
}

TEST_F(MenuTest, UpdateStillSeesTheKeyThatCancels) {
    LoadOptions();
    Tap({"MenuCancel", "Jump"});
    EXPECT_EQ(jumps, 0);
    EXPECT_EQ(updateJumps, 1);
}

TEST_F(MenuTest, AButtonOutsideMenusTakesOnlyClicksOnIt) {
    Load("<Node Position='20 0'><VirtualCamera2D/></Node><Node Name='Sign' Position='21 0'><Button Size='32 "
         "32'/></Node>");
    Tap({"MenuAccept", "Jump"});
    Tap({"MenuClick", "Jump"});
    EXPECT_EQ(jumps, 2);
    EXPECT_THAT(heard, IsEmpty());
    input.mouse = {360, 190};
    Tap({"MenuClick", "Jump"});
    EXPECT_EQ(jumps, 2);
    EXPECT_THAT(heard, ElementsAre("Sign.Pressed"));
}

TEST_F(MenuTest, OnlyTheMenuOpenedLastTakesInput) {
    Load("<Node Name='Sure'><Menu/><Panel Anchor='center' Visible='false'/><Node Name='Yes'><Button/></Node></Node>");
    LoadOptions();
    The<Panel>("Sure").Visible = true;
    input.mouse = {50, 10};
    Tap({"MenuClick"});
    Tap({"MenuAccept"});
    The<Panel>("Sure").Visible = false;
    Tap({"MenuAccept"});
    The<Menu>("Options").Active = false;
    Tap({"MenuAccept", "Jump"});
    EXPECT_THAT(heard, ElementsAre("Yes.Pressed", "Play.Pressed"));
    EXPECT_EQ(jumps, 1);
}

TEST_F(MenuTest, RandomInputReplaysExactlyAfterARestore) {
    LoadOptions();
    Random random(5);
    std::vector<FrameInput> frames;
    for (int i = 0; i < 400; i++) {
        input.ClearEvents();
        input.Set(static_cast<size_t>(random.Int(0, 8)), random.Chance(0.4F) ? 1 : 0);
        if (random.Chance(0.2F)) input.mouse = {random.Range(0, 250), random.Range(0, 100)};
        input.lockstep = false;
        input.elapsed = random.Range(0, 0.04F);
        frames.push_back(input);
    }
    std::vector<Snapshot> snapshots(frames.size());
    std::vector<uint64_t> hashes;
    for (size_t i = 0; i < frames.size(); i++) {
        world.Save(snapshots[i]);
        world.RunFrame(frames[i]);
        hashes.push_back(world.Hash());
    }
    for (size_t i = frames.size(); i-- > 0;) {
        world.Restore(snapshots[i]);
        world.RunFrame(frames[i]);
        ASSERT_EQ(world.Hash(), hashes[i]) << i;
    }
    EXPECT_GT(heard.size(), 20);
}

} // namespace
} // namespace pinion::test
