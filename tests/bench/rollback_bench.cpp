// Times rollbacks of 8 frames in samples/arena, and counts what a match of four sends. Prints lines of JSON.

#include "bindings/bindings.h"
#include "online/table.h"
#include "support/stopwatch.h"

namespace pinion {
namespace {

const std::string kArena = PINION_SOURCE_DIR "/samples/arena";
const std::string kArenaScene = "scenes/match.xml";
constexpr int kFramesOfAMinute = 3600;

// Each restores the state from 8 frames before, and plays those frames with their snapshots and hashes, as a match
// does.
void TimeRollbacks(const Engine& engine) {
    Diagnostics diagnostics;
    const Session session(engine, kArena, {.scene = kArenaScene}, diagnostics, false);
    diagnostics.ThrowFirstError();
    Game& game = *session.CurrentGame();
    online::Rollback rollback(game, 0, kMaxPlayers);
    std::vector<online::MatchInput> inputs(kFramesOfAMinute);
    Random random;
    std::array<FrameInput, kMaxPlayers> held;
    std::vector<double> times;
    for (online::MatchInput& input : inputs) {
        for (size_t seat = 0; seat < kMaxPlayers; seat++) {
            held[seat].ClearEvents();
            test::Table::Fidget(game.world.settings.actions, random, held[seat]);
            input[seat].emplace(held[seat]);
        }
        rollback.Play(input);
        const int present = rollback.Frame();
        if (present < online::kMostRollback) continue;
        times.push_back(test::BestMilliseconds(1, [&] {
            rollback.Undo(present - online::kMostRollback);
            while (rollback.Frame() < present) rollback.Play(inputs[static_cast<size_t>(rollback.Frame())]);
        }));
        rollback.Confirm();
    }
    diagnostics.ThrowFirstError();
    std::ranges::sort(times);
    fmt::print("{{\"rollbacks_of_8_frames\": {}, \"steps\": {}, \"ms_median\": {:.3f}, \"ms_99th_percentile\": {:.3f}, "
               "\"ms_worst\": {:.3f}}}\n",
               times.size(), game.world.time.stepsRun, times[times.size() / 2], times[times.size() * 99 / 100],
               times.back());
}

// With `restless`, two axes and the mouse also move in every frame.
void CountBytes(const Engine& engine, bool restless) {
    constexpr int kFrames = kFramesOfAMinute / 4;
    test::Table table(engine, kArena, kMaxPlayers, {0.15, 0.1}, kFrames, kArenaScene);
    if (restless) {
        table.press = [usual = table.press](int seat, int frame, FrameInput& held) {
            usual(seat, frame, held);
            for (const size_t axis : {0, 1}) held.Set(axis, static_cast<float>((frame + seat) % 100) / 100);
            held.mouse = {static_cast<float>(frame % 600), 100};
        };
    }
    table.RunToFrame(1);
    const double start = table.wire.now;
    table.RunToFrame(kFrames - online::kMostRollback);
    const double seconds = table.wire.now - start;
    size_t most = 0;
    for (int from = 0; from < net::kMostSeats; from++) {
        for (int to = 0; to < net::kMostSeats; to++) most = std::max(most, table[from].match->Peers().BytesSentTo(to));
    }
    fmt::print("{{\"input\": \"{}\", \"ms_ping\": 150, \"percent_lost\": 10, \"bytes_a_second_to_a_peer\": {:.0f}, "
               "\"frames_a_second\": {:.1f}}}\n",
               restless ? "sticks and mouse" : "keys", static_cast<double>(most) / seconds,
               table[0].match->Frame() / seconds);
}

} // namespace
} // namespace pinion

int main() {
    const pinion::Engine engine(pinion::BindScriptApi);
    pinion::TimeRollbacks(engine);
    for (const bool restless : {false, true}) pinion::CountBytes(engine, restless);
}
