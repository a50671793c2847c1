#pragma once

#include "core/math.h"

namespace pinion {

/// Inside out where the two do not meet, so that it contains nothing.
constexpr Bounds Intersection(const Bounds& a, const Bounds& b) { return {Max(a.min, b.min), Min(a.max, b.max)}; }

/// Cuts a box down to the clip, and the part of a picture that it shows with it. False if nothing is left.
inline bool ClipQuad(Bounds& box, Bounds& source, const Bounds& clip) {
    const Bounds cut = Intersection(box, clip);
    if (!(cut.Size().x > 0 && cut.Size().y > 0)) return false;
    const Vec2 scale{source.Size().x / box.Size().x, source.Size().y / box.Size().y};
    source = {source.min + (cut.min - box.min) * scale, source.max + (cut.max - box.max) * scale};
    box = cut;
    return true;
}

} // namespace pinion
