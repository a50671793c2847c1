#include "world/world.h"

#include "reflect/describer.h"
#include "support/allocations.h"
#include "support/errors.h"
#include "world/instantiate.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Frame2D : Component {
    int Weight = 0;

    static void Describe(Describer<Frame2D>& d) {
        d.Named("Frame2D", "What a Counter needs.");
        d.Authored("Weight", &Frame2D::Weight, "Anything.");
    }
};

struct Counter : Component {
    static constexpr Signal<int> Ticked{{"Ticked"}};

    float Rate = 1;
    NodeId Partner;
    std::string Caption;
    std::vector<int> history;

    static void MakeHeavy(Frame2D& frame) { frame.Weight = 9; }
    static void Tick(World& world) {
        for (Counter& counter : world.Each<Counter>()) {
            counter.history.assign(3, world.time.Step);
            world.Emit(Ticked, counter.node, world.time.Step);
        }
    }
    static void Describe(Describer<Counter>& d) {
        d.Named("Counter", "Counts steps.");
        d.AllowSeveral();
        d.Requires<Frame2D, &MakeHeavy>();
        d.Authored("Rate", &Counter::Rate, "Anything.").Positive();
        d.Authored("Partner", &Counter::Partner, "Anything.");
        d.Authored("Caption", &Counter::Caption, "Anything.");
        d.Hidden("history", &Counter::history);
        d.Emits(Ticked, "step", "Each step.");
        d.System(Phase::Motion, Tick);
    }
};

struct Mourner : Component {
    NodeId TakesAlong;

    void Removed(World& world) const {
        world.Resource<std::vector<std::string>>().push_back(world.Alive(node) ? world.PathOf(node) : "dead");
        world.Destroy(TakesAlong);
    }
    static void Describe(Describer<Mourner>& d) {
        d.Named("Mourner", "Notes its removal.");
        d.AllowSeveral();
        d.Requires<Counter>();
        d.Authored("TakesAlong", &Mourner::TakesAlong, "Destroyed with it.");
        d.OnRemoved<&Mourner::Removed>();
    }
};

struct Easel : Component {
    static void Describe(Describer<Easel>& d) {
        d.Named("Easel", "Needs a Frame2D of any weight.");
        d.Requires<Frame2D>();
    }
};

struct Forgetful : Component {
    int Told = 0;
    int untold = 0;

    static void Describe(Describer<Forgetful>& d) {
        d.Named("Forgetful", "Leaves a member out.");
        d.Authored("Told", &Forgetful::Told, "Anything.");
    }
};

struct Ambiguous : Component {
    static constexpr Signal<> Opened{{"Open"}};
    void Open(World&) {}

    static void Describe(Describer<Ambiguous>& d) {
        d.Named("Ambiguous", "Has a method and a signal of one name.");
        d.Method<&Ambiguous::Open>("Open", "", "Anything.");
        d.Emits(Opened, "", "Anything.");
    }
};

Registry CounterRegistry() {
    Registry registry;
    registry.Add<Mourner>();
    registry.Add<Easel>();
    return registry;
}

class WorldTest : public testing::Test {
protected:
    NodeId AddCounter(const char* name, NodeId parent = {}) {
        const NodeId node = world.CreateNode(Name(name), parent);
        world.Add<Counter>(node);
        return node;
    }
    std::vector<std::string_view> CounterNames() {
        std::vector<std::string_view> names;
        for (const Counter& counter : world.Each<Counter>()) names.push_back(world.Info(counter.node).name.View());
        return names;
    }
    static Prefab PairPrefab(const char* partnerPath) {
        const Description& type = DescriptionOf<Counter>();
        Prefab prefab{Name("pair.xml"), {{.name = Name("Left")}, {.parent = 0, .name = Name("Right")}}};
        prefab.nodes[0].components.push_back(
            {&type,
             {{type.FindField("partner"), Name(partnerPath), {}, {prefab.file, 4, 2}},
              {type.FindField("Caption"), Name("a caption too long for a small string")}}});
        return prefab;
    }

    Registry registry = CounterRegistry();
    World world{registry, {.actions = {Name("Jump")}}};
};

TEST_F(WorldTest, ReclaimingKeepsTheOrderOfAStoreAndOfEachNodesComponents) {
    Random random(5);
    std::vector<NodeId> nodes;
    std::vector<std::pair<NodeId, float>> expected;
    for (int round = 1; round <= 600; round++) {
        if (nodes.empty() || random.Chance(0.3F)) nodes.push_back(world.CreateNode());
        const NodeId node = nodes[random.Int(0, static_cast<int>(nodes.size()) - 1)];
        if (random.Chance(0.15F)) {
            world.Destroy(node);
            std::erase(nodes, node);
            std::erase_if(expected, [&](const auto& entry) { return entry.first == node; });
        } else if (Counter* first = world.Get<Counter>(node); first != nullptr && random.Chance(0.2F)) {
            std::erase(expected, std::pair(node, first->Rate));
            world.Remove(*first);
        } else {
            expected.emplace_back(node, world.Add<Counter>(node).Rate = static_cast<float>(round));
        }
        if (!random.Chance(0.2F)) continue;
        world.Settle();
        std::vector<std::pair<NodeId, float>> stored;
        for (const Counter& counter : world.All<Counter>()) stored.emplace_back(counter.node, counter.Rate);
        ASSERT_EQ(stored, expected);
        for (const NodeId owner : nodes) {
            std::vector<std::pair<NodeId, float>> own = expected;
            std::erase_if(own, [&](const auto& entry) { return entry.first != owner; });
            stored.clear();
            for (const Counter& counter : world.GetAll<Counter>(owner)) stored.emplace_back(owner, counter.Rate);
            ASSERT_EQ(stored, own);
        }
    }
}

TEST_F(WorldTest, AnIdStaysDeadWhenItsSlotIsReused) {
    const NodeId first = AddCounter("A");
    world.Destroy(first);
    world.RunFrame();
    const NodeId second = AddCounter("B");
    EXPECT_EQ(second.index, first.index);
    EXPECT_FALSE(world.Alive(first));
    EXPECT_EQ(world.Get<Counter>(first), nullptr);
}

TEST_F(WorldTest, ComponentsKeepSceneThenSpawnOrder) {
    const NodeId a = AddCounter("A");
    const NodeId b = AddCounter("B");
    AddCounter("C", AddCounter("Holder"));
    world.Add<Counter>(b).Rate = 5;
    world.Destroy(a);
    world.RunFrame();
    AddCounter("D");
    EXPECT_THAT(CounterNames(), ElementsAre("B", "Holder", "C", "B", "D"));
    EXPECT_EQ(static_cast<Counter*>(world.StoreOf(DescriptionOf<Counter>()).Find(b, 1))->Rate, 5);
    world.SetEnabled(world.Find({}, "Holder"), false);
    EXPECT_THAT(CounterNames(), ElementsAre("B", "B", "D"));
}

TEST_F(WorldTest, PathsLeadDownUpAndFromTheTop) {
    const NodeId player = AddCounter("Player");
    const NodeId sword = AddCounter("Sword", player);
    const NodeId door = AddCounter("Door");
    EXPECT_EQ(world.Find(player, "Sword"), sword);
    EXPECT_EQ(world.Find(player, "../Door"), door);
    EXPECT_EQ(world.Find(door, "/Player\\Sword"), sword);
    EXPECT_FALSE(world.Find(door, "../../Player"));
    EXPECT_EQ(world.PathOf(sword), "/Player/Sword");
}

TEST_F(WorldTest, ChildrenTurnAndMirrorWithTheirParent) {
    const NodeId parent = AddCounter("Parent");
    const NodeId child = AddCounter("Child", parent);
    world.SetPosition(child, {2, 0});
    world.SetRotation(parent, 90);
    EXPECT_EQ(world.WorldPosition(child), (Vec2{0, 2}));
    world.SetScale(parent, {-1, 1});
    EXPECT_EQ(world.WorldPosition(child), (Vec2{0, -2}));
    const Transform before = world.WorldTransform(child);
    world.SetParent(child, {}, true);
    EXPECT_EQ(world.WorldTransform(child), before);
    EXPECT_THAT(ErrorOf([&] { world.SetParent(parent, parent, true); }), HasSubstr("under itself"));
}

TEST_F(WorldTest, ANonsenseValueIsRefusedByName) {
    Counter& counter = *world.Get<Counter>(AddCounter("A"));
    EXPECT_THAT(ErrorOf([&] { world.Set(counter, &Counter::Rate, -1); }), HasSubstr("Counter.Rate must be above 0"));
    EXPECT_THAT(ErrorOf([&] { world.Set(counter, &Counter::Rate, NAN); }), HasSubstr("a finite number"));
    EXPECT_THAT(ErrorOf([&] { world.Set(counter, &Counter::Partner, NodeId{7, 7}); }), HasSubstr("Counter.Partner"));
    EXPECT_EQ(counter.Rate, 1);
}

TEST_F(WorldTest, AMemberLeftOutOfADescriptionIsRefused) {
    EXPECT_THAT(ErrorOf([] { DescriptionOf<Forgetful>(); }), HasSubstr("not described"));
}

TEST_F(WorldTest, TwoMembersOfOneNameAreRefused) {
    EXPECT_THAT(ErrorOf([] { DescriptionOf<Ambiguous>(); }), HasSubstr("Ambiguous has two members named 'Open'"));
}

TEST_F(WorldTest, RequiredComponentsComeAlong) {
    EXPECT_EQ(world.Get<Frame2D>(AddCounter("A"))->Weight, 9);
    const NodeId left = Instantiate(world, PairPrefab("Right"));
    EXPECT_EQ(world.Get<Frame2D>(left)->Weight, 9);
    EXPECT_EQ(world.Get<Counter>(left)->Partner, world.Find(left, "Right"));
}

TEST_F(WorldTest, ASharedRequirementDoesNotDependOnTheOrderOfElements) {
    Prefab prefab{Name("p.xml"), {{.components = {{&DescriptionOf<Easel>()}, {&DescriptionOf<Counter>()}}}}};
    std::vector<ComponentTemplate>& components = prefab.nodes[0].components;
    EXPECT_EQ(world.Get<Frame2D>(Instantiate(world, prefab))->Weight, 9);
    std::swap(components[0], components[1]);
    EXPECT_EQ(world.Get<Frame2D>(Instantiate(world, prefab))->Weight, 9);
    components.push_back({&DescriptionOf<Frame2D>()});
    EXPECT_EQ(world.Get<Frame2D>(Instantiate(world, prefab))->Weight, 0);
}

TEST_F(WorldTest, WhatARequiredComponentRequiresComesAlongToo) {
    const NodeId node = world.CreateNode();
    world.Add<Mourner>(node);
    ASSERT_NE(world.Get<Frame2D>(node), nullptr);
    EXPECT_EQ(world.Get<Frame2D>(node)->Weight, 9);
}

TEST_F(WorldTest, AComponentCanBeAddedAsACopyOfAnother) {
    const NodeId original = AddCounter("A");
    world.Get<Counter>(original)->Caption = "a caption too long for a small string";
    for (int i = 0; i < 40; i++) {
        const Counter& copy = world.Add(world.CreateNode(), *world.Get<Counter>(original));
        ASSERT_EQ(copy.Caption, "a caption too long for a small string");
    }
}

TEST_F(WorldTest, EveryComponentHearsOfItsRemovalWhenAHookDestroysAParent) {
    const NodeId boss = AddCounter("Boss");
    const NodeId core = AddCounter("Core", boss);
    world.Add<Mourner>(boss);
    world.Add<Mourner>(core).TakesAlong = boss;
    world.Add<Mourner>(core);
    world.Add<Mourner>(AddCounter("Shield", core));
    world.Destroy(core);
    EXPECT_THAT(world.Resource<std::vector<std::string>>(),
                ElementsAre("/Boss/Core", "/Boss/Core", "/Boss/Core/Shield", "/Boss"));
    EXPECT_FALSE(world.FirstChild({}));
}

TEST_F(WorldTest, WorldRotationReadsBackUnderAnyScales) {
    const NodeId parent = AddCounter("Parent");
    const NodeId child = AddCounter("Child", parent);
    world.SetRotation(parent, 20);
    for (const Vec2 outer : {Vec2{1, 1}, Vec2{-2, 2}, Vec2{1, -1}, Vec2{3, 1}, Vec2{-1, 4}}) {
        for (const Vec2 own : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-2, -1}}) {
            world.SetScale(parent, outer);
            world.SetScale(child, own);
            world.SetWorldRotation(child, 65);
            EXPECT_NEAR(world.WorldRotation(child), 65, 1e-3);
        }
    }
}

TEST_F(WorldTest, APrefabThatDoesNotFitLeavesNothingBehind) {
    NodeId parent;
    for (int depth = 1; depth < kMaxNodeDepth; depth++) parent = world.CreateNode({}, parent);
    EXPECT_THAT(ErrorOf([&] { Instantiate(world, PairPrefab("Right"), {parent}); }), HasSubstr("256 deep"));
    EXPECT_EQ(world.ChildCount(parent), 0);
}

TEST_F(WorldTest, AListenerThatThrowsIsReportedAndTheWorldPlaysOn) {
    AddCounter("A");
    int heard = 0;
    world.signals.Listen([](const SignalEvent&) { Fail("nonsense"); });
    world.signals.Listen([&](const SignalEvent&) { heard++; });
    world.RunFrame();
    world.RunFrame();
    EXPECT_EQ(heard, 2);
    EXPECT_THAT(world.diagnostics.Text(), HasSubstr("nonsense"));
}

TEST_F(WorldTest, NonsenseSettingsAndForeignSnapshotsAreRefused) {
    EXPECT_THAT(ErrorOf([&] { const World other(registry, {.fixedRate = 0}); }), HasSubstr("fixed rate"));
    Snapshot snapshot;
    EXPECT_THAT(ErrorOf([&] { world.Restore(snapshot); }), HasSubstr("did not make"));
    World other(registry);
    other.Save(snapshot);
    EXPECT_THAT(ErrorOf([&] { world.Restore(snapshot); }), HasSubstr("did not make"));
}

TEST_F(WorldTest, ABadNodePathGivesItsLineAndTheNearestName) {
    Instantiate(world, PairPrefab("Rihgt"));
    EXPECT_EQ(world.diagnostics.Text(),
              "pair.xml:4:2: error: there is no node 'Rihgt' from /Left; did you mean 'Right'?\n");
}

TEST_F(WorldTest, AWarmPoolAllocatesNothing) {
    const Prefab prefab = PairPrefab("Right");
    const auto cycle = [&] {
        const NodeId node = Instantiate(world, prefab);
        world.RunFrame();
        world.Destroy(node);
        world.RunFrame();
    };
    EXPECT_GT(CountAllocations(cycle), 0U);
    EXPECT_EQ(CountAllocations(cycle), 0U);
}

TEST_F(WorldTest, ARestoredWorldRunsInLockstep) {
    const Prefab prefab = PairPrefab("Right");
    const auto play = [&] {
        std::vector<uint64_t> hashes;
        for (int i = 0; i < 100; i++) {
            if (world.random.Chance(0.6F)) Instantiate(world, prefab, {{}, Vec2{world.random.Unit(), 0}});
            if (world.random.Chance(0.4F)) world.Destroy(world.FirstChild({}));
            world.RunFrame({.elapsed = world.random.Range(0, 0.04F), .lockstep = false});
            hashes.push_back(world.Hash());
        }
        return hashes;
    };
    const std::vector<uint64_t> early = play();
    Snapshot snapshot;
    world.Save(snapshot);
    const std::vector<uint64_t> unbroken = play();
    world.Restore(snapshot);
    EXPECT_EQ(world.Hash(), early.back());
    EXPECT_EQ(play(), unbroken);
    EXPECT_NE(unbroken, early);
}

TEST_F(WorldTest, APressIsSeenOnceByStepsAndOnceByFrames) {
    int inSteps = 0;
    int inFrames = 0;
    world.AddSystem(Phase::ScriptFixed, [&](World& w) { inSteps += w.input.Pressed(w, "Jump") ? 1 : 0; });
    world.AddSystem(Phase::ScriptUpdate, [&](World& w) { inFrames += w.input.Pressed(w, "Jump") ? 1 : 0; });
    const auto tap = [&](float elapsed) {
        FrameInput frame{.elapsed = elapsed, .lockstep = false};
        frame.Set(0, 1);
        frame.Set(0, 0);
        world.RunFrame(frame);
    };
    tap(0.05F);
    tap(0.001F);
    tap(0.001F);
    world.RunFrame({.elapsed = 0.1F, .lockstep = false});
    EXPECT_EQ(inSteps, 3);
    EXPECT_EQ(inFrames, 3);
    world.time.Paused = true;
    tap(0.05F);
    world.time.Paused = false;
    world.RunFrame();
    EXPECT_EQ(inSteps, 3);
    EXPECT_EQ(inFrames, 4);
}

TEST_F(WorldTest, HandlersCanUseANodeThatIsDestroyedAfterSignals) {
    const NodeId node = AddCounter("A");
    bool wasAlive = false;
    world.signals.Listen([&](const SignalEvent& event) { wasAlive = world.Alive(event.source); });
    world.DestroyAfterSignals(node);
    world.RunFrame();
    EXPECT_TRUE(wasAlive);
    EXPECT_FALSE(world.Alive(node));
}

} // namespace
} // namespace pinion::test
