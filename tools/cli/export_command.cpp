#include "cli/commands.h"
#include "cli/console.h"
#include "export/check_folder.h"
#include "export/export_game.h"
#include "os/signals.h"

#include <fmt/format.h>

namespace pinion::cli {

void AddExportCommand(Command root) {
    const auto job = std::make_shared<shipping::ExportJob>();
    Command command = root.Add("export", "Write a folder or an archive that plays the game on a machine without Pinion",
                               "pinion export my-game --out my-game.zip");
    command.ProjectFolder(job->project);
    command.RequiredText("--out", job->out, "A folder, or a .zip or .tar.gz file; only an earlier export is replaced",
                         "OUT");
    const auto target = std::make_shared<std::string>(job->target->name);
    const std::string targets = fmt::format("{}", fmt::join(shipping::TargetNames(), ", "));
    command.Text("--target", *target, fmt::format("What plays it, of {}; by default {}", targets, *target), "TARGET");
    command.Choices("--target", shipping::TargetNames);
    command.OnRun([job, target, targets] {
        job->target = shipping::FindTarget(*target);
        if (job->target == nullptr)
            throw WrongCommandLine{fmt::format("--target is one of {}, not '{}'", targets, *target)};
        if (job->out.empty()) throw WrongCommandLine{"--out cannot be empty"};
        job->check = shipping::CheckFolder;
        job->report = PrintProblem;
        job->progress = PrintLine;
        // So that an export which is stopped still clears up.
        os::CatchStopSignals();
        job->stopped = os::StopRequested;
        shipping::ExportGame(*job);
        return 0;
    });
}

} // namespace pinion::cli
