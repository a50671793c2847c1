#include "gameplay/state_machine.h"

#include "gameplay/register.h"
#include "support/allocations.h"
#include "support/fake_scripts.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class StateMachineTest : public testing::Test {
protected:
    static Registry KitTypes() {
        Registry types;
        RegisterKit(types);
        return types;
    }
    StateMachineTest() {
        world.signals.Listen([this](const SignalEvent& event) {
            if (!logging) return;
            log.push_back(fmt::format("Changed {} {}", event.arguments[0].As<int>(), event.arguments[1].As<int>()));
        });
    }
    NodeId AddMachine(const char* states, const char* initial = "") {
        StateMachine values;
        values.States = Name(states);
        values.Initial = Name(initial);
        return world.Add(world.CreateNode(Name("Hero")), values).node;
    }
    void Hook(const std::string& name, const std::function<void(NodeId)>& body = {}) {
        const bool timed = name.starts_with("Fixed") || name.starts_with("Update");
        scripts.Define(name, std::vector<Kind>(timed ? 1 : 0, Kind::Float), [=, this](NodeId node, auto) {
            if (body) body(node);
            if (logging) log.push_back(name);
        });
    }
    StateMachine& Of(NodeId node) { return *world.Get<StateMachine>(node); }
    std::vector<std::string> Frame() {
        world.RunFrame();
        return std::exchange(log, {});
    }

    Registry registry = KitTypes();
    World world{registry};
    FakeScripts scripts{world};
    std::vector<std::string> log;
    bool logging = true;
};

TEST_F(StateMachineTest, EntersInitialWithoutChangedThenRunsItsHooks) {
    for (const char* name : {"EnterIdle", "EnterRun", "FixedRun", "UpdateRun", "FixedIdle"}) Hook(name);
    const NodeId hero = AddMachine("Idle Run", "Run");
    EXPECT_THAT(Frame(), ElementsAre("EnterRun", "FixedRun", "UpdateRun"));
    EXPECT_TRUE(Of(hero).Is("Run"));
    EXPECT_TRUE(Of(hero).Previous.Empty());
    EXPECT_EQ(world.diagnostics.Text(), "");
}

TEST_F(StateMachineTest, GoWaitsForTheRunningCallToReturn) {
    Hook("FixedIdle", [&](NodeId node) {
        EXPECT_TRUE(Of(node).Go(world, "Run"));
        EXPECT_FALSE(Of(node).Go(world, "Fly"));
        EXPECT_TRUE(Of(node).Is("Idle"));
    });
    for (const char* name : {"ExitIdle", "EnterRun", "FixedRun", "UpdateRun"}) Hook(name);
    const NodeId hero = AddMachine("Idle Run");
    EXPECT_THAT(Frame(), ElementsAre("FixedIdle", "ExitIdle", "EnterRun", "Changed 0 1", "UpdateRun"));
    EXPECT_EQ(Of(hero).Previous, "Idle");
    EXPECT_EQ(Of(hero).TimeIn(), 0);
}

TEST_F(StateMachineTest, GoFromCppActsAtOnceAndReentersTheCurrentState) {
    Hook("EnterIdle");
    Hook("ExitIdle");
    const NodeId hero = AddMachine("Idle");
    Frame();
    Of(hero).Go(world, "Idle");
    EXPECT_THAT(log, ElementsAre("ExitIdle", "EnterIdle"));
    EXPECT_THAT(Frame(), ElementsAre("ExitIdle", "EnterIdle", "Changed 0 0"));
}

TEST_F(StateMachineTest, TransitionsNeverNestEvenAcrossMachines) {
    const NodeId hero = AddMachine("A B C");
    const NodeId other = AddMachine("X Y");
    Hook("ExitA", [&](NodeId) {
        Of(other).Go(world, "Y");
        Of(hero).Go(world, "C");
    });
    for (const char* name : {"EnterB", "ExitB", "EnterC", "EnterY"}) Hook(name);
    Frame();
    Of(hero).Go(world, "B");
    EXPECT_THAT(log, ElementsAre("ExitA", "EnterB", "ExitB", "EnterC", "EnterY"));
}

TEST_F(StateMachineTest, TheNinthInAChainIsDroppedWithAWarning) {
    const NodeId hero = AddMachine("Rest Ping Pong");
    Hook("EnterPing", [&](NodeId) { Of(hero).Go(world, "Pong"); });
    Hook("EnterPong", [&](NodeId) { Of(hero).Go(world, "Ping"); });
    Frame();
    for (int round = 0; round < 2; round++) {
        Of(hero).Go(world, "Ping");
        EXPECT_EQ(log.size(), 8);
        EXPECT_TRUE(Of(hero).Is("Pong"));
        Frame();
    }
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("warning: the StateMachine of /Hero dropped Go(\"Ping\")"));
}

TEST_F(StateMachineTest, TwoMachinesCannotKeepEachOtherGoing) {
    const NodeId left = AddMachine("Rest L");
    const NodeId right = AddMachine("Rest R");
    Hook("EnterL", [&](NodeId) { Of(right).Go(world, "R"); });
    Hook("EnterR", [&](NodeId) { Of(left).Go(world, "L"); });
    Frame();
    Of(left).Go(world, "L");
    EXPECT_EQ(log.size(), 16);
}

TEST_F(StateMachineTest, ADisabledNodeStartsWhenEnabledAndGoWaitsItsTurn) {
    for (const char* name : {"EnterIdle", "ExitIdle", "EnterRun"}) Hook(name);
    const NodeId hero = AddMachine("Idle Run");
    world.SetEnabled(hero, false);
    EXPECT_TRUE(Of(hero).Go(world, "Run"));
    EXPECT_THAT(Frame(), IsEmpty());
    world.SetEnabled(hero, true);
    EXPECT_THAT(Frame(), ElementsAre("EnterIdle", "ExitIdle", "EnterRun", "Changed 0 1"));
    world.SetEnabled(hero, false);
    Of(hero).Go(world, "Idle");
    EXPECT_THAT(Frame(), IsEmpty());
    world.SetEnabled(hero, true);
    EXPECT_THAT(Frame(), ElementsAre("EnterIdle", "Changed 1 0"));
}

TEST_F(StateMachineTest, AHookMayDestroyItsNodeOrMoveEveryMachine) {
    Hook("ExitA", [&](NodeId) {
        for (int i = 0; i < 40; i++) AddMachine("Spare");
    });
    Hook("ExitB", [&](NodeId node) { world.Destroy(node); });
    Hook("EnterC");
    const NodeId hero = AddMachine("A B C");
    Of(hero).Go(world, "B");
    Of(hero).Go(world, "C");
    EXPECT_THAT(Frame(), ElementsAre("ExitA", "ExitB", "Changed 0 1"));
}

TEST_F(StateMachineTest, TimeCountsGameTimeAndStandsStillWhilePaused) {
    float dt = -1;
    scripts.Define("UpdateIdle", {Kind::Float}, [&](NodeId, std::span<const Value> args) { dt = args[0].As<float>(); });
    const NodeId hero = AddMachine("Idle");
    for (int i = 0; i < 6; i++) Frame();
    world.time.Paused = true;
    Frame();
    EXPECT_EQ(Of(hero).Time, 0.1F);
    EXPECT_EQ(dt, 0);
    world.EditInfo(hero).unscaled = true;
    Frame();
    EXPECT_EQ(dt, world.time.RealDelta);
}

TEST_F(StateMachineTest, AReloadFindsHooksAgainAndDoesNotEnter) {
    Hook("EnterIdle");
    Hook("FixedIdle");
    AddMachine("Idle Rare");
    Frame();
    const int lookups = scripts.lookups;
    Frame();
    EXPECT_EQ(scripts.lookups, lookups);
    scripts.Undefine("FixedIdle");
    Hook("UpdateIdle");
    scripts.Define("EnterRare", {Kind::Int}, {});
    scripts.generation++;
    EXPECT_THAT(Frame(), ElementsAre("UpdateIdle"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("EnterRare has the wrong parameters"));
}

TEST_F(StateMachineTest, EditingStatesKeepsTheCurrentOneOrStartsAfresh) {
    Hook("EnterNew");
    const NodeId hero = AddMachine("A B C", "A");
    Of(hero).Go(world, "B");
    Of(hero).Go(world, "C");
    world.Set(Of(hero), &StateMachine::States, Name("C A"));
    EXPECT_THAT(Frame(), ElementsAre("Changed 1 0"));
    world.Set(Of(hero), &StateMachine::States, Name("New C"));
    EXPECT_THAT(Frame(), IsEmpty());
    world.Set(Of(hero), &StateMachine::States, Name("New"));
    EXPECT_THAT(Frame(), ElementsAre("EnterNew"));
}

TEST_F(StateMachineTest, BadSetUpsGiveGmp005AndStillPlay) {
    const NodeId empty = AddMachine("");
    AddMachine("A B A");
    const NodeId mistyped = AddMachine("Idle Run", "Rnu");
    Frame();
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("has no States [GMP005]"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("repeats 'A' [GMP005]"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("did you mean 'Run'? [GMP005]"));
    EXPECT_FALSE(world.diagnostics.HasErrors());
    EXPECT_FALSE(Of(empty).Is(""));
    EXPECT_TRUE(Of(mistyped).Is("Idle"));
}

TEST_F(StateMachineTest, RestoresInLockstepAndAllocatesNothing) {
    logging = false;
    Hook("FixedA", [&](NodeId node) { Of(node).Time > 0.1F && Of(node).Go(world, "B"); });
    Hook("UpdateB", [&](NodeId node) { world.random.Chance(0.3F) && Of(node).Go(world, "A"); });
    for (int i = 0; i < 5; i++) AddMachine("A B");
    const NodeId late = AddMachine("A B");
    world.SetEnabled(late, false);
    Of(late).Go(world, "B");
    for (int i = 0; i < 20; i++) Frame();
    Snapshot snapshot;
    world.Save(snapshot);
    const auto play = [&] {
        world.SetEnabled(late, true);
        for (int i = 0; i < 60; i++) world.RunFrame();
    };
    play();
    const uint64_t unbroken = world.Hash();
    world.Restore(snapshot);
    EXPECT_EQ(CountAllocations(play), 0);
    EXPECT_EQ(world.Hash(), unbroken);
}

} // namespace
} // namespace pinion::test
