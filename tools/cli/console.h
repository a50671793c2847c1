#pragma once

#include "core/diagnostics.h"

namespace pinion::cli {

/// To standard output, at once.
void PrintLine(std::string_view line);
/// To standard error.
void PrintProblem(const Diagnostic& problem);
std::string JsonString(std::string_view text);

/// From now on, SIGINT and SIGTERM only set the flag, so that a run can still write its replay. A second one ends it.
void CatchStopSignals();
bool StopRequested();

} // namespace pinion::cli
