#pragma once

#include "project/transaction.h"
#include "sim/engine.h"

namespace pinion::project {

/// What brings every file up to date. Writes nothing. It is only good if nothing is reported as an error or thrown.
Plan PlanMigration(const Engine& engine, const Folder& folder, Diagnostics& diagnostics);

} // namespace pinion::project
