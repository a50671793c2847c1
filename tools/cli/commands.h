#pragma once

#include "cli/command_line.h"

// Each adds one command, and has a file of its own.
namespace pinion::cli {

void AddNewCommand(Command root);
void AddEditCommand(Command root);
void AddRunCommand(Command root);
void AddCheckCommand(Command root);
void AddTestCommand(Command root);
void AddExploreCommand(Command root);
void AddAddCommand(Command root);
void AddPackCommand(Command root);
void AddSceneCommand(Command root);
void AddMoveCommand(Command root);
void AddMigrateCommand(Command root);
void AddTextsCommand(Command root);
void AddApiCommand(Command root);
void AddDebugCommand(Command root);
void AddExportCommand(Command root);
/// `completion` and `man`.
void AddShellCommands(Command root);

} // namespace pinion::cli
