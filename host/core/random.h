#pragma once

#include <cstdint>

namespace pinion {

/// A seeded stream (SplitMix64) whose whole state is one word, and which is the same on every machine.
class Random {
public:
    explicit Random(uint64_t seed = 0) : state_(seed) {}

    uint64_t Next() {
        uint64_t z = state_ += 0x9E3779B97F4A7C15ULL;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBULL;
        return z ^ (z >> 31U);
    }
    /// From 0 up to, but not including, 1.
    float Unit() { return static_cast<float>(Next() >> 40U) * 0x1p-24F; }
    float Range(float low, float high) { return low + (high - low) * Unit(); }
    /// Both ends are included; `low` must not exceed `high`.
    int Int(int low, int high) {
        const auto count = static_cast<uint64_t>(int64_t{high} - low) + 1;
        return static_cast<int>(low + static_cast<int64_t>(Next() % count));
    }
    bool Chance(float probability) { return Unit() < probability; }

private:
    uint64_t state_;
};

} // namespace pinion
