#pragma once

#include "script/debug/frame.h"

namespace pinion::script::debug {

/// Works out an expression without running any script. With no frame it only checks the syntax. Throws an Error.
Datum EvaluateExpression(const Frame* frame, std::string_view text);
/// Where the `=` of `target = value` is, if the text is an assignment.
std::optional<size_t> FindAssignment(std::string_view text);

} // namespace pinion::script::debug
