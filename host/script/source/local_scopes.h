#pragma once

#include "script/source/outline.h"
#include "script/source/token_pass.h"

namespace pinion::script {

/// The parameters and locals that a statement starting at this token can name. The brace that closes a block still
/// sees the block's own.
std::set<LocalName> LocalsInScope(const FunctionOutline& function, size_t token);
bool IsLocalAt(const FunctionOutline& function, size_t token, std::string_view name);

} // namespace pinion::script
