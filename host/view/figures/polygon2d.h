#pragma once

#include "view/figures/figure.h"

namespace pinion {

struct Polygon2D : Figure {
    static void Describe(Describer<Polygon2D>& d);

    pinion::Color Color;
    Vec2 TextureSize;
    Vec2 TextureOffset;
    std::vector<Vec2> Points;
    /// Points, as SplitOutline gives them.
    std::vector<uint16_t> pieces;

private:
    void SetPoints(std::span<const Vec2> points);
    void Added(World& world);
};

} // namespace pinion
