#pragma once

#include "editor/scene/drags.h"
#include "editor/scene/scene_camera.h"

namespace pinion::editor {

enum class SceneTool { Move, Rotate, Scale };

/// Something in the scene view to take hold of. It is in window pixels, and good for one frame.
struct Handle {
    enum class Look { Square, Dot, Arrow, Bar, Ring };

    /// Its landmark.
    std::string name;
    Look look = Look::Square;
    Vec2 at;
    /// Where an arrow or a bar starts, or the centre of a ring.
    Vec2 from;
    uint32_t color = 0;
    std::function<Drag()> begin;
    /// What a double click does, if anything.
    std::function<FieldEdit()> remove = {};
};

/// For the selection. `shapes` are those of its primary node. Earlier ones win where they overlap.
std::vector<Handle> ListHandles(Editor& editor, SceneTool tool, std::span<const NodeShape> shapes,
                                const SceneCamera& camera);
/// Null when none is there.
const Handle* HandleAt(std::span<const Handle> handles, Vec2 pixel);
void PaintHandle(const Handle& handle, bool lit);

} // namespace pinion::editor
