#pragma once

#include "core/math.h"

#include <bit>
#include <cstdint>
#include <cstring>

// Four numbers at a time. Each lane is rounded as a lone float would be, so results have the same bits with or without
// vector instructions.
namespace pinion {

using Float4 = float __attribute__((vector_size(16)));
/// Also what comparisons give: all ones in a lane where they hold, and zero elsewhere.
using Int4 = int32_t __attribute__((vector_size(16)));

inline constexpr unsigned kAllLanes = 15;

/// Sixteen bytes from anywhere.
template <class Four = Float4> Four Load4(const void* address) {
    Four four;
    std::memcpy(&four, address, sizeof(four));
    return four;
}
template <class Four> void Store4(void* address, Four four) { std::memcpy(address, &four, sizeof(four)); }

inline Float4 Splat(float a) { return Float4{a, a, a, a}; }
inline Float4 Pack(Vec2 a, Vec2 b) { return Float4{a.x, a.y, b.x, b.y}; }
/// Lanes 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int A, int B, int C, int D> Float4 Shuffle(Float4 a, Float4 b) {
    return __builtin_shufflevector(a, b, A, B, C, D);
}
template <int A, int B, int C, int D> Float4 Shuffle(Float4 a) { return Shuffle<A, B, C, D>(a, a); }

/// A bit for each lane in which a comparison held.
inline unsigned LanesOf(Int4 held) {
#ifdef __SSE2__
    return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Float4>(held)));
#else
    return static_cast<unsigned>((held[0] & 1) | (held[1] & 2) | (held[2] & 4) | (held[3] & 8));
#endif
}
/// Zero in the other lanes, even where they are NaN.
inline Float4 Where(Int4 held, Float4 a) { return std::bit_cast<Float4>(held & std::bit_cast<Int4>(a)); }

#ifdef __SSE2__
inline Float4 Min4(Float4 a, Float4 b) { return __builtin_ia32_minps(b, a); }
inline Float4 Max4(Float4 a, Float4 b) { return __builtin_ia32_maxps(b, a); }
#else
inline Float4 Min4(Float4 a, Float4 b) { return b < a ? b : a; }
inline Float4 Max4(Float4 a, Float4 b) { return a < b ? b : a; }
#endif
inline Float4 Abs4(Float4 a) { return Where(Int4{} + INT32_MAX, a); }
inline Float4 Sqrt4(Float4 a) {
#ifdef __SSE2__
    return __builtin_ia32_sqrtps(a);
#else
    return Float4{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
#endif
}

/// Bounds as one value, whose tests take no branch. A processor cannot foresee which boxes overlap.
struct Box4 {
    static Box4 Of(const Bounds& bounds) { return {Pack(bounds.min, bounds.max)}; }
    /// Holds nothing and meets nothing, until it is joined to another.
    static Box4 Nothing() { return {Float4{INFINITY, INFINITY, -INFINITY, -INFINITY}}; }

    Bounds AsBounds() const { return std::bit_cast<Bounds>(sides); }
    Box4 Shifted(Vec2 offset) const { return {sides + Pack(offset, offset)}; }
    Box4 Grown(float margin) const { return {sides + Float4{-1, -1, 1, 1} * margin}; }
    Box4 Joined(Box4 other) const { return {Shuffle<0, 1, 6, 7>(Min4(sides, other.sides), Max4(sides, other.sides))}; }
    bool Overlaps(Box4 other) const {
        return LanesOf(Shuffle<0, 1, 4, 5>(sides, other.sides) <= Shuffle<6, 7, 2, 3>(sides, other.sides)) == kAllLanes;
    }
    bool Encloses(Box4 inner) const {
        return LanesOf(Shuffle<0, 1, 6, 7>(sides, inner.sides) <= Shuffle<4, 5, 2, 3>(sides, inner.sides)) == kAllLanes;
    }

    /// Left, top, right and bottom.
    Float4 sides = Splat(0);
};

} // namespace pinion
