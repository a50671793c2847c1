#include "view/figures/polygon2d.h"

#include "geometry/outline.h"

namespace pinion {
namespace {

// The box that one copy of the texture covers. With none it is that of the points, for a shader's sake.
Bounds TextureBoxOf(DrawContext& context, const Polygon2D& polygon) {
    const Vec2 own = context.TextureSize(polygon.Texture, polygon.node) / context.world.settings.pixelsPerUnit;
    if (own.x <= 0) return Figure::BoundsOf(polygon.Points);
    const Vec2 given = polygon.TextureSize;
    return Bounds{{}, {given.x > 0 ? given.x : own.x, given.y > 0 ? given.y : own.y}}.Shifted(polygon.TextureOffset);
}

void PaintPolygons(DrawContext& context) {
    for (const Polygon2D& polygon : context.world.Each<Polygon2D>()) {
        const Transform shown = context.Steady(polygon.node);
        if (!polygon.Shows(context, shown, polygon.Points, 0)) continue;
        const Transform toTexture = BoxTransform(TextureBoxOf(context, polygon)).Inverse();
        AddFill(context.list, polygon.Pen(context, shown, true),
                {polygon.Points, polygon.pieces, polygon.Color, toTexture});
    }
}

} // namespace

void Polygon2D::SetPoints(std::span<const Vec2> points) {
    if (points.empty()) {
        pieces.clear();
    } else {
        SplitOutline(points, "Polygon2D.Points", pieces);
    }
    if (points.data() != Points.data()) Points.assign(points.begin(), points.end());
}

void Polygon2D::Added(World& world) {
    AddPainter(world, PaintPolygons);
    SetPoints(Points);
}

void Polygon2D::Describe(Describer<Polygon2D>& d) {
    using P = Polygon2D;
    d.Named("Polygon2D", "A filled shape, such as a hill or a pool.");
    d.AllowSeveral();
    d.Authored("Points", &P::Points, "Its outline, which may be concave, relative to the node.").SetBy<&P::SetPoints>();
    d.Authored("Color", &P::Color, "Its colour, which multiplies its texture.");
    DescribeFigure(d, "A picture, which repeats to fill it.");
    d.Authored("TextureSize", &P::TextureSize, "One copy of the picture in metres; 0 takes its own size.").AtLeast(0);
    d.Authored("TextureOffset", &P::TextureOffset, "Where the top left of one copy lies, relative to the node.");
    d.Hidden("pieces", &P::pieces);
    d.OnAdded<&P::Added>();
}

} // namespace pinion
