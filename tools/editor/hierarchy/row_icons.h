#pragma once

#include "editor/editor.h"

// The small pictures of a row of the hierarchy.
namespace pinion::editor {

/// For the component that says most about the node.
void PaintNodeIcon(const SceneNode& node, Vec2 center, bool dim);

/// The eye and the lock, at the right of the row that was drawn last.
class MarkSwitches {
public:
    MarkSwitches(OpenScene& scene, const SceneNode& node);

    /// Where the row's text must end.
    float Left() const;
    /// Toggles the one under the pointer. False if there is none.
    bool Click() const;
    bool UnderPointer() const;
    void Paint() const;

private:
    /// 0 is the eye, and 1 the lock.
    Bounds BoxOf(int index) const;

    OpenScene& scene_;
    const SceneNode& node_;
    Bounds row_;
    bool hovered_;
};

} // namespace pinion::editor
