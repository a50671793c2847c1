#include "view/light/occluder2d.h"

#include "reflect/describer.h"
#include "view/draw_context.h"

#include <utility>

namespace pinion {
namespace {

constexpr size_t kSidesOfEllipse = 24;
using OccluderCorners = std::array<Vec2, kSidesOfEllipse>;

std::span<const Vec2> OutlineOf(const Occluder2D& occluder, OccluderCorners& corners) {
    if (!occluder.Points.empty()) return occluder.Points;
    static const OccluderCorners kCircle = [] {
        OccluderCorners circle;
        for (size_t i = 0; i < circle.size(); i++)
            circle[i] = Direction(360.F * static_cast<float>(i) / kSidesOfEllipse);
        return circle;
    }();
    corners = occluder.Round ? kCircle : OccluderCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (Vec2& corner : corners) corner = corner * occluder.Size / 2;
    return std::span(corners).first(occluder.Round ? kSidesOfEllipse : 4);
}

} // namespace

void Occluder2D::Paint(DrawContext& context) {
    if (!context.shadowed) return;
    const Bounds shadowed = *context.shadowed;
    OccluderCorners corners;
    for (const Occluder2D& occluder : context.world.Each<Occluder2D>()) {
        if (!occluder.Visible) continue;
        const Transform toWorld = context.Shown(occluder.node) * Transform{.origin = occluder.Offset};
        const std::span<const Vec2> outline = OutlineOf(occluder, corners);
        float area = 0;
        for (size_t i = 2; i < outline.size(); i++) area += Cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
        const bool closed = occluder.Closed || occluder.Points.empty();
        // A line is solid from both sides.
        const bool twoSided = !closed || area == 0;
        const bool clockwise = (area > 0) != toWorld.Mirrored();
        Vec2 from = toWorld.Point(closed ? outline.back() : outline.front());
        for (const Vec2 point : outline.subspan(closed ? 0 : 1)) {
            const Vec2 to = toWorld.Point(point);
            if (Bounds{Min(from, to), Max(from, to)}.Overlaps(shadowed)) {
                if (clockwise || twoSided) context.list.shadowEdges.push_back({from, to});
                if (!clockwise || twoSided) context.list.shadowEdges.push_back({to, from});
            }
            from = to;
        }
    }
}

void Occluder2D::Describe(Describer<Occluder2D>& d) {
    using O = Occluder2D;
    d.Named("Occluder2D", "A shape that casts shadows. It is not drawn, and blocks nothing but light.");
    d.AllowSeveral();
    d.Authored("Size", &O::Size, "Its width and height in metres, when it has no Points.").AtLeast(0);
    d.Authored("Round", &O::Round, "It is the ellipse of that size, and not the box.");
    d.Authored("Offset", &O::Offset, "Its centre, relative to the node.");
    d.Authored("Points", &O::Points, "Its outline, which may be concave.");
    d.Authored("Closed", &O::Closed, "When false, Points is a line, such as a thin wall.");
    d.Authored("Visible", &O::Visible, "Whether it casts shadows.");
}

} // namespace pinion
