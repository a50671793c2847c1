#pragma once

#include "core/math.h"

namespace pinion {

/// It tips near one half but not at it, since the edges of centred things lie there and any error would move them.
inline float NearestPixel(float value) {
    // Without SSE4, std::floor is a call, and this is the renderer's hottest line.
    constexpr float kAlwaysWhole = 1 << 23;
    const float raised = value + 0.53F;
    if (!(std::abs(raised) < kAlwaysWhole)) return raised;
    const auto whole = static_cast<float>(static_cast<int>(raised));
    return whole > raised ? whole - 1 : whole;
}

/// Takes the units of a space to the pixels that are drawn.
struct PixelGrid {
    Vec2 Point(Vec2 point) const {
        return {static_cast<float>(point.x * scale + originX), static_cast<float>(point.y * scale + originY)};
    }
    Transform Of(const Transform& transform) const {
        const auto factor = static_cast<float>(scale);
        return {transform.axisX * factor, transform.axisY * factor, Point(transform.origin)};
    }

    // Doubles, so that a world point a kilometre out still lands on the right part of a pixel.
    double scale = 1;
    double originX = 0;
    double originY = 0;
};

/// Puts both ends on whole pixels, so that no pixel samples the very edge of a frame and finds its neighbour.
/// A whole length is kept, so a moving sprite does not shimmer. Any other is rounded a hair outwards: where two tiles
/// disagree on their shared edge in the last bit, they overlap rather than part. A `rigid` span was moved to stay with
/// its parent, and so cannot count on a shared edge: its length is rounded up.
inline void SnapSpan(float& start, float& length, bool rigid) {
    constexpr float kHair = 1.F / 64;
    const float whole = NearestPixel(length);
    if (std::abs(length - whole) < 1e-3F) {
        start = NearestPixel(start);
        length = whole;
        return;
    }
    const float outwards = std::copysign(kHair, length);
    const float end = NearestPixel(start + length + outwards);
    start = NearestPixel(start - outwards);
    if (end == start) {
        length = whole;
    } else {
        length = rigid && std::abs(length) > 1 ? std::copysign(std::ceil(std::abs(length)), length) : end - start;
    }
}

/// False for a quad that is not upright, which it leaves alone.
inline bool SnapQuad(Transform& quad, bool rigid = false) {
    const bool level = quad.axisX.y == 0 && quad.axisY.x == 0;
    if (!level && !(quad.axisX.x == 0 && quad.axisY.y == 0)) return false;
    SnapSpan(quad.origin.x, level ? quad.axisX.x : quad.axisY.x, rigid);
    SnapSpan(quad.origin.y, level ? quad.axisY.y : quad.axisX.y, rigid);
    return true;
}

} // namespace pinion
