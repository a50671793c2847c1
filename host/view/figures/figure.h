#pragma once

#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/figures/triangles.h"
#include "view/shapes.h"

namespace pinion {

/// What Line2D, Polygon2D and Trail2D share.
struct Figure : Component {
    /// `repeats` is for its texture.
    FigurePen Pen(DrawContext& context, const Transform& transform, bool repeats) const {
        const Material material{
            .texture = Texture, .shader = Shader, .blend = Blend, .user = {}, .lit = Lit, .repeats = repeats};
        return {{Space::World, Order, false, 0, context.world.Info(node).serial},
                context.MaterialOf(node, material),
                transform,
                Smooth};
    }
    /// Whether any of it can be seen, when it reaches this far from these points.
    bool Shows(const DrawContext& context, const Transform& transform, std::span<const Vec2> points,
               float reach) const {
        if (!Visible || points.empty()) return false;
        return QuadBounds(transform * BoxTransform(BoundsOf(points).Grown(reach))).Overlaps(context.visible);
    }
    static Bounds BoundsOf(std::span<const Vec2> points) {
        Bounds box{points.front(), points.front()};
        for (const Vec2 point : points) box = box.Joined({point, point});
        return box;
    }

    Name Texture;
    Name Shader;
    BlendMode Blend = BlendMode::Mix;
    int Order = 0;
    bool Visible = true;
    bool Lit = true;
    bool Smooth = true;
};

template <class T> void DescribeFigure(Describer<T>& d, std::string_view textureDoc) {
    d.template Authored<Name>("Texture", &T::Texture, textureDoc).Asset(AssetKind::Texture);
    d.template Authored<bool>("Visible", &T::Visible, "Whether it is drawn.");
    d.template Authored<bool>("Smooth", &T::Smooth, "Its slanting edges fade over one pixel, so they show no steps.");
    d.template Authored<int>("Order", &T::Order, "Higher orders are drawn over lower ones.")
        .Range(-kMaxOrder, kMaxOrder);
    d.template Authored<BlendMode>("Blend", &T::Blend, "How it combines with what is behind it.");
    d.template Authored<bool>("Lit", &T::Lit, "Whether lights and darkness affect it.");
    d.template Authored<Name>("Shader", &T::Shader, "A GLSL file to draw it with.").Asset(AssetKind::Shader);
}

/// Memory for the points of one stroke.
struct StrokeScratch {
    std::vector<StrokePoint> points;
};

} // namespace pinion
