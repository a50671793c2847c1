#pragma once

#include "script/compile.h"

namespace pinion {

/// Registers everything that scripts can see. Hand it to an Engine.
void BindScriptApi(script::Binder& binder);

} // namespace pinion
