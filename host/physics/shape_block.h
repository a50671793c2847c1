#pragma once

#include "contracts/static_geometry.h"
#include "core/float4.h"

namespace pinion {

/// WorldBounds, without taking the numbers apart.
inline Box4 BoxOf(const Convex& convex) { return Box4::Of(convex.extent).Shifted(convex.origin); }

/// Up to four shapes, whose bounds are tested at once.
class ShapeBlock {
public:
    static constexpr uint32_t kRoom = 4;

    void Put(uint32_t lane, const WorldShape& shape) {
        const Box4 box = BoxOf(shape.convex);
        left_[lane] = box.sides[0];
        top_[lane] = box.sides[1];
        right_[lane] = box.sides[2];
        bottom_[lane] = box.sides[3];
        shapes_[lane] = &shape;
    }
    template <class Visit> void EachOverlapping(Box4 box, const Visit& visit) const {
        const Int4 overlaps =
            (left_ <= box.sides[2]) & (top_ <= box.sides[3]) & (right_ >= box.sides[0]) & (bottom_ >= box.sides[1]);
        for (unsigned lanes = LanesOf(overlaps); lanes != 0; lanes &= lanes - 1)
            visit(*shapes_[std::countr_zero(lanes)]);
    }

private:
    /// NaN fails every comparison, so an empty lane meets nothing.
    Float4 left_ = Splat(NAN);
    Float4 top_{};
    Float4 right_{};
    Float4 bottom_{};
    std::array<const WorldShape*, kRoom> shapes_{};
};

} // namespace pinion
