#pragma once

#include "net/lobby.h"
#include "sim/open_project.h"

namespace pinion::online {

/// This release, and the project's files as they are on disk: all that the engine can read, apart from its tests and
/// from what lies in `saveFolder`.
net::Identity IdentityOf(const OpenProject& project, const std::string& saveFolder = {});

} // namespace pinion::online
