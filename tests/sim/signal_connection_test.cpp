#include "sim/played_project.h"
#include "support/allocations.h"
#include "view/ui/controls.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kConnectedScripts = R"(
class Lever : Script {
    Signal<int, string> Pulled;
    [Export] bool Works = false;
    void Update(float dt) { if (Works) Pulled.Emit(7, "up"); }
}
class BigLever : Lever {}
class Gate : Script {
    [Save] int count = 0;
    void Open() { print("open" + ++count); }
    void Turn(int by) { print(node.Name + by); }
    void Hurt(float amount) { print("hurt" + amount); }
    void Count() { count++; }
    void Slowly() { Wait(1); }
    void Copy() { scene.Find("Pair").Duplicate(); }
    void Keep() { save.Write("one"); }
    void Back() { save.Read("one"); }
}
)";

class SceneConnections : public PlayedProject {
protected:
    static std::string Wired(std::string_view method = "Open") {
        return fmt::format(R"(<Node Name="Go"><Button/>
  <SignalConnection Signal="Button.Pressed" Target="../Gate" Method="{}"/></Node>
<Node Name="Gate"><Script Class="Gate"/></Node>)",
                           method);
    }
    std::string Pressing(std::string_view path = "Go") {
        TheWorld().Get<Button>(Find(path))->Press(TheWorld());
        Step();
        return Printed();
    }
};

TEST_F(SceneConnections, AComponentsSignalCallsTheTargetWhileItIsAwake) {
    Start(kConnectedScripts, Wired());
    Step();
    EXPECT_EQ(Pressing(), "open1");
    TheWorld().SetEnabled(Find("Gate"), false);
    EXPECT_EQ(Pressing(), "");
    TheWorld().Destroy(Find("Gate"));
    EXPECT_EQ(Pressing(), "");
    EXPECT_EQ(Problems(), "");
}

TEST_F(SceneConnections, ValuesArriveEvenFromANodeThatHasDiedSince) {
    Start(std::string(kConnectedScripts) + R"(class Killer : Script {
    void FixedUpdate(float dt) { node.Get<Health>().Damage(2); node.Destroy(); } })",
          R"(<Node><Health Max="5"/><Script Class="Killer"/>
  <SignalConnection Signal="health.damaged" Target="/Gate" Method="Hurt"/></Node>
<Node Name="Gate"><Script Class="Gate"/></Node>)");
    Step(2);
    EXPECT_EQ(Printed(), "hurt2");
}

TEST_F(SceneConnections, AScriptsSignalIsHeardOnItsOwnNodeOnlyAndInCopies) {
    Start(kConnectedScripts, Wired("Copy") + R"(<Node Name="Pair"><Script Class="Gate"/>
  <Node><Script Class="BigLever" Works="true"/><SignalConnection Signal="Lever.Pulled" Target=".." Method="Turn"/></Node>
  <Node><Script Class="Lever" Works="true"/></Node></Node>)");
    Step();
    EXPECT_EQ(Printed(), "Pair7");
    Pressing();
    Step();
    EXPECT_EQ(Printed(), "Pair7 Pair7");
}

TEST_F(SceneConnections, CheckingNamesWhatIsWrongAndWhere) {
    EXPECT_THAT(
        ProblemsOf(kConnectedScripts, Wired("Opne")),
        testing::ContainsRegex(":[0-9]+:3: error: no script of /Gate has a method 'Opne'; did you mean 'Open'"));
    EXPECT_THAT(ProblemsOf(kConnectedScripts, Wired("Turn")),
                HasSubstr("Turn does not take what Button.Pressed gives, which is ()"));
    EXPECT_THAT(ProblemsOf(kConnectedScripts, Wired("Slowly")), HasSubstr("Slowly waits"));
    EXPECT_THAT(ProblemsOf(kConnectedScripts, Wired("")), HasSubstr("needs a Signal and a Method"));
    EXPECT_THAT(ProblemsOf(kConnectedScripts, Edited(Wired(), "Button.Pressed", "Pressed")),
                HasSubstr("/Go has no signal 'Pressed'; it has Button.Pressed"));
    EXPECT_THAT(ProblemsOf(kConnectedScripts, Edited(Wired(), "Button.Pressed", "Toggle.Changed")),
                HasSubstr("/Go has no signal 'Toggle.Changed'"));
}

TEST_F(SceneConnections, AReloadAddsChangesAndRemovesOne) {
    const std::string bare = R"(<Node Name="Go"><Button/></Node><Node Name="Gate"><Script Class="Gate"/></Node>)";
    Start(kConnectedScripts, bare);
    EXPECT_EQ(Pressing(), "");
    SaveNodes(Wired());
    EXPECT_EQ(Pressing(), "open1");
    Save(Edited(kConnectedScripts, R"(print("open" + ++count))", R"(print("wide" + ++count))"));
    EXPECT_EQ(Pressing(), "wide2");
    SaveNodes(Wired("Count"));
    EXPECT_EQ(Pressing(), "");
    SaveNodes(bare);
    Pressing();
    SaveNodes(Wired());
    EXPECT_EQ(Pressing(), "wide4");
    Save(Edited(kConnectedScripts, "void Open()", "void Shut(int a)"));
    EXPECT_THAT(Problems(), HasSubstr("has a method 'Open'"));
    EXPECT_EQ(Pressing(), "");
}

TEST_F(SceneConnections, ASignalThatAReloadBringsIsHeard) {
    const std::string nodes = R"(<Node Name="Both"><Script Class="Lever" Works="true"/><Script Class="Gate"/></Node>)";
    Start(kConnectedScripts, nodes);
    Step();
    SaveNodes(Edited(nodes, "</Node>", R"(<SignalConnection Signal="Lever.Pulled" Method="Turn"/></Node>)"));
    Step();
    EXPECT_EQ(Printed(), "Both7");
}

TEST_F(SceneConnections, ARewindAndALoadLeaveExactlyOne) {
    Start(kConnectedScripts, Wired() + R"(
<Node Name="Keep"><Button/><SignalConnection Signal="Button.Pressed" Target="/Gate" Method="Keep"/></Node>
<Node Name="Back"><Button/><SignalConnection Signal="Button.Pressed" Target="/Gate" Method="Back"/></Node>)");
    Step(3);
    Pressing();
    TheTimeline().Seek(1);
    Printed();
    EXPECT_EQ(Pressing(), "open1");
    Pressing("Keep");
    EXPECT_EQ(Pressing(), "open2");
    Pressing("Back");
    Step();
    EXPECT_EQ(Pressing(), "open2");
    EXPECT_EQ(Problems(), "");
}

TEST_F(SceneConnections, APrefabsConnectionsServeEachInstanceAndCanBeOverridden) {
    folder.Write("door.xml", R"(<Prefab><Node><Button/><Script Class="Gate"/>
  <SignalConnection Signal="Button.Pressed" Method="Open"/></Node></Prefab>)");
    Start(kConnectedScripts, R"(<Node Name="A" Prefab="door.xml"/>
<Node Name="B" Prefab="door.xml"><SignalConnection Target="../A"/></Node>
<Node Name="C" Prefab="door.xml"><SignalConnection Enabled="false"/></Node>)");
    EXPECT_EQ(Pressing("A"), "open1");
    EXPECT_EQ(Pressing("B"), "open2");
    EXPECT_EQ(Pressing("C"), "");
}

TEST_F(SceneConnections, AMigrationRenamesTheSignalAndItsClass) {
    folder.Write("migrations.xml", R"(<Migrations><Step Number="1"><RenameScript From="Switch" To="Lever"/>
  <RenameSignal Script="Lever" From="Flipped" To="Pulled"/></Step></Migrations>)");
    Start(kConnectedScripts, R"(<Node Name="Old"><Script Class="Switch" Works="true"/><Script Class="Gate"/>
  <SignalConnection Signal="Switch.Flipped" Method="Turn"/></Node>)");
    Step();
    EXPECT_EQ(Printed(), "Old7");
}

TEST_F(SceneConnections, DeliveryAllocatesNothing) {
    Start(kConnectedScripts, Wired("Count") + R"(<Node><Script Class="Lever" Works="true"/>
  <SignalConnection Signal="Lever.Pulled" Target="/Gate" Method="Count"/></Node>)");
    const auto play = [&] {
        TheWorld().Get<Button>(Find("Go"))->Press(TheWorld());
        TheWorld().RunFrame();
    };
    for (int i = 0; i < 5; i++) play();
    EXPECT_EQ(CountAllocations(play), 0U);
}

} // namespace
} // namespace pinion::test
