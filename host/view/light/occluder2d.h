#pragma once

#include "reflect/registry.h"

namespace pinion {

class DrawContext;

struct Occluder2D : Component {
    static void Describe(Describer<Occluder2D>& d);
    static void Paint(DrawContext& context);

    std::vector<Vec2> Points;
    Vec2 Size{1, 1};
    Vec2 Offset;
    bool Round = false;
    bool Closed = true;
    bool Visible = true;
};

} // namespace pinion
