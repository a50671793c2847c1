#pragma once

#include "sim/open_project.h"

namespace pinion {

/// The project's XML files of this kind. One that cannot be read as text is of no kind.
std::vector<std::string> ListDocuments(const OpenProject& project, DocumentKind kind);

/// Builds one scene or prefab, with the project's scripts if they have compiled.
void CheckDocument(OpenProject& project, const std::string& path, DocumentKind kind);
/// The two halves of CheckProject. The first gives the game's own scripts, or null.
std::shared_ptr<script::Program> CheckScripts(OpenProject& project);
void CheckContent(OpenProject& project);

/// Compiles every script and builds every scene and prefab, running no Ready. Problems go to the project's diagnostics.
void CheckProject(OpenProject& project);

} // namespace pinion
