#pragma once

#include "editor/scene/scene_picture.h"

// Which nodes are where in the scene view. A part of a prefab's instance stands for the instance.
namespace pinion::editor {

struct PickedNode {
    NodeKey key = NodeKey::None;
    /// A map, or something else that fills the view: a drag on it selects with a box, unless it is selected.
    bool isBackdrop = false;
    /// What was hit, if that is a widget which a drag moves by its Offset.
    const Component* widget = nullptr;
};

/// The smallest first. The parts of instances follow all the rest.
std::vector<PickedNode> NodesAt(Editor& editor, ScenePicture& picture, const SceneCamera& camera, Vec2 pixel);
/// Those that the box of the world touches, without those that hold all of it.
std::vector<NodeKey> NodesIn(Editor& editor, ScenePicture& picture, const Bounds& box);
/// Of the selected nodes and those under them, or of all when none is selected.
std::optional<Bounds> BoundsOfSelection(Editor& editor, ScenePicture& picture);

} // namespace pinion::editor
