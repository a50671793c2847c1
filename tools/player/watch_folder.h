#pragma once

#include "player/player.h"

namespace pinion {

/// For `RunOptions::watch`. It has a file to itself, so that a program which never calls it holds no file watcher.
SavedFiles WatchFolder(const std::string& root);

} // namespace pinion
