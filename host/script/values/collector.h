#pragma once

#include "script/values/value_type.h"

namespace pinion::script {

/// Once for each engine, before its first CollectAll.
void RegisterCollector(asIScriptEngine& engine);
/// Frees every object that nothing leads to, in time that does not depend on how they are linked.
void CollectAll(asIScriptEngine& engine);

} // namespace pinion::script
