#include "view/viewport2d.h"

#include "content/media_kind.h"
#include "reflect/describer.h"
#include "view/camera.h"

#include <algorithm>

namespace pinion {

Vec2 Viewport2D::SizeOfTexture(World& world, Name texture, NodeId user) {
    for (const Viewport2D& view : world.All<Viewport2D>()) {
        if (view.Texture == texture && world.Alive(view.node)) return view.WholeTextureSize();
    }
    world.diagnostics.Warning(world.Info(user).source, fmt::format("no Viewport2D draws '{}'", texture.View()));
    return {};
}

bool Viewport2D::CoverScreen(std::span<const Viewport2D* const> views) {
    // A bare part would have its top left corner where the right and bottom edges of views, or of the screen, meet.
    constexpr float kInside = 1e-4F;
    const auto isCovered = [&](float x, float y) {
        const Vec2 point{x + kInside, y + kInside};
        return point.x > 1 || point.y > 1 || std::ranges::any_of(views, [&](const Viewport2D* view) {
                   return Bounds{view->Position, view->Position + view->Size}.Contains(point);
               });
    };
    for (const Viewport2D* left : views) {
        for (const Viewport2D* above : views) {
            const Vec2 end{left->Position.x + left->Size.x, above->Position.y + above->Size.y};
            if (!isCovered(end.x, end.y) || !isCovered(0, end.y) || !isCovered(end.x, 0)) return false;
        }
    }
    return isCovered(0, 0);
}

Bounds Viewport2D::PixelsIn(Vec2 area) const {
    const auto at = [&](Vec2 part) { return Vec2{std::round(part.x * area.x), std::round(part.y * area.y)}; };
    return {at(Position), at(Min(Position + Size, {1, 1}))};
}

Transform Viewport2D::WorldToScreen(World& world) const {
    const Bounds box = Texture.Empty() ? PixelsIn(world.input.ScreenSize) : Bounds{{}, WholeTextureSize()};
    const CameraView view = ViewThrough(world, world.Get<VirtualCamera2D>(node), box.Size());
    const float scale = world.settings.pixelsPerUnit * view.zoom;
    return {{scale, 0}, {0, scale}, box.Center() - view.center * scale};
}

Vec2 Viewport2D::ToScreen(World& world, Vec2 point) const { return WorldToScreen(world).Point(point); }

Vec2 Viewport2D::ToWorld(World& world, Vec2 point) const {
    const Transform toScreen = WorldToScreen(world);
    return (point - toScreen.origin) / toScreen.axisX.x;
}

void Viewport2D::SetTexture(Name texture) {
    if (!texture.Empty() && !IsCameraTexture(texture.View()))
        Fail("Viewport2D.Texture must be '@' and then a name with no dot or slash, not '{}'", texture.View());
    Texture = texture;
}

void Viewport2D::Describe(Describer<Viewport2D>& d) {
    using V = Viewport2D;
    constexpr float kLargestSide = 4096;
    d.Named("Viewport2D", "Makes its camera draw into a part of the screen, or into a texture, beside the main view.");
    d.Requires<VirtualCamera2D>();
    d.Authored("Position", &V::Position, "Its top left corner, from 0 0 to 1 1 of the visible area.").Range(0, 1);
    d.Authored("Size", &V::Size, "Its width and height, as parts of the visible area.").Range(0, 1);
    d.Authored("Texture", &V::Texture, "A name such as `@map`. It then draws that texture, and not on the screen.")
        .SetBy<&V::SetTexture>();
    d.Authored("TextureSize", &V::TextureSize, "That texture's size in pixels.").Range(1, kLargestSide);
    d.Authored("Order", &V::Order, "Higher ones are drawn later, over lower ones.").Range(-kMaxOrder, kMaxOrder);
    d.Authored("Lit", &V::Lit, "Whether it shows lights and darkness.");
    d.Authored("Shakes", &V::Shakes, "Whether camera.Shake moves it.");
    d.Method<&V::ToScreen>("ToScreen", "point",
                           "A point of the world, in pixels of the visible area or of its texture.");
    d.Method<&V::ToWorld>("ToWorld", "point", "Such a pixel, in the world.");
    d.OnAdded<&V::Added>();
}

} // namespace pinion
