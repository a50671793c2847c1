#include "cli/commands.h"
#include "player/run_flags.h"
#include "player/watch_folder.h"
#include "project/export_watch.h"
#include "serve/serve.h"

namespace pinion::cli {
namespace {

struct WebFlags : serving::ServeOptions {
    bool wanted = false;
};

void AddWebFlags(Command command, WebFlags& web) {
    command.Flag("--web", web.wanted, "Serve it to a browser on this machine, in place of a window");
    command.Count("--port", web.port, UINT16_MAX, "With --web, the port; 0 for any that is free");
    command.Flag("--with-tests", web.withTests, "With --web, serve the tests too; ?test in the address runs them");
    for (const char* other : {"--headless", "--steps", "--input", "--record", "--replay", "--save-dir", "--screenshot",
                              "--stats", "--no-rewind", "--no-jit", "--host", "--join", "--lag", "--loss", "--speed"})
        command.Exclusive("--web", other);
}

} // namespace

void AddRunCommand(Command root) {
    const auto options = std::make_shared<RunOptions>();
    Command command = root.Add("run", "Play a project, reloading files as they are saved",
                               "pinion run my-game --headless --steps 600 --stats");
    command.ProjectFolder(options->folder);
    AddRunFlags(command, *options);
    const auto web = std::make_shared<WebFlags>();
    AddWebFlags(command, *web);
    options->watch = WatchFolder;
    options->reviewFiles = [](const Folder& folder, const Registry& registry) -> FileReview {
        return std::bind_front(&project::ExportWatch::Review, std::make_shared<project::ExportWatch>(folder, registry));
    };
    command.OnRun([options, web] {
        if (web->wanted) return serving::Serve(*options, *web);
        if (web->port || web->withTests) throw WrongCommandLine{"--port and --with-tests need --web"};
        return Play(*options);
    });
}

} // namespace pinion::cli
