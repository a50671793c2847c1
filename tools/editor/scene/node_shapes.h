#pragma once

#include "core/function_ref.h"
#include "view/draw_context.h"

#include <optional>

namespace pinion::editor {

enum class ShapeForm { Box, Circle, Capsule, Polygon, Chain };
/// Screen is a widget that is anchored to the screen.
enum class ShapeRole { Collider, Area, Picture, Map, Screen };

/// How the layout has placed a widget.
struct WidgetPlace {
    /// From the pixels of its Offset to the world.
    Transform offsetSpace;
    /// The size that the layout gave it, and where in that its drawn box starts.
    Vec2 slot;
    Vec2 corner;
    Vec2 align;
    /// The node of the panel or button that holds it, if any.
    NodeId holder;
    bool byOffset = false;
    /// A row, a column or a grid places it.
    bool inFlow = false;
    bool fills = false;
    /// In the world: the point of the screen that it is tied to.
    std::optional<Vec2> anchor = {};
};

/// The room that one component takes in the world.
struct NodeShape {
    Bounds Box() const;
    bool Contains(Vec2 point, float slack) const;
    /// In the world, and in order. A round shape gets enough points to look so at this many pixels to the metre.
    void Trace(float pixelsPerMetre, std::vector<Vec2>& outline) const;

    const Component* component = nullptr;
    ShapeRole role = ShapeRole::Picture;
    ShapeForm form = ShapeForm::Box;
    /// From its own space, whose origin is its centre, to the world.
    Transform space;
    Vec2 size;
    std::span<const Vec2> points = {};
    /// Of a collider or an area, as the game's overlay has it.
    Color color = {};
    /// It has the fields Size and Offset, and they give `size` and its centre in the node's space.
    bool resizable = false;
    Vec2 offset = {};
    /// A one-way collider.
    bool oneWay = false;
    /// Of a hitbox.
    std::optional<Vec2> knockback = {};
    std::optional<WidgetPlace> widget = {};
};

/// Colliders, areas, occluders, sprites, lines, polygons, maps and widgets, those of disabled nodes too. The context
/// says where they appear.
void EachNodeShape(DrawContext& context, FunctionRef<void(const NodeShape&)> visit);

} // namespace pinion::editor
