// What history and garbage collection cost in large games, and a snapshot in the samples.
// With arguments it runs only those parts: rewind, frames, reloads, rollback.
#include "bindings/bindings.h"
#include "script/vm/memory.h"
#include "sim/session.h"
#include "sim/testing/determinism.h"
#include "support/temp_folder.h"

#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <numeric>

namespace pinion {
namespace {

constexpr const char* kProject = "tests/bench/history";

// The processor's time, so that other programs do not count as a hitch.
double MillisecondsOf(FunctionRef<void()> work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

struct Times {
    Times(int count, FunctionRef<void()> work) : all(static_cast<size_t>(count)) {
        for (double& time : all) time = MillisecondsOf(work);
    }
    double Mean() const { return std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()); }
    double Worst() const { return std::ranges::max(all); }

    std::vector<double> all;
};

class StepCounter final : public TimelineObserver {
public:
    void BeforeFrame() override { steps++; }
    void ForgetAfter(int /*frame*/) override {}

    int steps = 0;
};

double Megabytes(size_t bytes) { return static_cast<double>(bytes) / (1U << 20U); }

Session Open(const Engine& engine, const std::string& folder, std::string_view scene, Diagnostics& diagnostics,
             bool recording = true) {
    const std::string root = folder.starts_with('/') ? folder : PINION_SOURCE_DIR "/" + folder;
    Session probe(engine, root, {.scene = fmt::format("scenes/{}.xml", scene)}, diagnostics, false);
    if (probe.CurrentGame() == nullptr) Fail("{}", diagnostics.Text());
    return {engine, root, probe.CurrentGame()->options, diagnostics, recording};
}

void BenchRewind(const Engine& engine, Diagnostics& diagnostics) {
    constexpr int kPlayed = 360;
    for (const char* scene : {"grid", "body"}) {
        // Its game has no history. The two take turns, so that a busy moment falls on both alike.
        Session plain = Open(engine, kProject, scene, diagnostics, false);
        Session session = Open(engine, kProject, scene, diagnostics);
        Timeline& timeline = *session.CurrentTimeline();
        // By the frame at which each stretch of the rewind ends.
        std::map<int, Snapshot, std::greater<>> stretches = {{kPlayed - 60, {}}, {kPlayed - 240, {}}};
        std::array<double, 2> played{};
        while (timeline.Frame() < kPlayed) {
            if (stretches.contains(timeline.Frame())) plain.CurrentGame()->world.Save(stretches[timeline.Frame()]);
            played[0] += Times(20, [&] { plain.Play({}); }).Mean();
            played[1] += Times(20, [&] { session.Play({}); }).Mean();
        }
        fmt::print("{}: recording adds {:.0f}%, and takes {:.0f} MB\n", scene, (played[1] / played[0] - 1) * 100,
                   Megabytes(timeline.MemoryUsed()));
        StepCounter counter;
        timeline.observers.push_back(&counter);
        for (const auto& [end, snapshot] : stretches) {
            plain.CurrentGame()->world.Restore(snapshot);
            const int frames = timeline.Frame() - end;
            double step = 0;
            double rewind = 0;
            double worst = 0;
            for (int i = 0; i < frames; i += 20) {
                step += Times(20, [&] { plain.Play({}); }).Mean() * 20 / frames;
                const Times times(20, [&] { timeline.Rewind(timeline.Frame() - 1); });
                rewind += times.Mean() * 20 / frames;
                worst = std::max(worst, times.Worst());
            }
            fmt::print(
                "  {} frames of a held rewind, back to frame {}: {:.2f} steps of {:.2f} ms each, {:.1f} at worst; "
                "{:.2f} simulated\n",
                frames, end, rewind / step, step, worst / step,
                std::exchange(counter.steps, 0) / static_cast<double>(frames));
        }
        timeline.observers.clear();
    }
}

void BenchFrames(const Engine& engine, Diagnostics& diagnostics) {
    for (const char* scene : {"objects", "touched", "containers", "nodes", "scripts", "garbage", "cycles"}) {
        Session session = Open(engine, kProject, scene, diagnostics);
        for (int i = 0; i < 6; i++) session.Play({});
        const Times frames(900, [&] { session.Play({}); });
        Timeline& timeline = *session.CurrentTimeline();
        const size_t history = timeline.MemoryUsed();
        const Times rewind(60, [&] { timeline.Rewind(timeline.Frame() - 1); });
        fmt::print(
            "{}: a frame takes {:.2f} ms, {:.1f} at worst; of rewind {:.1f}; history {:.0f} MB, scripts {:.0f} MB\n",
            scene, frames.Mean(), frames.Worst(), rewind.Mean(), Megabytes(history), Megabytes(script::MemoryInUse()));
    }
}

void BenchReloads(const Engine& engine, Diagnostics& diagnostics) {
    const test::TempFolder folder;
    folder.CopyFrom(kProject);
    Session session = Open(engine, folder.Path(), "objects", diagnostics);
    for (int reloads = 0; reloads <= 20; reloads++) {
        for (int i = 0; i < 30; i++) session.Play({});
        const struct mallinfo2 heap = mallinfo2();
        if (reloads % 5 == 0) {
            fmt::print("after {} reloads of `objects`: scripts {:.0f} MB, history {:.1f} MB, all of malloc {:.1f} MB\n",
                       reloads, Megabytes(script::MemoryInUse()), Megabytes(session.CurrentTimeline()->MemoryUsed()),
                       Megabytes(heap.uordblks + heap.hblkhd));
        }
        folder.Write("hoards.as", folder.Read("hoards.as") + "\n");
        session.Reload({"hoards.as"});
    }
}

void BenchRollback(const Engine& engine, Diagnostics& diagnostics) {
    for (const auto& [sample, scene] :
         {std::pair("platformer", "level1"), std::pair("topdown", "crypt"), std::pair("skirmish", "fort")}) {
        Session session = Open(engine, fmt::format("samples/{}", sample), scene, diagnostics, false);
        World& world = session.CurrentGame()->world;
        Random random;
        FrameInput stirred;
        FrameInput input;
        Snapshot snapshot;
        double step = 0;
        double both = 0;
        constexpr int kFrames = 600;
        for (int i = 0; i < kFrames; i++) {
            StirInput(stirred, 1, random);
            input.ClearEvents();
            input.Set(0, stirred.values[0]);
            both += MillisecondsOf([&] { world.Save(snapshot); });
            step += MillisecondsOf([&] { session.Play(input); });
            both += MillisecondsOf([&] { world.Restore(snapshot); });
            session.Play(input);
        }
        fmt::print("{}: a save and a restore take {:.3f} ms together, and a step {:.3f}\n", sample, both / kFrames,
                   step / kFrames);
    }
}

} // namespace
} // namespace pinion

int main(int count, char** arguments) {
    using namespace pinion;
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    const auto wanted = [&](std::string_view part) {
        return count == 1 || std::find(arguments + 1, arguments + count, part) != arguments + count;
    };
    if (wanted("rewind")) BenchRewind(engine, diagnostics);
    if (wanted("frames")) BenchFrames(engine, diagnostics);
    if (wanted("reloads")) BenchReloads(engine, diagnostics);
    if (wanted("rollback")) BenchRollback(engine, diagnostics);
    fmt::print(stderr, "{}", diagnostics.Text());
    return diagnostics.HasErrors() ? 1 : 0;
}
