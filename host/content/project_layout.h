#pragma once

#include "core/diagnostics.h"
#include "core/files.h"

namespace pinion {

/// Throws an Error that says why, unless the folder has a project file.
void RequireProjectFile(const Folder& folder);
/// Warns of what would otherwise be passed over in silence: links that lead outside, scripts that are not files, and
/// names such as `Audio.xml`, which the engine looks for in lower case.
void WarnOfIgnoredFiles(const Folder& folder, Diagnostics& diagnostics);

} // namespace pinion
