// Times whole steps of a battle of 200 agents with paths, cover and projectiles. Prints one line of JSON.

#include "tactics/battlefield.h"

#include <ctime>

int main() {
    using namespace pinion;
    constexpr int kAgents = 200;
    constexpr int kSteps = 3600;
    test::EndlessBattle battle(kAgents);
    std::vector<double> milliseconds;
    double total = 0;
    for (int i = 0; i < kSteps; i++) {
        const std::clock_t start = std::clock();
        battle.Step();
        total += milliseconds.emplace_back(static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    std::ranges::sort(milliseconds);
    fmt::print("{{\"agents\": {}, \"ms_per_step\": {:.3f}, \"ms_99th_percentile\": {:.3f}, \"ms_worst\": {:.3f}, "
               "\"mean_on_paths\": {}, \"mean_in_cover\": {}, \"hits\": {}, \"deaths\": {}}}\n",
               kAgents, total / kSteps, milliseconds[kSteps * 99 / 100], milliseconds.back(), battle.onPaths / kSteps,
               battle.inCover / kSteps, battle.world.stats.Hits, battle.world.stats.Deaths);
    return battle.world.diagnostics.HasErrors() ? 1 : 0;
}
