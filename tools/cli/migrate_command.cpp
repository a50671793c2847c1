#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/planned_writes.h"
#include "project/migrate_project.h"

namespace pinion::cli {

void AddMigrateCommand(Command root) {
    struct Options {
        std::string folder;
        bool dryRun = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = root.Add("migrate", "Write the steps of migrations.xml into the project's files, all or none",
                               "pinion migrate my-game --dry-run");
    command.ProjectFolder(options->folder);
    command.Flag("--dry-run", options->dryRun, "List the files that would change, and write nothing");
    command.OnRun([options] {
        const Engine engine(BindScriptApi);
        return CarryOut(options->folder, options->dryRun, "every file is up to date",
                        [&](const Folder& folder, Diagnostics& diagnostics) {
                            return project::PlanMigration(engine, folder, diagnostics);
                        });
    });
}

} // namespace pinion::cli
