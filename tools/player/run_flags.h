#pragma once

#include "cli/command_line.h"
#include "player/player.h"

namespace pinion {

/// The flags that `pinion run` and an exported game share. `options` must outlive the command.
void AddRunFlags(cli::Command command, RunOptions& options);

} // namespace pinion
