#pragma once

#include "cli/command_line.h"

// Each adds one command, and has a file of its own.
namespace pinion::cli {

void AddRunCommand(Command root);
void AddCheckCommand(Command root);
void AddTestCommand(Command root);

} // namespace pinion::cli
