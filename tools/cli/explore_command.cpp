#include "cli/commands.h"
#include "explore/explore.h"

namespace pinion::cli {

void AddExploreCommand(Command root) {
    const auto options = std::make_shared<explore::Options>();
    Command command = root.Add("explore", "Play a project by itself, to reach a goal and to find faults",
                               "pinion explore my-game --out my-game/tests/win.input --map map.png");
    command.ProjectFolder(options->folder);
    command.Text("--scene", options->scene, "Start in this scene", "FILE");
    command.Text("--goal", options->goal, "The [Goal] to reach, if there are several", "NAME");
    command.Count("--seconds", options->seconds, INT32_MAX,
                  fmt::format("Give up after N seconds; {} by default", explore::kDefaultSeconds));
    command.Count("--steps", options->steps, INT64_MAX, "Give up after N steps of new input");
    command.Count("--seed", options->seed, INT64_MAX, "Seed for the search and for `random`; 0 by default");
    command.Text("--out", options->out, "Write the input that reaches the goal, or mend it", "FILE");
    command.Text("--map", options->map, "Write a PNG of where it went, died and won", "FILE");
    command.Text("--findings", options->findings, "Where the replays of findings go", "DIR");
    command.Flag("--fresh", options->fresh, "Start from no input file");
    command.Flag("--thorough", options->thorough, "Use all of the time, even once the goal is reached");
    command.Count("--workers", options->workers, 1024, "How many games play at once; one for each core by default");
    command.Count("--memory", options->megabytes, 1'000'000,
                  fmt::format("Keep to N megabytes; {} by default", explore::kDefaultMegabytes));
    command.OnRun([options] {
        if (options->workers == 0) throw WrongCommandLine{"--workers must be at least 1"};
        if (options->megabytes.value_or(explore::kDefaultMegabytes) < explore::kFewestMegabytes)
            throw WrongCommandLine{fmt::format("--memory must be at least {}", explore::kFewestMegabytes)};
        return explore::Explore(*options);
    });
}

} // namespace pinion::cli
