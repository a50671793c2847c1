#include "cli/commands.h"
#include "player/run_flags.h"
#include "player/watch_folder.h"

namespace pinion::cli {

void AddRunCommand(Command root) {
    const auto options = std::make_shared<RunOptions>();
    Command command = root.Add("run", "Play a project, reloading files as they are saved",
                               "pinion run my-game --headless --steps 600 --stats");
    command.ProjectFolder(options->folder);
    AddRunFlags(command, *options);
    options->watch = WatchFolder;
    command.OnRun([options] { return Play(*options); });
}

} // namespace pinion::cli
