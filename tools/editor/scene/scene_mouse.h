#pragma once

#include "editor/scene/handles.h"
#include "editor/scene/picking.h"

namespace pinion::editor {

/// The left button in the scene view: clicks, boxes and drags. A drag poses the preview, and its end is one command.
class SceneMouse {
public:
    SceneMouse(Editor& editor, ScenePicture& picture) : editor_(editor), picture_(picture) {}

    void Press(const SceneCamera& camera, const Handle* handle);
    /// In every frame, before the picture is shown.
    void Continue(const SceneCamera& camera);
    /// The box, or the value that a drag has reached.
    void Paint(const SceneCamera& camera) const;
    bool Busy() const { return mode_ != Mode::Idle; }
    const std::string& HeldHandle() const { return handle_; }

private:
    enum class Mode { Idle, Pressed, Boxing, Dragging };

    void BeginMoving();
    void Click();
    void Pose(const SceneCamera& camera);
    void Release(const SceneCamera& camera);
    void Stop();

    Editor& editor_;
    ScenePicture& picture_;
    Mode mode_ = Mode::Idle;
    /// In the world.
    Vec2 start_;
    Vec2 lastClick_;
    std::vector<PickedNode> under_;
    std::string handle_;
    Drag drag_;
    /// What the drag gives before the pointer moves.
    std::vector<DraggedField> unmoved_;
    std::vector<DraggedField> edits_;
    uint64_t builds_ = 0;
};

} // namespace pinion::editor
