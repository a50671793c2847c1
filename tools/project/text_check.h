#pragma once

#include "sim/open_project.h"

namespace pinion::project {

/// Reports catalogs that cannot be read, texts with no translation, translations that break their text's bindings or
/// tags, inline pictures that are missing, and characters that no font has.
void CheckTexts(OpenProject& project);

} // namespace pinion::project
