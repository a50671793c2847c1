#pragma once

#include "view/draw_list.h"

// Thick lines and filled outlines, as triangles whose slanting edges fade over one pixel.
namespace pinion {

struct FigurePen {
    DrawOrder order;
    uint32_t material = 0;
    /// From the figure's own space to that of the order.
    Transform transform = {};
    bool smooth = true;
};

struct StrokePoint {
    Vec2 position;
    float width = 0;
    Color color;
    /// The texture's x there. Its y runs across the line.
    float along = 0;
};

struct StrokeStyle {
    bool closed = false;
    /// Round ends and corners, in place of flat ends and sharp corners.
    bool round = false;
};

/// No two neighbours may be at the same place. A closed line ends with its first point again.
void AddStroke(DrawList& list, const FigurePen& pen, std::span<const StrokePoint> points, StrokeStyle style);

struct Fill {
    std::span<const Vec2> outline;
    /// As SplitOutline gives them.
    std::span<const uint16_t> pieces;
    Color color;
    /// Takes a point of the outline to its place in the texture.
    Transform toTexture = {};
};

void AddFill(DrawList& list, const FigurePen& pen, const Fill& fill);

} // namespace pinion
