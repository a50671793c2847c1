#pragma once

#include "reflect/registry.h"

namespace pinion {

class DrawContext;

struct Light2D : Component {
    static void Describe(Describer<Light2D>& d);

    static constexpr size_t kMaxInView = 1024;

    pinion::Color Color;
    float Intensity = 1;
    float Radius = 5;
    float Falloff = 1.5F;
    Vec2 Offset;
    float Angle = 360;
    float Feather = 0.3F;
    Name Texture;
    float Flicker = 0;
    float Height = 2;
    float Softness = 1.5F;
    float Penetration = 0.75F;
    bool Shadows = true;
    bool Visible = true;
};

struct AmbientLight : Component {
    static void Describe(Describer<AmbientLight>& d);

    pinion::Color Color{0.2F, 0.2F, 0.3F, 1};
};

/// Lists the ambient light, the lights that reach into view and the Occluder2Ds in their way, and sets
/// DrawContext::shadowed.
void PaintLights(DrawContext& context);

} // namespace pinion
