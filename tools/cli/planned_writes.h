#pragma once

#include "core/diagnostics.h"
#include "core/function_ref.h"
#include "project/transaction.h"

namespace pinion::cli {

/// Plans, writes all or nothing unless it is a dry run, and lists the files. Gives the exit status.
int CarryOut(const std::string& folder, bool dryRun, std::string_view whenNothingToDo,
             FunctionRef<project::Plan(const Folder&, Diagnostics&)> makePlan);

} // namespace pinion::cli
