#include "view/light/light2d.h"

#include "core/noise.h"
#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/light/occluder2d.h"

namespace pinion {
namespace {

// Swings of a flame in a second.
constexpr float kFlickerRate = 7;

DrawLight ShownLight(const DrawContext& context, const Light2D& light) {
    const Transform node = context.Shown(light.node);
    const NodeInfo& info = context.world.Info(light.node);
    DrawLight shown{{node.axisX * light.Radius, node.axisY * light.Radius, node.Point(light.Offset)},
                    {},
                    light.Texture,
                    info.source,
                    light.Falloff};
    if (!shown.Reach().Overlaps(context.visible)) return shown;
    float strength = light.Intensity * light.Color.a;
    if (light.Flicker > 0)
        strength *= 1 + light.Flicker * Noise(context.list.time * kFlickerRate, 0.5F, 0.5F, info.serial, 2);
    shown.color = light.Color * Color{strength, strength, strength, 1};
    if (light.Angle < 360) {
        shown.coneOuter = Direction(light.Angle / 2).x;
        shown.coneInner = std::max(Direction(light.Angle / 2 * (1 - light.Feather)).x, shown.coneOuter + 1e-5F);
    }
    shown.height = light.Height;
    shown.shadows = light.Shadows;
    shown.softness = light.Softness;
    shown.penetration = light.Penetration;
    return shown;
}

} // namespace

void PaintLights(DrawContext& context) {
    World& world = context.world;
    DrawList& list = context.list;
    for (const AmbientLight& ambient : world.Each<AmbientLight>())
        list.ambient = list.ambient * Lerp({}, {ambient.Color.r, ambient.Color.g, ambient.Color.b, 1}, ambient.Color.a);
    for (const Light2D& light : world.Each<Light2D>()) {
        if (!light.Visible || light.Intensity == 0 || light.Radius == 0) continue;
        const DrawLight shown = ShownLight(context, light);
        const Bounds reach = shown.Reach();
        if (!reach.Overlaps(context.visible)) continue;
        if (list.lights.size() == Light2D::kMaxInView) {
            world.diagnostics.Warning(shown.user,
                                      fmt::format("at most {} lights shine into one view", Light2D::kMaxInView));
            break;
        }
        list.lights.push_back(shown);
        if (!light.Shadows) continue;
        // Only what stands between the light and the view matters.
        const Bounds between = context.visible.Joined({shown.transform.origin, shown.transform.origin});
        const Bounds casting{Max(reach.min, between.min), Min(reach.max, between.max)};
        context.shadowed = casting.Joined(context.shadowed.value_or(casting));
    }
    Occluder2D::Paint(context);
}

void Light2D::Describe(Describer<Light2D>& d) {
    using L = Light2D;
    d.Named("Light2D", "Lights what is around it: in a circle, in a cone, or in the shape of a picture.");
    d.AllowSeveral();
    d.Authored("Color", &L::Color, "The colour of the light.");
    d.Authored("Intensity", &L::Intensity, "At 1, what is next to it has its own colours; more is brighter.")
        .Range(0, 100);
    d.Authored("Radius", &L::Radius, "How far it reaches, in metres.").Range(0, 100'000);
    d.Authored("Falloff", &L::Falloff, "0 is even up to the radius, 1 fades steadily, and more fades sooner.")
        .Range(0, 100);
    d.Authored("Offset", &L::Offset, "Moves it from the node, in metres.");
    d.Authored("Angle", &L::Angle, "Below 360 it is a cone this many degrees wide, along the node's x axis.")
        .Range(0, 360);
    d.Authored("Feather", &L::Feather, "The part of the cone over which its sides fade.").Range(0, 1);
    d.Authored("Texture", &L::Texture, "A picture of the light, twice the radius across, in place of the falloff.")
        .Asset(AssetKind::Texture);
    d.Authored("Flicker", &L::Flicker, "The part of its intensity by which it wavers, as a flame does.").Range(0, 1);
    d.Authored("Height", &L::Height, "Metres in front of the scene. A low light brings out more of a normal map.")
        .Range(0.01F, 1000);
    d.Authored("Shadows", &L::Shadows, "Whether Occluder2Ds and solid tiles block it.");
    d.Authored("Softness", &L::Softness, "Degrees over which the edge of a shadow fades.").Range(0, 20);
    d.Authored("Penetration", &L::Penetration, "Metres that it fades into a solid, so that the solid's edge is lit.")
        .Range(0, 1000);
    d.Authored("Visible", &L::Visible, "Whether it shines.");
}

void AmbientLight::Describe(Describer<AmbientLight>& d) {
    d.Named("AmbientLight", "Darkens the world to the light that is there without any Light2D. Several multiply.");
    d.Authored("Color", &AmbientLight::Color,
               "White changes nothing, and black leaves only the lights. Alpha fades it in.");
}

} // namespace pinion
