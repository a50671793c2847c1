#pragma once

#include "reflect/registry.h"

namespace pinion {

struct Parallax : Component {
    static void Describe(Describer<Parallax>& d);

    Vec2 Factor{0.5F, 0.5F};
    Vec2 Repeat;
};

} // namespace pinion
