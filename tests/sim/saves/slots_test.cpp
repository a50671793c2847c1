#include "sim/played_project.h"
#include "sim/saves/file/saved_game_file.h"

#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kRoomScript = R"(
    enum Rank { Low, High }
    class Item { string name; Item@ pair; Rank rank; /*item*/ }
    [Save] int coins; [Save] array<Item@> bag; [Save] dictionary flags; [Save] Vec2 mark; [Save] string motto; int unsaved;
    class Chest : Script {
        [Save] bool open; [Save] Node@ key;
        void Ready() { print(node.Name + ":" + open + ":" + (key !is null)); }
    }
    class Main : Script {
        void Ready() { print(scene.File + ":" + coins + ":" + node.Get<Health>().Hp + ":" + node.Position); }
        void Update(float dt) { string order = settings.Get("Order"); settings.Remove("Order"); Obey(order); }
        void Obey(const string &in order) {
            if (order == "play") {
                coins = 7; unsaved = 1; mark = Vec2(0.1, 2); motto = "<\"a & b\">\n\x01\0\xff";
                Item a, b; a.name = "left"; b.name = "right"; @a.pair = b; @b.pair = a; b.rank = High;
                bag.insertLast(a); bag.insertLast(b); @flags["best"] = b; flags["n"] = 2.5;
                scene.Find("Chest").Get<Chest>().open = true; @scene.Find("Chest").Get<Chest>().key = node;
                scene.Find("Coin").Get<Chest>().open = true; scene.Find("Coin").Destroy();
                scene.Find("Foe").Get<Health>().Kill();
                node.Get<Health>().Hp = 4; node.Get<Respawn>().SetPoint(Vec2(5, 6));
            }
            if (order == "show") {
                print((bag[0].pair.pair is bag[0]) + ":" + (cast<Item>(flags["best"]) is bag[1]) + ":" + bag[1].name + ":" + (bag[1].rank == High));
                print(float(flags["n"]) + ":" + (mark == Vec2(0.1, 2)) + ":" + (motto == "<\"a & b\">\n\x01\0\xff") + ":" + unsaved); /*show*/
            }
            if (order == "foe") print(scene.Find("Foe") !is null);
            if (order == "write") print(save.Write("one"));
            if (order == "read") print(save.Read("one"));
            if (order == "peek") print(save.Exists("one") + ":" + save.Exists(2) + ":" + save.Peek("one") + ":" + save.Peek("one", "coins"));
            if (order == "delete") print(save.Delete("one") + ":" + save.Exists("one"));
            if (order == "restart") game.Restart();
            if (order == "escape") save.Write("../outside");
            if (order.findFirst(".xml") > 0) scene.Load(order);
        }
    })";

constexpr std::string_view kRoomNodes = R"(
    <Node Name="Main"><Script Class="Main"/><Health/><Respawn Persist="true"/></Node>
    <Node Name="Chest"><Script Class="Chest"/></Node><Node Name="Coin"><Script Class="Chest"/></Node>
    <Node Name="Foe"><Health DestroyOnDeath="true"/></Node>)";

class Saves : public PlayedProject {
protected:
    Saves() { folder.Write("hall.xml", R"(<Scene><Node Name="Main"><Script Class="Main"/><Health/></Node></Scene>)"); }

    // Gives what the order printed, and what any scene that it led to printed as it became ready.
    std::string Order(std::string_view order) {
        Step();
        Printed();
        TheGame().files.SetSetting("Order", order);
        Step(2);
        return Printed();
    }
    void PlayAndSaveInTheHall() {
        Start(kRoomScript, kRoomNodes);
        Order("play");
        Order("hall.xml");
        EXPECT_EQ(Order("write"), "true");
    }
};

TEST_F(Saves, ASaveHoldsGlobalsAndEveryVisitedScene) {
    PlayAndSaveInTheHall();
    Start(kRoomScript, kRoomNodes);
    EXPECT_EQ(Order("peek"), "true:false:hall.xml:7");
    EXPECT_EQ(Order("read"), "true hall.xml:7:10:(0, 0)");
    EXPECT_EQ(Order("show"), "true:true:right:true 2.5:true:true:0");
    EXPECT_EQ(Order("main.xml"), "main.xml:7:4:(5, 6) Chest:true:true Coin:true:false");
    EXPECT_EQ(Order("delete") + Problems(), "true:false");
}

TEST_F(Saves, OnlyASaveRemembersADeath) {
    Start(kRoomScript, kRoomNodes);
    Order("play");
    Order("write");
    EXPECT_EQ(Order("main.xml"), "main.xml:7:10:(5, 6) Chest:true:true Coin:true:false");
    EXPECT_EQ(Order("foe"), "true");
    Order("read");
    EXPECT_EQ(Order("foe"), "false");
    EXPECT_EQ(Order("restart"), "main.xml:0:10:(0, 0) Chest:false:false Coin:false:false");
}

TEST_F(Saves, ASaveLoadsAfterTheCodeHasChanged) {
    PlayAndSaveInTheHall();
    std::string edited = Edited(Edited(kRoomScript, "{ Low, High }", "{ High, Middle, Low }"), "[Save] int coins;",
                                "[Save] float coins; [Save] int gems = 3;");
    Start(Edited(Edited(edited, "/*item*/", "int weight = 9;"), "/*show*/", "print(gems + \":\" + bag[0].weight);"),
          kRoomNodes);
    EXPECT_EQ(Order("read"), "true hall.xml:7:10:(0, 0)");
    EXPECT_EQ(Order("show") + Problems(), "true:true:right:true 2.5:true:true:0 3:9");
}

TEST_F(Saves, ACutDamagedOrNewerSaveIsRefusedAndLeftAsItIs) {
    PlayAndSaveInTheHall();
    const std::string good = saves.Read("one.xml");
    const std::vector<std::pair<std::string, std::string>> cases = {
        {good.substr(0, good.size() / 2), "not loaded"},
        {"", "not loaded"},
        {Edited(good, "Version=\"4\"", "Version=\"5\""), "newer"},
        {Edited(good, "Value=\"7\"", "Value=\"7x\""), "'7x' is not a value of type int"},
        {Edited(good, " Object=\"", " Object=\"99"), "there is no object 99"},
        {Edited(good, "hall.xml", "gone.xml"), "gone.xml"}};
    for (const auto& [bytes, cause] : cases) {
        saves.Write("one.xml", bytes);
        Start(kRoomScript, kRoomNodes);
        EXPECT_EQ(Order("read"), "false");
        EXPECT_THAT(Problems(), AllOf(HasSubstr("one.xml"), HasSubstr(cause)));
        EXPECT_EQ(saves.Read("one.xml"), bytes);
    }
}

TEST_F(Saves, SavingOverARefusedSaveKeepsACopyOfIt) {
    saves.Write("one.xml", "<SavedGame Version='99'/>");
    Start(kRoomScript, kRoomNodes);
    EXPECT_EQ(Order("read"), "false");
    EXPECT_EQ(Order("write"), "true");
    EXPECT_EQ(saves.Read("one.xml.refused"), "<SavedGame Version='99'/>");
    EXPECT_THAT(Order("read"), testing::StartsWith("true"));
}

TEST_F(Saves, WhatAKilledWriteLeftIsClearedAtTheNextStart) {
    saves.Write("one.xml", "kept");
    const auto count = [&] { return std::distance(std::filesystem::directory_iterator(saves.Path()), {}); };
    EXPECT_EXIT((StagedFile(saves.Path("one.xml"), "half"), std::_Exit(0)), testing::ExitedWithCode(0), "");
    ASSERT_EQ(count(), 2);
    Start(kRoomScript, kRoomNodes);
    EXPECT_EQ(count(), 1);
    EXPECT_EQ(saves.Read("one.xml"), "kept");
}

TEST_F(Saves, AWriteThatCannotBeMadeGivesFalseAndSaysWhy) {
    std::filesystem::create_directory(saves.Path("taken.xml"));
    EXPECT_THAT(
        OutputOf("print(save.Write('taken') + ':' + save.Error); print(save.Write('free') + ':' + save.Error + '.');"),
        testing::StartsWith("false:it is not a file true:."));
    EXPECT_THAT(saves.Read("free.xml"), HasSubstr("</SavedGame>"));
}

TEST_F(Saves, IfTheEndOfTheFrameCannotBeSavedTheMomentOfTheCallIs) {
    Start(R"([Save] string big; [Save] int coins; class Main : Script { void Update(float dt) {
        if (time.Frame == 0) { coins = 1; print(save.Write(1)); coins = 2; big.resize(33 << 20); }
        if (time.Frame == 1) print(save.Peek(1, "coins") + ":" + save.Error); } })");
    Step(2);
    EXPECT_EQ(Printed(), "true 1:it is larger than the limit of 64 MB");
}

TEST_F(Saves, AReplayHoldsOnlyWhatWasPeekedAt) {
    PlayAndSaveInTheHall();
    Start(kRoomScript, kRoomNodes);
    Order("peek");
    for (const auto& [question, answers] : TheTimeline().Recorded().AllAnswers()) {
        for (const Journal::Answer& answer : answers) EXPECT_THAT(answer.text, Not(HasSubstr("left"))) << question;
    }
}

TEST_F(Saves, APointIsKeptWithinBoundsOneAxisAtATime) {
    const SavedGame saved = ReadSavedGame(R"(<SavedGame Scene="a.xml"><Scene File="a.xml">
        <Node Path="/A"><Respawn Point="1e9 -3e38" Priority="0"/></Node></Scene></SavedGame>)",
                                          Name("save.xml"));
    EXPECT_EQ(saved.scenes.at("a.xml").nodes.at(0).respawn.value_or(SavedRespawn{}).point, (Vec2{1e9F, -1e9F}));
}

TEST_F(Saves, StepsRenameClassesFieldsAndGlobalsButNoText) {
    const migration::Steps steps = migration::ReadSteps(XmlDocument(R"(<Migrations>
        <Step Number="1"><RenameScript From="Hero" To="Player"/><RenameField Script="Player" From="Gold" To="Coins"/></Step>
        <Step Number="2"><RenameGlobal From="Gold" To="Bank"/></Step></Migrations>)",
                                                                    Name("steps"))
                                                            .Root());
    const SavedGame saved = ReadSavedGame(R"(<SavedGame Scene="a.xml">
        <Globals><Field Name="Gold" Type="string" Value="Hero"/><Object Id="1" Type="array&lt;Hero@>"/></Globals>
        <Scene File="a.xml"><Node Path="/Hero"><Script Class="Hero"><Field Name="Gold" Type="int" Value="1"/></Script></Node></Scene>
        </SavedGame>)",
                                          Name("save.xml"), steps);
    EXPECT_EQ(saved.globals.at(0).name, "Bank");
    EXPECT_EQ(saved.globals.at(0).text, "Hero");
    EXPECT_EQ(saved.objects.at(1).type, "array<Player@>");
    const SavedNode& node = saved.scenes.at("a.xml").nodes.at(0);
    EXPECT_EQ(node.identity.path, "/Hero");
    EXPECT_EQ(node.scripts.at(0).className, "Player");
    EXPECT_EQ(node.scripts.at(0).fields.at(0).name, "Coins");
}

TEST_F(Saves, ASlotCannotLeadOutOfTheSaveFolder) {
    Start(kRoomScript, kRoomNodes);
    Order("escape");
    EXPECT_THAT(Problems(), HasSubstr("error: a save slot's name"));
}

TEST_F(Saves, ARewindGetsTheAnswersThatPlayGot) {
    PlayAndSaveInTheHall();
    Order("main.xml");
    Order("read");
    const uint64_t hash = TheWorld().Hash();
    const int frame = TheTimeline().Frame();
    Order("delete");
    TheTimeline().Seek(frame);
    EXPECT_EQ(TheWorld().Hash(), hash);
}

TEST_F(Saves, SettingsAndBindingsOutliveARun) {
    EXPECT_EQ(
        OutputOf(
            R"(settings.Set("Name", "Åsa <3"); settings.Set("Speed", 1.5); settings.Set("Lives", 3); settings.Fullscreen = true;
                          settings.SetVolume("Music", 0.25); print(input.Keys("Move", -1)); input.BindKeys("Move", "q left", -1);)"),
        "A");
    EXPECT_EQ(
        OutputOf(
            R"(print(settings.Get("Name") + settings.Get("Speed", 0.0) + settings.Get("Lives", 0) + settings.Get("None", true));
                          print(settings.Fullscreen + ":" + settings.Volume("music") + ":" + input.Keys("Move", -1));)"),
        "Åsa <31.53true true:0.25:Q Left");
    session.reset();
    saves.Write("settings.cfg", "<Settings Version='1'><Sett");
    EXPECT_THAT(OutputOf("settings.Set('Lives', 1);"), HasSubstr("settings are not loaded or kept"));
    session.reset();
    EXPECT_EQ(saves.Read("settings.cfg"), "<Settings Version='1'><Sett");
}

TEST_F(Saves, WhatOneFrameAsksOfASlotHappensInThatOrder) {
    Start(R"([Save] int coins; class Main : Script { void Update(float dt) {
        if (time.Frame == 0) { coins = 1; save.Write(1); save.Write(2); save.Delete(2); }
        if (time.Frame == 1) { coins = 2; save.Write(1); print(save.Read(1)); }
        if (time.Frame == 2) print(coins + ":" + save.Peek(1, "coins") + ":" + save.Exists(2)); } })");
    Step(3);
    EXPECT_EQ(Printed() + Problems(), "true 2:2:false");
    const uint64_t hash = TheWorld().Hash();
    TheTimeline().Seek(0);
    TheTimeline().Seek(3);
    EXPECT_EQ(TheWorld().Hash(), hash);
}

TEST_F(Saves, APersistentScriptsHandleLeadsIntoTheLoadedScene) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Persistent="keeper.xml"/>)");
    folder.Write("keeper.xml", R"(<Prefab><Node><Script Class="Keeper"/></Node></Prefab>)");
    Start(R"(class Keeper : Script { [Save] Node@ goal; void Update(float dt) {
        if (time.Frame == 0) { @goal = scene.Find("Door"); save.Write(1); }
        if (time.Frame == 1) save.Read(1);
        if (time.Frame == 2) print(goal is scene.Find("Door")); } })",
          R"(<Node Name="Door"/>)");
    Step(3);
    EXPECT_EQ(Printed() + Problems(), "true");
}

TEST_F(Saves, ANewSceneHasNotRunUntilTheFrameAfterItsLoad) {
    Start("class Main : Script { void Update(float dt) { if (time.Frame == 1) scene.Load(scene.File); } }");
    Step(3);
    for (const int frame : {3, 2, 1}) {
        TheTimeline().Seek(frame);
        EXPECT_EQ(TheGame().SceneHasRun(), frame != 2) << frame;
    }
}

TEST_F(Saves, ALoopOverSlotsIsStopped) {
    EXPECT_THAT(OutputOf("for (int i = 0; true; i++) save.Write(i);"), HasSubstr("at most 100 slots"));
    EXPECT_THAT(OutputOf("while (true) save.Write(0);"), HasSubstr("budget"));
    EXPECT_THAT(OutputOf("while (true) save.Peek(0);"), HasSubstr("budget"));
}

TEST_F(Saves, SettingsHoldOnlySoMuchInAll) {
    EXPECT_THAT(OutputOf("string s = 'x'; for (int i = 0; i < 15; i++) s += s;"
                         "for (int i = 0; i < 300; i++) settings.Set('same', s + i);"
                         "print('replaced'); for (int i = 0; true; i++) settings.Set('key' + i, s);"),
                AllOf(HasSubstr("replaced"), HasSubstr("cannot hold more than 8 MB")));
}

TEST_F(Saves, SavedHpIsKeptWhenReadyRaisesMax) {
    for (const std::string hp : {"4", "10", "25"}) {
        Start(Edited(R"(class Main : Script {
            void Ready() { node.Get<Health>().Max = 30; }
            void Update(float dt) {
                if (time.Frame == 0) { print(node.Get<Health>().Hp); node.Get<Health>().Hp = HP; save.Write(1); }
                if (time.Frame == 1) save.Read(1);
                if (time.Frame == 2) print(node.Get<Health>().Hp);
            } })",
                     "HP", hp),
              R"(<Node Name="Hero"><Health Max="10"/><Script Class="Main"/></Node>)");
        Step(3);
        EXPECT_EQ(Printed() + Problems(), "30 " + hp);
    }
}

TEST_F(Saves, LoadingAGameEndsAPersistentNodesWaitToRespawn) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Persistent="hero.xml"/>)");
    folder.Write("hero.xml", R"(<Prefab><Node><Health/><Respawn Delay="0.1"/><Script Class="Hero"/></Node></Prefab>)");
    Start(R"(class Hero : Script { void Update(float dt) {
        Health@ health = node.Get<Health>();
        if (time.Frame == 0) { health.Hp = 4; save.Write(1); }
        if (time.Frame == 1) health.Kill();
        if (time.Frame == 3) { print(node.Get<Respawn>().Waiting); save.Read(1); }
        if (time.Frame == 30) print(health.Hp); } })",
          "");
    Step(31);
    EXPECT_EQ(Printed() + Problems(), "true 4");
}

TEST_F(Saves, APersistentNodeOutlivesTheParentThatItHadInTheScene) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Persistent="hero.xml"/>)");
    folder.Write("hero.xml", R"(<Prefab><Node><Script Class="Hero"/><Node Name="Hat"/></Node></Prefab>)");
    Start(R"(class Hero : Script { void Update(float dt) {
        if (time.Frame == 0) { node.SetParent(scene.Find("Cart")); scene.Load(scene.File); }
        if (time.Frame == 2) print((node.Parent is null) + ":" + node.Find("Hat").Name); } })",
          R"(<Node Name="Cart"/>)");
    Step(3);
    EXPECT_EQ(Printed() + Problems(), "true:Hat");
}

TEST_F(Saves, AMapsObjectKeepsItsSavedStateWhenItIsMoved) {
    folder.Write("prefabs/chest.xml", R"(<Prefab><Node Name="Chest"><Script Class="Chest"/></Node></Prefab>)");
    const auto play = [&](int firstY, std::string_view call) {
        folder.Write("level.tmx",
                     fmt::format(R"(<map orientation="orthogonal" width="9" height="9" tilewidth="1" tileheight="1">
            <objectgroup id="1"><object id="1" type="Chest" x="1" y="{}"/><object id="2" type="Chest" x="2" y="4"/>
            </objectgroup></map>)",
                                 firstY));
        Start(Edited(R"(class Chest : Script { [Save] float mark;
            void Ready() { if (mark != 0) print(mark == node.Position.X); mark = node.Position.X; }
            void Update(float dt) { if (time.Frame == 0) CALL("one"); } })",
                     "CALL", call),
              R"(<Node><TileMap Source="level.tmx"/></Node>)");
        Step(3);
        return Printed() + Problems();
    };
    EXPECT_EQ(play(3, "save.Write"), "");
    EXPECT_EQ(play(5, "save.Read"), "true true");
}

TEST_F(Saves, ARestartEndsTheDuckingOfABus) {
    Start(R"(class Main : Script { void Ready() { print(audio.BusVolume("Music")); }
        void Update(float dt) { if (time.Frame == 0) { audio.SetBusVolume("Music", 0.25); game.Restart(); } } })");
    Step(3);
    EXPECT_EQ(Printed() + Problems(), "1 1");
}

TEST_F(Saves, EachSceneNumbersItsOwnCheckpoints) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Persistent="hero.xml"/>)");
    folder.Write("hero.xml", R"(<Prefab><Node><Respawn/><Script Class="Hero"/></Node></Prefab>)");
    folder.Write("next.xml", R"(<Scene><Node Position="0.25 0"><Checkpoint2D Priority="1"/></Node></Scene>)");
    Start(R"(class Hero : Script { void Update(float dt) {
        if (time.Frame == 2 || time.Frame == 5) print(node.Get<Respawn>().Point.X);
        if (time.Frame == 2) scene.Load("next.xml"); } })",
          R"(<Node Position="-0.25 0"><Checkpoint2D Priority="5"/></Node>)");
    Step(6);
    EXPECT_EQ(Printed() + Problems(), "-0.25 0.25");
}

} // namespace
} // namespace pinion::test
