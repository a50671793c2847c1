#pragma once

#include "view/draw_list.h"

// Plain shapes and text, for any list at any time before it is rendered. Places and sizes are in the units of the
// order's space; widths of lines and sizes of text are in pixels, whatever the zoom.
namespace pinion {

/// Takes the square from (0, 0) to (1, 1) to the box.
constexpr Transform BoxTransform(const Bounds& box) { return {{box.Size().x, 0}, {0, box.Size().y}, box.min}; }

void AddLine(DrawList& list, const DrawOrder& order, Vec2 from, Vec2 to, Color color, float width = 1);
void AddPolyline(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color, float width = 1);
void AddPolygonOutline(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color,
                       float width = 1);
/// The polygon must be convex.
void AddPolygon(DrawList& list, const DrawOrder& order, std::span<const Vec2> points, Color color);
void AddBox(DrawList& list, const DrawOrder& order, const Bounds& box, Color color);
/// Inside the box.
void AddBoxOutline(DrawList& list, const DrawOrder& order, const Bounds& box, Color color, float width = 1);
void AddDisc(DrawList& list, const DrawOrder& order, Vec2 center, float radius, Color color);
void AddCircleOutline(DrawList& list, const DrawOrder& order, Vec2 center, float radius, Color color, float width = 1);
/// Outlined, so that it reads on any background. `align` says which point of the text lies at `position`.
void AddText(DrawList& list, const DrawOrder& order, Vec2 position, std::string_view text, Color color = {},
             float size = 16, Vec2 align = {});

} // namespace pinion
