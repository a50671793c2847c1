#pragma once

#include "editor/scene/drags.h"
#include "editor/scene/scene_camera.h"

// Widgets in the scene view. The game's screen lies in the world, where its camera starts.
namespace pinion::editor {

class ScenePicture;

struct GameScreen {
    explicit GameScreen(World& world);

    /// In the pixels that the game is laid out in.
    Vec2 size;
    /// From those to the world.
    Transform toWorld;

    Bounds Frame() const { return {toWorld.origin, toWorld.Point(size)}; }
};

/// The visible widgets, with the boxes that they are drawn in.
void EachWidgetShape(DrawContext& context, FunctionRef<void(const NodeShape&)> visit);

/// Whether the shape goes by its Offset alone, and not by its node's Position.
inline bool MovesByOffset(const NodeShape& shape) { return shape.widget && shape.widget->byOffset; }
/// Whether there are some, and all do.
bool AllMoveByOffset(std::span<const NodeShape> shapes);

/// Of the outermost widgets on and under the selected nodes. Of several on one node, only `grabbed` goes.
Drag WidgetMoveDrag(Editor& editor, ScenePicture& picture, Vec2 axes, const Component* grabbed = nullptr);
/// The opposite side stays where it is, or with Shift the centre.
Drag WidgetResizeDrag(Editor& editor, const NodeShape& shape, Vec2 side);
/// Ties a widget of the screen to the edge or corner at the pointer, and leaves it where it is.
Drag WidgetAnchorDrag(Editor& editor, const NodeShape& shape);

} // namespace pinion::editor
