#include "view/shapes.h"

namespace pinion {
namespace {

using CirclePoints = std::array<Vec2, 128>;

// Enough sides to stay within about a quarter of a window pixel of the true circle.
std::span<const Vec2> TraceCircle(const DrawList& list, Space space, Vec2 center, float radius, CirclePoints& points) {
    const float pixels = std::abs(radius) / list.PixelIn(space) * list.viewport.scale;
    const auto count = static_cast<size_t>(std::clamp(4.5F * std::sqrt(pixels), 8.F, float{CirclePoints().size()}));
    for (size_t i = 0; i < count; i++) {
        points[i] = center + Direction(360.F * static_cast<float>(i) / static_cast<float>(count)) * radius;
    }
    return {points.data(), count};
}

} // namespace

void AddLine(DrawList& list, const DrawOrder& order, Vec2 from, Vec2 to, Color color, float width) {
    if (from == to) return;
    const Vec2 across = Perpendicular(Normalized(to - from)) * (width * list.PixelIn(order.space));
    list.Add(order, DrawQuad{{to - from, across, from - across / 2}, {}, color});
}

void AddPolyline(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color, float width) {
    for (size_t i = 1; i < points.size(); i++) AddLine(list, order, points[i - 1], points[i], color, width);
}

void AddPolygonOutline(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color, float width) {
    AddPolyline(list, order, points, color, width);
    if (points.size() > 2) AddLine(list, order, points.back(), points.front(), color, width);
}

void AddPolygon(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color) {
    for (size_t i = 2; i < points.size(); i++) {
        list.Add(order, DrawTriangle{{{{points[0], color}, {points[i - 1], color}, {points[i], color}}}});
    }
}

void AddBox(DrawList& list, const DrawOrder& order, const Bounds& box, Color color) {
    if (color.a > 0) list.Add(order, DrawQuad{BoxTransform(box), {}, color});
}

void AddBoxOutline(DrawList& list, const DrawOrder& order, const Bounds& box, Color color, float width) {
    const float thickness = std::min({width * list.PixelIn(order.space), box.Size().x / 2, box.Size().y / 2});
    const Bounds inner = box.Grown(-thickness);
    AddBox(list, order, {box.min, {box.max.x, inner.min.y}}, color);
    AddBox(list, order, {{box.min.x, inner.max.y}, box.max}, color);
    AddBox(list, order, {{box.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, color);
    AddBox(list, order, {{inner.max.x, inner.min.y}, {box.max.x, inner.max.y}}, color);
}

void AddDisc(DrawList& list, const DrawOrder& order, Vec2 center, float radius, Color color) {
    CirclePoints points;
    AddPolygon(list, order, TraceCircle(list, order.space, center, radius, points), color);
}

void AddCircleOutline(DrawList& list, const DrawOrder& order, Vec2 center, float radius, Color color, float width) {
    CirclePoints points;
    AddPolygonOutline(list, order, TraceCircle(list, order.space, center, radius, points), color, width);
}

void AddText(DrawList& list, const DrawOrder& order, Vec2 position, std::string_view text, Color color, float size,
             Vec2 align) {
    static const Name toolFont(kBuiltInFont);
    const float pixel = list.PixelIn(order.space);
    list.Add(order,
             DrawText{.transform = {{pixel, 0}, {0, pixel}, position},
                      .align = align,
                      .font = order.space == Space::Overlay ? toolFont : Name(),
                      .size = size,
                      .color = color,
                      .outline = size / 16,
                      .outlineColor = {0, 0, 0, color.a}},
             text);
}

} // namespace pinion
