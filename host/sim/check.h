#pragma once

#include "sim/open_project.h"

namespace pinion {

/// The project's XML files of this kind. One that cannot be read as text is of no kind.
std::vector<std::string> ListDocuments(const OpenProject& project, DocumentKind kind);

/// Compiles every script and builds every scene and prefab, running no Ready. Problems go to the project's diagnostics.
void CheckProject(OpenProject& project);

} // namespace pinion
