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
    OnlineFlags& online = options.online;
    command.Text("--host", online.host, "Host an online match at this UDP port, or only at ADDRESS:PORT", "PORT");
    command.Count("--players", online.players, 4,
                  "With --host, how many play, from 2 to 4; by default the game's Players");
    command.Text("--join", online.join, "Join an online match", "ADDRESS:PORT");
    command.Text("--password", online.password, "The match's password; a host with none makes one up", "TEXT");
    command.Count("--lag", online.lag, 2000,
                  "Add N ms of ping, with jitter, between machines that both have this flag");
    command.Count("--loss", online.loss, 90, "Lose N percent of the packets that this machine sends");
    command.Count("--speed", online.speed, 100, "Run a match's clock N times as fast, with its lag and its timeouts");
    command.Exclusive("--host", "--join");
    command.Exclusive("--host", "--replay");
    command.Exclusive("--join", "--replay");
    command.Exclusive("--join", "--players");
    command.Exclusive("--replay", "--input");
    command.Exclusive("--record", "--no-rewind");
}

} // namespace pinion
