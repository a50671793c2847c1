#pragma once

#include "editor/editor.h"
#include "editor/scene/node_shapes.h"
#include "view/ui/widget.h"

#include <variant>

// What each kind of drag does to the scene. One begins from the preview as it is, and then knows only the pointer.
namespace pinion::editor {

struct DragState {
    /// In the world.
    Vec2 start;
    Vec2 now;
    /// In metres, or 0 for none.
    float snap = 0;
    bool shift = false;
    bool alt = false;
};

/// Where a drag has brought a field. It becomes text only when the drag ends, since there may be thousands.
struct DraggedField {
    FieldRef field;
    std::variant<float, Vec2, std::vector<Vec2>, ScreenAnchor> reached;

    Value AsValue() const;
    FieldEdit AsEdit() const;
};
using Drag = std::function<std::vector<DraggedField>(const DragState&)>;

/// To the nearest multiple, or with no step to a thousandth.
Vec2 Snapped(Vec2 point, float step);

/// Of the selection. `axes` is 1 on each axis of the world along which it may go.
Drag MoveDrag(Editor& editor, Vec2 axes);
/// Of the selection, about the primary node. With `inPlace`, the pointer goes round that point and no node moves.
Drag RotateDrag(Editor& editor, std::optional<Vec2> inPlace = {});
/// Of each selected node about itself, on these of its own axes, as the pointer moves along `direction`. A move of
/// `reach` metres doubles it.
Drag ScaleDrag(Editor& editor, Vec2 axes, Vec2 direction, float reach);

/// These are for a shape of the primary node. `side` is -1, 0 or 1 on each of its axes. Those of `all` that have the
/// same size and place go along.
Drag ResizeDrag(Editor& editor, const NodeShape& shape, Vec2 side, std::span<const NodeShape> all);
/// Moves a point of an outline. With `insert`, that is a new point, half way from the one before.
Drag PointDrag(Editor& editor, const NodeShape& shape, size_t index, bool insert);
FieldEdit WithoutPoint(Editor& editor, const NodeShape& shape, size_t index);
Drag KnockbackDrag(Editor& editor, const NodeShape& shape);

/// Throws an Error for a component that the file does not have.
FieldRef FieldOfShape(Editor& editor, const NodeShape& shape, std::string name);
/// The size that a shape has on the screen: a circle's is its diameter.
Vec2 HandleSize(const NodeShape& shape);
bool Coincide(const NodeShape& a, const NodeShape& b);

} // namespace pinion::editor
