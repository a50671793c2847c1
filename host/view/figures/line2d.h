#pragma once

#include "view/figures/figure.h"

namespace pinion {

struct Line2D : Figure {
    static void Describe(Describer<Line2D>& d);

    static constexpr size_t kMaxPoints = 65536;

    void AddPoint(Vec2 point);
    void SetPoint(int index, Vec2 point);
    void Clear() { Points.clear(); }

    bool Closed = false;
    bool Round = false;
    bool Tiled = false;
    float Width = 0.1F;
    float Taper = 0;
    pinion::Color Color;
    pinion::Color EndTint;
    std::vector<Vec2> Points;

private:
    void SetPoints(std::span<const Vec2> points);
    void Added(World& world);
};

} // namespace pinion
