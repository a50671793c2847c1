#pragma once

#include "core/function_ref.h"

namespace pinion::script {

/// AngelScript's compiler meets some malformed code with a failed assertion, which would end a running game.
/// Gives that assertion's text, or null if `compile` returned. It is left without unwinding, so what it had allocated
/// is lost, and its engine must never be used or released.
const char* CatchFailedAssertion(FunctionRef<void()> compile);

} // namespace pinion::script
