#include "sim/testing/determinism.h"

#include <utility>

namespace pinion {
namespace {

constexpr size_t kDetours = 8;
constexpr int kDetourFrames = 7;

struct FrameTrace {
    std::vector<TracedField> fields;
    std::vector<std::string> paths;
    int frame = 0;
};

FrameTrace TraceOf(Game& game) {
    FrameTrace trace{{}, {}, game.world.time.Frame};
    game.world.Hash(&trace.fields);
    for (const TracedField& field : trace.fields)
        trace.paths.push_back(game.world.Alive(field.node) ? game.world.PathOf(field.node) : "");
    return trace;
}

std::string FirstDifference(const FrameTrace& a, const FrameTrace& b) {
    for (size_t i = 0; i < std::min(a.fields.size(), b.fields.size()); i++) {
        if (a.fields[i].hash == b.fields[i].hash && a.fields[i].name == b.fields[i].name) continue;
        return fmt::format(": {}{}{}field {}", a.paths[i].empty() ? "" : "node ", a.paths[i],
                           a.paths[i].empty() ? "" : ", ", a.fields[i].name);
    }
    return {};
}

// State that a snapshot misses is changed by the frames ahead, and not put back.
void TakeDetour(Game& game, Random& random, int frames) {
    Snapshot snapshot;
    game.world.Save(snapshot);
    const auto sink = std::exchange(game.world.diagnostics.onReport, nullptr);
    Diagnostics known = game.world.diagnostics;
    Diagnostics knownOfFiles = game.project.diagnostics;
    const PlayMode mode = std::exchange(game.world.mode, PlayMode::Resimulation);
    FrameInput input;
    for (int i = 0; i < frames; i++) {
        StirInput(input, game.world.settings.actions.size(), random, game.world.settings.players);
        game.RunFrame(input);
    }
    game.world.mode = mode;
    game.world.Restore(snapshot);
    game.world.diagnostics = std::move(known);
    game.world.diagnostics.onReport = sink;
    // Only the detour may have come to a broken file.
    if (game.project.diagnostics.ErrorCount() > knownOfFiles.ErrorCount()) game.library.ForgetErrors();
    game.project.diagnostics = std::move(knownOfFiles);
}

} // namespace

void StirInput(FrameInput& input, size_t actionCount, Random& random, int players) {
    input.ClearEvents();
    for (int number = 0; number < players; number++) {
        const int player = FindPlayer(number, players);
        for (size_t action = 0; action < actionCount; action++) {
            if (random.Chance(0.06F)) input.Set(action, static_cast<float>(random.Int(-1, 1)), player);
        }
    }
}

std::optional<Diagnostic> CheckDeterminism(WatchedRun run, SourcePosition subject, bool everyFrame) {
    std::vector<uint64_t> hashes;
    if (auto failure = run([&](Game& game) { hashes.push_back(game.world.Hash()); })) return failure;

    for (const bool detours : {false, true}) {
        Random random;
        size_t count = 0;
        std::optional<size_t> parted;
        FrameTrace partedTrace;
        auto failure = run([&](Game& game) {
            if (detours && !parted && (everyFrame || count % (hashes.size() / kDetours + 1) == 0))
                TakeDetour(game, random, everyFrame ? random.Int(1, kDetourFrames + 1) : kDetourFrames);
            if (!parted && (count >= hashes.size() || game.world.Hash() != hashes[count])) {
                parted = count;
                partedTrace = TraceOf(game);
            }
            count++;
        });
        if (!parted && failure) return failure;
        if (!parted) continue;

        // Traces are too large to keep for every frame, so the first run is made again.
        FrameTrace trace;
        count = 0;
        run([&](Game& game) {
            if (count++ == *parted) trace = TraceOf(game);
        });
        const char* through = everyFrame ? "through rollbacks" : "through restores";
        return Diagnostic{Severity::Error, subject,
                          fmt::format("not deterministic: a run {} first differs at frame {}{}",
                                      detours ? through : "made again", partedTrace.frame,
                                      FirstDifference(partedTrace, trace))};
    }
    return std::nullopt;
}

} // namespace pinion
