#pragma once

#include "core/function_ref.h"

#include <algorithm>
#include <chrono>

namespace pinion::test {

/// For benchmarks: the wall time of the quickest of these runs.
inline double BestMilliseconds(int runs, FunctionRef<void()> work) {
    double best = 1e9;
    for (int run = 0; run < runs; run++) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace pinion::test
