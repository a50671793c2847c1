#include "script/runtime/runtime.h"
#include "sim/played_project.h"
#include "sim/time/replay.h"

#include <numeric>

namespace pinion::test {
namespace {

// Large amounts of every kind of value. Each step makes `changes` random changes to them.
constexpr std::string_view kHoard = R"(
    funcdef int Getter(); funcdef void Switcher(bool); funcdef void Push(const int &in);
    class Tag { int n; int Get() { return n; } }
    class Unit { int hp; string name; array<int> bag = {1, 2}; dictionary notes = {{"a", 1}}; Tag@ tag = Tag(); Unit@ friend; Getter@ getter;
                 Switcher@ toggle; Push@ push; }
    array<Unit@> units; array<float> heights(200000); array<string> words; map<int, string> names; dictionary index;
    array<array<int>> grid(40, array<int>(5000));
    const int changes = 0;
    class Main : Script {
        void Ready() {
            for (int i = 0; i < 5000; i++) {
                units.insertLast(Unit()); words.insertLast("a word that is too long for a small string " + i);
                names[i] = "" + i; index["k" + i] = i;
            }
            Start(Roam);
        }
        void Roam() { if (changes > 0) foreach (string name : names) { WaitSteps(3); units[0].name = name; } }
        Unit@ Any() { return units[random.Int(0, units.length() - 1)]; }
        void FixedUpdate(float dt) {
            for (int i = 0; i < 20; i++) node.Rotation = Any().hp;
            for (int i = 0; i < changes; i++) Change(random.Int(0, 17), random.Int(0, 4000), Any());
        }
        void Change(int kind, int n, Unit@ u) {
            switch (kind) {
            case 0: u.hp++; break;
            case 1: u.name += "0123456789"; break;
            case 2: u.bag[1]++; u.bag.insertLast(n); break;
            case 3: u.notes["a"] = n; break;
            // The new one may take the old one's address.
            case 4: @u.tag = null; @u.tag = Tag(); u.tag.n = n; break;
            case 5: { Unit@ v = Any(); Tag@ t = u.tag; @u.tag = v.tag; @v.tag = t; break; }
            case 6: { Unit v; @v.friend = u; @u.friend = v; break; }
            case 7: @u.getter = Getter(Any().tag.Get); @u.toggle = Switcher(node.SetEnabled); @u.push = Push(u.bag.insertLast); break;
            case 8: @units[n] = Unit(); break;
            case 9: heights[n * 40] = n; break;
            case 10: words[n][3] = 65 + n % 20; break;
            case 11: names.delete(n); names[5000 + n] = "new"; break;
            case 12: index.delete("k" + n); index["k" + n + "x"] = u; break;
            case 13: grid[n % 40][n]++; break;
            case 14: grid[n % 40].resize(4001 + n); break;
            case 15: if (n % 8 == 0) words.insertAt(n, "moved"); break;
            case 16: index["k" + n] = "text"; break;
            case 17: names[n] += "x"; break;
            }
        }
    })";

// Some 600 KB of state, with a part of it changing in each step.
constexpr std::string_view kSwirl = R"(array<int> cells(150000);
    class Main : Script { void FixedUpdate(float dt) { for (int i = 0; i < 3000; i++) cells[i * 50] = random.Int(0, 999999); } })";

class History : public PlayedProject, protected TimelineObserver {
protected:
    void Begin(std::string_view script, std::string_view nodes = kOneScript) {
        Start(script, nodes);
        ASSERT_EQ(Problems(), "");
        TheTimeline().timesItself = false;
    }
    uint64_t RecordsWritten() const { return TheWorld().Provider<script::Runtime>()->heapTable.RecordsWritten(); }
    size_t SnapshotSize() const {
        Snapshot snapshot;
        TheWorld().Save(snapshot);
        return snapshot.bytes.size();
    }
    std::map<int, uint64_t> PlayNotingHashes(int frames, int gap) {
        std::map<int, uint64_t> hashes;
        for (int i = 0; i < frames; i += gap) {
            Step(gap);
            hashes[TheTimeline().Frame()] = TheWorld().Hash();
        }
        return hashes;
    }
    void ExpectExactSeeks(const std::map<int, uint64_t>& hashes, int count) {
        Random random(3);
        for (int i = 0; i < count; i++) {
            const auto [frame, hash] = *std::next(hashes.begin(), random.Int(0, static_cast<int>(hashes.size()) - 1));
            ASSERT_EQ(TheTimeline().Seek(frame), frame);
            ASSERT_EQ(TheWorld().Hash(), hash) << "at " << frame;
        }
    }
    /// Plays kSwirl in this much memory, and gives the frames simulated for each frame of a held rewind.
    std::vector<int> CostsOfRewind(size_t memory, int played, int rewound) {
        Begin(kSwirl);
        OpenProject project(TheEngine(), folder.Path(), diagnostics);
        project.Compile(false);
        Game game(project, {});
        game.Start();
        Timeline timeline(game, {}, memory);
        std::vector<uint64_t> hashes;
        for (int i = 0; i < played; i++) {
            hashes.push_back(game.world.Hash());
            timeline.Play({});
        }
        timeline.observers.push_back(this);
        std::vector<int> costs;
        for (int frame = played - 1; frame >= played - rewound; frame--) {
            EXPECT_EQ(timeline.Rewind(frame), frame);
            EXPECT_EQ(game.world.Hash(), hashes[static_cast<size_t>(frame)]) << frame;
            EXPECT_LE(timeline.MemoryUsed(), memory);
            costs.push_back(std::exchange(simulated_, 0));
        }
        return costs;
    }

private:
    void BeforeFrame() override { simulated_++; }
    void ForgetAfter(int /*frame*/) override {}

    int simulated_ = 0;
};

TEST_F(History, ObjectsThatDoNotChangeAreWrittenALittleAtATimeAndThenNeverAgain) {
    Begin(kHoard);
    uint64_t most = 0;
    for (int i = 0; i < 200; i++) {
        const uint64_t before = RecordsWritten();
        Step();
        most = std::max(most, RecordsWritten() - before);
    }
    EXPECT_LT(most, 12'000U);
    const uint64_t records = RecordsWritten();
    const size_t memory = TheTimeline().MemoryUsed();
    Step(600);
    EXPECT_LT(RecordsWritten() - records, 5000U);
    EXPECT_LT(SnapshotSize(), 60'000U);
    EXPECT_LT(TheTimeline().MemoryUsed(), memory + 1'000'000);
}

TEST_F(History, AFewChangesToALargeHeapCostLittle) {
    Begin(Edited(kHoard, "void FixedUpdate(float dt) {",
                 "void FixedUpdate(float dt) { units[77].hp++; heights[999]++; index[\"k5\" + time.Step] = 1; "
                 "names[-time.Step] = \"\";"));
    Step();
    const size_t whole = SnapshotSize();
    Step(400);
    EXPECT_LT(SnapshotSize(), whole / 5);
}

TEST_F(History, ALargeHeapIsRestoredExactlyWhateverChanges) {
    Begin(Edited(kHoard, "changes = 0", "changes = 1"));
    Step(150);
    std::map<int, uint64_t> hashes = PlayNotingHashes(400, 20);
    EXPECT_LT(SnapshotSize(), 1'500'000U);
    ExpectExactSeeks(hashes, 15);
    // Playing on from the past, with what was frozen in another future.
    TheTimeline().Seek(310);
    EXPECT_EQ(PlayNotingHashes(240, 20), std::map(hashes.upper_bound(310), hashes.end()));
    ExpectExactSeeks(hashes, 15);
    EXPECT_EQ(Problems(), "");
}

TEST_F(History, AnObjectIsToldFromTheOneThatHadItsAddress) {
    Begin(Edited(
        kHoard, "void FixedUpdate(float dt) {",
        "void FixedUpdate(float dt) { if (time.Step > 200 && time.Step % 30 == 0) Change(4, time.Step, units[2500]);"));
    Step(200);
    ExpectExactSeeks(PlayNotingHashes(300, 50), 8);
}

TEST_F(History, NodesThatDoNotChangeAreLeftOutOfSnapshots) {
    folder.Write("post.xml", R"(<Prefab Version="1"><Node><SpriteRenderer/><Script Class="Post"/>
        <Label Text="a text that is too long for a small string"/></Node></Prefab>)");
    Begin(R"(Signal bell; array<Node@> posts;
        class Post : Script { int rung; void Ready() { bell.Connect(Ring); } void Ring() { rung++; } }
        class Main : Script {
            void Ready() { for (int i = 0; i < 20000; i++) posts.insertLast(scene.Spawn("post.xml", Vec2(i, 0))); }
            void FixedUpdate(float dt) {
                if (time.Step < 300 || time.Step % 10 != 0) return;
                posts[random.Int(0, 9999)].Position.Y += 1;
                posts[random.Int(0, 9999)].Get<Label>().Text = "a text that is too long for a small str" + time.Step;
                if (time.Step == 400) { posts[19000].Despawn(); scene.Spawn("post.xml", Vec2()); }
            } })");
    Step();
    const size_t whole = SnapshotSize();
    Step(280);
    EXPECT_LT(SnapshotSize(), whole / 8);
    ExpectExactSeeks(PlayNotingHashes(180, 45), 5);
}

TEST_F(History, TheJournalTakesSamplesOfALargeStateAndAReplayStillMatches) {
    const std::string script = Edited(kHoard, "changes = 0", "changes = 1");
    Begin(script);
    Step(130);
    EXPECT_NE(TheWorld().SampleHash(1), TheWorld().SampleHash(2));
    Replay replay = MakeReplay(TheGame(), TheTimeline());
    EXPECT_EQ(replay.journal.hashes.at(130), TheWorld().Hash());
    Game game(*session->Project(), {});
    game.Start();
    for (ReplayPlayer player(game, std::move(replay), Name("a.replay")); !player.Finished();) player.PlayFrame();
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(History, ReloadsKeepNoHeapsAndTheirCodeIsCounted) {
    Begin(kHoard);
    Step(5);
    const uint64_t first = TheWorld().Hash();
    Step();
    const size_t heap = script::MemoryInUse();
    const size_t history = TheTimeline().MemoryUsed();
    for (int i = 0; i < 4; i++) {
        Save(fmt::format("{} // {}", kHoard, i));
        Step();
        EXPECT_LT(script::MemoryInUse(), heap + heap / 4);
    }
    EXPECT_GT(TheTimeline().MemoryUsed(), history + 3 * script::MemoryOf(*TheGame().OwnEdition().program));
    const uint64_t last = TheWorld().Hash();
    TheTimeline().Seek(5);
    EXPECT_EQ(TheWorld().Hash(), first);
    EXPECT_LT(script::MemoryInUse(), heap + heap / 4);
    TheTimeline().Seek(TheTimeline().Last());
    EXPECT_EQ(TheWorld().Hash(), last);
    EXPECT_EQ(Problems(), "");
}

TEST_F(History, OldEditionsGoWhenTheirCodeOutgrowsItsShare) {
    Begin("class Main : Script {}");
    OpenProject project(TheEngine(), folder.Path(), diagnostics);
    ASSERT_TRUE(project.Compile(false));
    Game game(project, {});
    game.Start();
    const size_t limit = script::MemoryOf(*project.Current()->program) * 5;
    Timeline timeline(game, {}, limit);
    timeline.Play({});
    const std::weak_ptr<script::Program> oldest = project.Current()->program;
    for (int i = 0; i < 6; i++) {
        project.Compile(false);
        timeline.Play({});
        EXPECT_LE(timeline.MemoryUsed(), limit);
        EXPECT_EQ(oldest.expired(), i >= 2) << i;
    }
}

TEST_F(History, AHeldRewindSimulatesThreeFramesInFour) {
    const std::vector<int> costs = CostsOfRewind(Timeline::kDefaultMemoryLimit, 200, 160);
    EXPECT_LE(std::reduce(costs.begin(), costs.end()), 160 * 3 / 4 + 3);
    EXPECT_LE(std::ranges::max(costs), 3);
}

TEST_F(History, AHeldRewindThroughThinnedKeyframesSpreadsItsWork) {
    const std::vector<int> costs = CostsOfRewind(8'000'000, 1200, 600);
    EXPECT_LE(std::reduce(costs.begin(), costs.end()), 600 * 5 / 4);
    EXPECT_LE(std::ranges::max(costs), 8);
}

TEST(Delta, GivesBackAnySnapshotAndCostsWhatDiffers) {
    Random random(5);
    std::array<std::vector<int>, 3> lists;
    const auto write = [&] {
        Snapshot snapshot;
        for (SnapshotWriter writer(snapshot); const std::vector<int>& list : lists) {
            writer.Put('x');
            writer.Put(list);
        }
        return snapshot;
    };
    for (int round = 0; round < 50; round++) {
        for (std::vector<int>& list : lists) list.assign(static_cast<size_t>(random.Int(100, 9000)), round);
        const Snapshot base = write();
        for (std::vector<int>& list : lists) {
            list.resize(list.size() - 50 + static_cast<size_t>(random.Int(0, 100)), -1);
            for (int i = 0; i < round; i++)
                list[static_cast<size_t>(random.Int(0, static_cast<int>(list.size()) - 1))]++;
        }
        const Snapshot changed = write();
        std::vector<char> delta;
        EncodeDelta(base.bytes, SortSections(base), changed, delta);
        std::vector<char> bytes(changed.bytes.size());
        ApplyDelta(base.bytes, delta, bytes);
        ASSERT_EQ(bytes, changed.bytes);
        EXPECT_LT(delta.size(), 2200U);
    }
}

} // namespace
} // namespace pinion::test
