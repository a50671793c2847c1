#pragma once

#include "reflect/registry.h"

namespace pinion {

class DrawContext;

struct PostEffect : Component {
    static void Describe(Describer<PostEffect>& d);
    /// Those on or under this node of a Viewport2D; with no node, those under none.
    static void Paint(DrawContext& context, NodeId view);

    static constexpr size_t kMaxInChain = 64;

    Name Shader;
    int Order = 0;
    int Height = 0;
    bool OverHud = false;
    bool Visible = true;
};

} // namespace pinion
