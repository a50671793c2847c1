#pragma once

#include "project/pack.h"
#include "project/transaction.h"

// These write nothing, and throw an Error sooner than plan to overwrite anything of the author's.
namespace pinion::project {

/// A library script, with the scripts and the input actions that it needs.
Plan PlanToAddScript(const Folder& folder, std::string_view name, Diagnostics& diagnostics);
Plan PlanToAddPack(const Folder& folder, const Registry& types, const Pack& pack, Diagnostics& diagnostics);

} // namespace pinion::project
