#include "gameplay/state_machine.h"

#include "gameplay/kit_world.h"
#include "support/allocations.h"
#include "support/fake_scripts.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class StateMachineTest : public testing::Test, protected KitWorld {
protected:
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

    FakeScripts scripts{world};
};

TEST_F(StateMachineTest, EntersInitialWithoutChangedThenRunsItsHooks) {
    for (const char* name : {"EnterIdle", "EnterRun", "FixedRun", "UpdateRun", "FixedIdle"}) Hook(name);
    const NodeId hero = AddMachine("Idle Run", "Run");
    EXPECT_THAT(Step(), ElementsAre("EnterRun", "FixedRun", "UpdateRun"));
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
    EXPECT_THAT(Step(), ElementsAre("FixedIdle", "ExitIdle", "EnterRun", "Hero.Changed(0, 1)", "UpdateRun"));
    EXPECT_EQ(Of(hero).Previous, "Idle");
    EXPECT_EQ(Of(hero).TimeIn(), 0);
}

TEST_F(StateMachineTest, GoFromCppActsAtOnceAndReentersTheCurrentState) {
    Hook("EnterIdle");
    Hook("ExitIdle");
    const NodeId hero = AddMachine("Idle");
    Step();
    Of(hero).Go(world, "Idle");
    EXPECT_THAT(log, ElementsAre("ExitIdle", "EnterIdle"));
    EXPECT_THAT(Step(), ElementsAre("ExitIdle", "EnterIdle", "Hero.Changed(0, 0)"));
}

TEST_F(StateMachineTest, AnEnterWaitsForANodeThatTheExitDisabled) {
    Hook("ExitA", [&](NodeId node) { world.SetEnabled(node, false); });
    for (const char* name : {"FixedA", "EnterB", "FixedB"}) Hook(name);
    const NodeId hero = AddMachine("A B");
    Step();
    Of(hero).Go(world, "B");
    EXPECT_THAT(Step(), ElementsAre("ExitA"));
    world.SetEnabled(hero, true);
    EXPECT_THAT(Step(), testing::UnorderedElementsAre("EnterB", "Hero.Changed(0, 1)", "FixedB"));
}

TEST_F(StateMachineTest, TransitionsNeverNestEvenAcrossMachines) {
    const NodeId hero = AddMachine("A B C");
    const NodeId other = AddMachine("X Y");
    Hook("ExitA", [&](NodeId) {
        Of(other).Go(world, "Y");
        Of(hero).Go(world, "C");
    });
    for (const char* name : {"EnterB", "ExitB", "EnterC", "EnterY"}) Hook(name);
    Step();
    Of(hero).Go(world, "B");
    EXPECT_THAT(log, ElementsAre("ExitA", "EnterB", "ExitB", "EnterC", "EnterY"));
}

TEST_F(StateMachineTest, TheNinthInAChainIsDroppedWithAWarning) {
    const NodeId hero = AddMachine("Rest Ping Pong");
    Hook("EnterPing", [&](NodeId) { Of(hero).Go(world, "Pong"); });
    Hook("EnterPong", [&](NodeId) { Of(hero).Go(world, "Ping"); });
    Step();
    for (int round = 0; round < 2; round++) {
        Of(hero).Go(world, "Ping");
        EXPECT_EQ(log.size(), 8);
        EXPECT_TRUE(Of(hero).Is("Pong"));
        Step();
    }
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("warning: the StateMachine of /Hero dropped Go(\"Ping\")"));
}

TEST_F(StateMachineTest, TwoMachinesCannotKeepEachOtherGoing) {
    const NodeId left = AddMachine("Rest L");
    const NodeId right = AddMachine("Rest R");
    Hook("EnterL", [&](NodeId) { Of(right).Go(world, "R"); });
    Hook("EnterR", [&](NodeId) { Of(left).Go(world, "L"); });
    Step();
    Of(left).Go(world, "L");
    EXPECT_EQ(log.size(), 16);
}

TEST_F(StateMachineTest, ADisabledNodeStartsWhenEnabledAndGoWaitsItsTurn) {
    for (const char* name : {"EnterIdle", "ExitIdle", "EnterRun"}) Hook(name);
    const NodeId hero = AddMachine("Idle Run");
    world.SetEnabled(hero, false);
    EXPECT_TRUE(Of(hero).Go(world, "Run"));
    EXPECT_THAT(Step(), IsEmpty());
    world.SetEnabled(hero, true);
    EXPECT_THAT(Step(), ElementsAre("EnterIdle", "ExitIdle", "EnterRun", "Hero.Changed(0, 1)"));
    world.SetEnabled(hero, false);
    Of(hero).Go(world, "Idle");
    EXPECT_THAT(Step(), IsEmpty());
    world.SetEnabled(hero, true);
    EXPECT_THAT(Step(), ElementsAre("EnterIdle", "Hero.Changed(1, 0)"));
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
    EXPECT_THAT(Step(), ElementsAre("ExitA", "ExitB", "destroyed.Changed(0, 1)"));
}

TEST_F(StateMachineTest, TimeCountsGameTimeAndStandsStillWhilePaused) {
    float dt = -1;
    scripts.Define("UpdateIdle", {Kind::Float}, [&](NodeId, std::span<const Value> args) { dt = args[0].As<float>(); });
    const NodeId hero = AddMachine("Idle");
    for (int i = 0; i < 6; i++) Step();
    world.time.Paused = true;
    Step();
    EXPECT_EQ(Of(hero).Time, 0.1F);
    EXPECT_EQ(dt, 0);
    world.SetUnscaled(hero, true);
    Step();
    EXPECT_EQ(dt, world.time.RealDelta);
}

TEST_F(StateMachineTest, AReloadFindsHooksAgainAndDoesNotEnter) {
    Hook("EnterIdle");
    Hook("FixedIdle");
    AddMachine("Idle Rare");
    Step();
    const int lookups = scripts.lookups;
    Step();
    EXPECT_EQ(scripts.lookups, lookups);
    scripts.Undefine("FixedIdle");
    Hook("UpdateIdle");
    scripts.Define("EnterRare", {Kind::Int}, {});
    scripts.generation++;
    EXPECT_THAT(Step(), ElementsAre("UpdateIdle"));
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("EnterRare has the wrong parameters"));
}

TEST_F(StateMachineTest, EditingStatesKeepsTheCurrentOneOrStartsAfresh) {
    Hook("EnterNew");
    const NodeId hero = AddMachine("A B C", "A");
    Of(hero).Go(world, "B");
    Of(hero).Go(world, "C");
    world.Set(Of(hero), &StateMachine::States, Name("C A"));
    EXPECT_THAT(Step(), ElementsAre("Hero.Changed(1, 0)"));
    world.Set(Of(hero), &StateMachine::States, Name("New C"));
    EXPECT_THAT(Step(), IsEmpty());
    world.Set(Of(hero), &StateMachine::States, Name("New"));
    EXPECT_THAT(Step(), ElementsAre("EnterNew"));
}

TEST_F(StateMachineTest, BadSetUpsGiveGmp005AndStillPlay) {
    const NodeId empty = AddMachine("");
    AddMachine("A B A");
    const NodeId mistyped = AddMachine("Idle Run", "Rnu");
    Step();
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
    for (int i = 0; i < 20; i++) Step();
    Snapshot snapshot;
    world.Save(snapshot);
    const auto play = [&] {
        world.SetEnabled(late, true);
        for (int i = 0; i < 60; i++) Step();
    };
    play();
    const uint64_t unbroken = world.Hash();
    world.Restore(snapshot);
    EXPECT_EQ(CountAllocations(play), 0);
    EXPECT_EQ(world.Hash(), unbroken);
}

} // namespace
} // namespace pinion::test
