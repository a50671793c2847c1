#pragma once

#include "core/function_ref.h"

#include <cstddef>

namespace pinion::test {

/// How many times `work` called malloc or its kin on this thread.
size_t CountAllocations(FunctionRef<void()> work);

} // namespace pinion::test
