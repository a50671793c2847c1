#include "view/figures/line2d.h"

namespace pinion {
namespace {

void PaintLine(DrawContext& context, const Line2D& line) {
    const Transform shown = context.Steady(line.node);
    if (!line.Shows(context, shown, line.Points, line.Width * 2)) return;
    std::vector<StrokePoint>& points = context.world.Resource<StrokeScratch>().points;
    points.clear();
    float length = 0;
    for (size_t i = 0; i < line.Points.size() + (line.Closed ? 1 : 0); i++) {
        const Vec2 position = line.Points[i % line.Points.size()];
        const float step = points.empty() ? 0 : Length(position - points.back().position);
        if (!points.empty() && step == 0) continue;
        length += step;
        points.push_back({position, 0, {}, length});
    }
    if (points.size() < 2) return;
    const Vec2 picture = context.TextureSize(line.Texture, line.node);
    const bool tiled = line.Tiled && picture.x > 0 && line.Width > 0;
    for (StrokePoint& point : points) {
        const float part = point.along / length;
        point.width = line.Width * (1 - line.Taper * part);
        point.color = line.Color * Lerp({}, line.EndTint, part);
        point.along = tiled ? point.along * picture.y / (picture.x * line.Width) : part;
    }
    AddStroke(context.list, line.Pen(context, shown, tiled), points, {line.Closed && points.size() > 3, line.Round});
}

void PaintLines(DrawContext& context) {
    for (const Line2D& line : context.world.Each<Line2D>()) PaintLine(context, line);
}

} // namespace

void Line2D::AddPoint(Vec2 point) {
    if (Points.size() >= kMaxPoints) Fail("Line2D.Points must be at most {}", kMaxPoints);
    Points.push_back(point);
}

void Line2D::SetPoint(int index, Vec2 point) {
    if (index < 0 || index >= std::ssize(Points))
        Fail("Line2D.SetPoint: there is no point {} among {}", index, Points.size());
    Points[static_cast<size_t>(index)] = point;
}

void Line2D::SetPoints(std::span<const Vec2> points) {
    if (points.size() > kMaxPoints) Fail("Line2D.Points must be at most {}, not {}", kMaxPoints, points.size());
    if (points.data() != Points.data()) Points.assign(points.begin(), points.end());
}

void Line2D::Added(World& world) {
    AddPainter(world, PaintLines);
    SetPoints(Points);
}

void Line2D::Describe(Describer<Line2D>& d) {
    using L = Line2D;
    d.Named("Line2D", "A line through points, such as a rope, a laser or a path.");
    d.AllowSeveral();
    d.Authored("Points", &L::Points, "Where it goes, relative to the node.").SetBy<&L::SetPoints>();
    d.Authored("Width", &L::Width, "In metres.").AtLeast(0);
    d.Authored("Taper", &L::Taper, "The part of its width that it has lost at its end.").Range(0, 1);
    d.Authored("Color", &L::Color, "Its colour, which multiplies its texture.");
    d.Authored("EndTint", &L::EndTint, "Multiplies the colour more and more towards its end.");
    d.Authored("Closed", &L::Closed, "The last point joins the first.");
    d.Authored("Round", &L::Round, "Its ends and corners are round.");
    d.Authored("Tiled", &L::Tiled, "Its texture repeats along it, and is not stretched.");
    DescribeFigure(d, "A picture, whose width lies along the line.");
    d.Method<&L::AddPoint>("AddPoint", "point", "Adds a point at its end.");
    d.Method<&L::SetPoint>("SetPoint", "index, point", "Moves one point.");
    d.Method<&L::Clear>("Clear", "", "Removes all its points.");
    d.OnAdded<&L::Added>();
}

} // namespace pinion
