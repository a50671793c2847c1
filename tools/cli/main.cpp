#include "cli/commands.h"

int main(int argc, char** argv) {
    using namespace pinion::cli;
    return RunCommandLine(argc, argv, [](Command root) {
        AddNewCommand(root);
        AddEditCommand(root);
        AddRunCommand(root);
        AddCheckCommand(root);
        AddTestCommand(root);
        AddExploreCommand(root);
        AddSceneCommand(root);
        AddAddCommand(root);
        AddPackCommand(root);
        AddMoveCommand(root);
        AddMigrateCommand(root);
        AddTextsCommand(root);
        AddApiCommand(root);
        AddDebugCommand(root);
        AddExportCommand(root);
        AddShellCommands(root);
    });
}
