#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace pinion {

/// How long the slow frames of a stretch took, in seconds.
struct SlowFrames {
    /// It reorders the times.
    static SlowFrames Of(std::span<float> seconds) {
        if (seconds.empty()) return {};
        // The first that 99 in 100 do not exceed.
        const auto rank = seconds.begin() + static_cast<ptrdiff_t>((seconds.size() * 99 + 99) / 100 - 1);
        std::nth_element(seconds.begin(), rank, seconds.end());
        return {*rank, *std::max_element(rank, seconds.end())};
    }

    double percentile99 = 0;
    double worst = 0;
};

} // namespace pinion
