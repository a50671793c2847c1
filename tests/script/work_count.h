#pragma once

#include "core/function_ref.h"

#include <gtest/gtest.h>

namespace pinion::test {

/// How many times `work` allocated memory or compared two texts on this thread. A search by name does the latter.
size_t CountWork(FunctionRef<void()> work);

/// Whether the work for four times `size` adds about twice what that for twice `size` does. A square would add four
/// times.
testing::AssertionResult GrowsLinearly(int size, FunctionRef<size_t(int size)> workFor);

} // namespace pinion::test
