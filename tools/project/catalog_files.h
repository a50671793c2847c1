#pragma once

#include "project/transaction.h"

namespace pinion {
class Diagnostics;
class Library;
} // namespace pinion

namespace pinion::project {

/// Writes the template with all of the game's texts, and adds to each language's `.po` file the entries that it lacks.
/// Nothing that a file has is changed. A `newLocale` gets a file of its own.
Plan PlanCatalogs(Library& library, const std::string& newLocale, Diagnostics& diagnostics);

} // namespace pinion::project
