#pragma once

#include "view/draw_list.h"
#include "view/ui/widget.h"

namespace pinion {

struct Image : Widget {
    static void Describe(Describer<Image>& d);

    Name Texture;
    Name Shader;
    int Frame = 0;
    Vec2 FrameSize;
    BlendMode Blend = BlendMode::Mix;
};

} // namespace pinion
