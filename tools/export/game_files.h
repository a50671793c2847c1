#pragma once

#include "core/files.h"
#include "export/contents.h"

namespace pinion::shipping {

/// The project's files under `game/`, without its tests, what only editors read, and earlier exports.
Contents GameFiles(const Folder& project);

} // namespace pinion::shipping
