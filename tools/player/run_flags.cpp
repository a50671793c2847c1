#include "player/run_flags.h"

namespace pinion {

void AddRunFlags(cli::Command command, RunOptions& options) {
    command.Text("--scene", options.scene, "Start in this scene", "FILE");
    command.Flag("--headless", options.headless, "No window or sound; each frame is one fixed step");
    command.Count("--steps", options.steps, INT32_MAX,
                  "Stop after N fixed steps; when headless, run them as fast as possible");
    command.Text("--input", options.input, "Take input from lines of STEP ACTION VALUE", "FILE");
    command.Text("--record", options.record, "Write a replay of the run", "FILE");
    command.Text("--replay", options.replay, "Play a replay to its end, and fail where it differs", "FILE");
    command.Count("--seed", options.seed, INT64_MAX, "Seed for `random`; 0 by default when headless");
    command.Text("--save-dir", options.saveFolder, "Where saved games and settings go", "DIR");
    command.Text("--screenshot", options.screenshot, "Write a PNG of the last frame", "FILE");
    command.Flag("--stats", options.stats, "End with a line of JSON: steps, hash, totals, and what frames cost");
    command.Flag("--no-rewind", options.noRewind, "Keep no history: no rewind, and no replay after an error");
    command.Flag("--no-jit", options.noJit, "Interpret scripts instead of running them as machine code");
    command.Exclusive("--replay", "--input");
    command.Exclusive("--record", "--no-rewind");
}

} // namespace pinion
