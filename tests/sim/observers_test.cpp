#include "content/input_script.h"
#include "gameplay/health.h"
#include "reflect/describer.h"
#include "sim/played_project.h"
#include "sim/time/event_log.h"
#include "sim/time/profiler.h"
#include "support/allocations.h"

namespace pinion::test {
namespace {

constexpr std::string_view kEventfulScript = R"(
    class Main : Script {
        void Ready() { node.Get<Health>().Damaged.Connect(OnHurt); Start(Pulse); }
        void Pulse() { while (true) Wait(0.5); }
        void OnHurt(float amount, Node@ by) { node.Get<StateMachine>().Go(node.Get<Health>().Dead ? "Well" : "Hurt"); }
        void FixedUpdate(float dt) { if (input.Pressed("Jump")) node.Get<Health>().Damage(6, node.Find("/Busy")); }
    }
    class Busy : Script {
        float sum;
        void FixedUpdate(float dt) { sum = 0; }
    })";

constexpr std::string_view kEventfulNodes = R"(
    <Node Name="Main" Position="0 -0.51"><Collider2D/><Motion2D/><Health/><Respawn Delay="0"/>
        <StateMachine States="Well Hurt"/><Script Class="Main"/></Node>
    <Node Name="Busy"><Script Class="Busy"/></Node><Node><Script Class="Busy"/></Node>
    <Node Name="Coin" Position="0 -0.5"><Pickup2D/></Node>
    <Node Position="0 0.5"><Collider2D Size="60 1"/></Node>)";

std::string TextOfLog(const EventLog& log) {
    std::string text;
    for (size_t i = 0; i < log.Size(); i++) {
        text += fmt::format("{} {} {} {};", log[i].frame, log[i].nodeName.View(),
                            kEventKindNames[static_cast<size_t>(log[i].kind)], DetailsOf(log[i]));
    }
    return text;
}

class Observers : public PlayedProject {
protected:
    Observers() { Start(kEventfulScript, kEventfulNodes); }
    void HurtAfter(int frames) {
        Step(frames - 1);
        input.Set(1, 1);
        Step();
        input.Set(1, 0);
    }
};

TEST_F(Observers, TheLogNamesEachEventOnceHoweverOftenItIsSimulated) {
    const EventLog log(TheGame(), TheTimeline());
    HurtAfter(10);
    HurtAfter(70);
    Step(5);
    const std::string text = TextOfLog(log);
    EXPECT_THAT(text, testing::StartsWith("1 Coin Pickup by Main;10 Main Damage 6 from Busy;10 Main State Well to Hurt;"
                                          "80 Main Damage 6 from Busy;80 Main Death by Busy;"));
    EXPECT_THAT(text, testing::HasSubstr("Main Respawn ;"));
    for (const int frame : {0, 85, 9, 70, 85}) TheTimeline().Seek(frame);
    EXPECT_EQ(TextOfLog(log), text);
    session->MarkLoop(5, 85);
    for (int i = 0; i < 30; i++) session->Loop()->Advance(0.1F);
    EXPECT_EQ(TextOfLog(log), text);
}

TEST_F(Observers, TheLogFollowsABranchAnEditAndAReload) {
    const EventLog log(TheGame(), TheTimeline());
    HurtAfter(10);
    TheTimeline().Seek(5);
    HurtAfter(2);
    EXPECT_EQ(TextOfLog(log), "1 Coin Pickup by Main;7 Main Damage 6 from Busy;7 Main State Well to Hurt;");
    session->MarkLoop(3, 7);
    Save(Edited(kEventfulScript, "Damage(6", "Damage(2.5"));
    EXPECT_EQ(TextOfLog(log), "1 Coin Pickup by Main;7 Main Damage 2.5 from Busy;7 Main State Well to Hurt;");
    session->LeaveLoop();
    TheTimeline().Edit({TheWorld(), Find("Main"), *DescriptionOf<Health>().FindField("Hp"), 0.F});
    TheTimeline().Seek(0);
    TheTimeline().Seek(3);
    EXPECT_EQ(TextOfLog(log), "1 Coin Pickup by Main;3 Main Death ;");
}

TEST_F(Observers, AFullLogDropsItsOldest) {
    const EventLog log(TheGame(), TheTimeline(), 2);
    HurtAfter(10);
    EXPECT_EQ(TextOfLog(log), "10 Main Damage 6 from Busy;10 Main State Well to Hurt;");
}

TEST_F(Observers, TheSlowFramesCountTheirFirstDrawing) {
    Profiler profiler(TheGame(), TheTimeline());
    for (int seconds = 200; seconds > 0; seconds--) {
        Step();
        profiler.NoteDrawing(seconds * 100, 3);
        profiler.NoteDrawing(0, 50);
    }
    EXPECT_NEAR(profiler.Slowest(0, 200).worst, 20'000, 50);
    EXPECT_NEAR(profiler.Slowest(0, 200).percentile99, 19'800, 50);
    EXPECT_EQ(profiler.Sum(0, 200).drawCalls, 600);
}

TEST_F(Observers, TheProfileCountsCallsAndStepsAndItsPartsFitTheWhole) {
    const Profiler profiler(TheGame(), TheTimeline());
    HurtAfter(10);
    input.lockstep = false;
    input.elapsed = 3.F / 60;
    Step(10);
    const FrameProfile sum = profiler.Sum(0, 20);
    EXPECT_EQ(std::tuple(sum.frames, sum.steps, sum.counts.Controllers, sum.counts.Pickups), std::tuple(20, 40, 40, 1));
    EXPECT_GE(sum.counts.Casts, 40);
    std::map<std::string_view, int> calls;
    double inMethods = 0;
    for (const script::MethodTime& method : sum.methods) {
        calls[method.name.View()] = method.calls;
        inMethods += method.seconds;
        EXPECT_EQ(method.position.file, "game.as");
    }
    EXPECT_EQ(calls, (std::map<std::string_view, int>{{"Busy::FixedUpdate", 80},
                                                      {"Main::FixedUpdate", 40},
                                                      {"Main::OnHurt", 1},
                                                      {"Main::Pulse", 2},
                                                      {"Main::Ready", 1}}));
    EXPECT_GT(sum.phases[static_cast<size_t>(Phase::ScriptFixed)], 0);
    EXPECT_LE(inMethods, sum.seconds);
    const double measured = profiler.At(10)->seconds;
    TheTimeline().Seek(10);
    EXPECT_EQ(profiler.At(10)->seconds, measured);
    Step();
    EXPECT_EQ(profiler.At(12), nullptr);
}

TEST_F(Observers, TheyAllocateNothingInAStep) {
    const EventLog log(TheGame(), TheTimeline());
    script::MethodTimes times;
    for (int i = 0; i < 4; i++) HurtAfter(10);
    // The release takes a step of its own.
    Step();
    const size_t logged = log.Size();
    times.Begin(TheWorld());
    input.Set(1, 1);
    EXPECT_EQ(CountAllocations([&] { TheGame().RunFrame(input); }), 0U);
    std::vector<script::MethodTime> methods;
    times.End(TheWorld(), methods);
    EXPECT_GT(log.Size(), logged);
    EXPECT_FALSE(methods.empty());
}

TEST(ObservedSample, HasTheHashOfAnUnobservedOneAndEventsThatMatchItsStats) {
    const std::string sample = PINION_SOURCE_DIR "/samples/topdown";
    const auto play = [](Session& session) {
        World& world = session.CurrentGame()->world;
        const InputScript script(session.Project()->library.Files().Read("tests/win.input"), {},
                                 world.settings.actions);
        FrameInput input;
        for (int step = 0; step < 1500; step++, input.ClearEvents()) {
            script.Apply(step, input);
            session.Play(input);
        }
        return world.Hash();
    };
    Diagnostics diagnostics;
    Session plain(TheEngine(), sample, {}, diagnostics);
    Session observed(TheEngine(), sample, {}, diagnostics);
    ASSERT_NE(observed.CurrentGame(), nullptr) << diagnostics.Text();
    const EventLog log(*observed.CurrentGame(), *observed.CurrentTimeline());
    const Profiler profiler(*observed.CurrentGame(), *observed.CurrentTimeline());
    EXPECT_EQ(play(observed), play(plain));

    std::map<EventKind, int> logged;
    for (size_t i = 0; i < log.Size(); i++) logged[log[i].kind]++;
    const Stats& stats = observed.CurrentGame()->world.stats;
    const Stats counted = profiler.Sum(0, 1500).counts;
    EXPECT_GT(stats.Deaths, 0);
    EXPECT_GE(logged[EventKind::Damage], stats.Hits);
    EXPECT_EQ(std::tuple(logged[EventKind::Death], logged[EventKind::Respawn], logged[EventKind::Pickup]),
              std::tie(stats.Deaths, stats.Respawns, stats.Pickups));
    EXPECT_EQ(std::tie(counted.Hits, counted.Deaths, counted.Respawns, counted.Pickups),
              std::tie(stats.Hits, stats.Deaths, stats.Respawns, stats.Pickups));
}

} // namespace
} // namespace pinion::test
