#pragma once

#include "editor/model/scene/field_commands.h"

namespace pinion::editor {

/// The index of the node's first component of this type, or kNodeItself.
int ComponentNamed(const SceneNode& node, std::string_view type);
/// A field of that component as a file spells it. Empty when it has no such component, or nothing sets the field.
std::string WrittenField(const SceneNode& node, std::string_view type, std::string_view field);

/// Gives the node's sprite this picture, untinted and at its own shape, in one undo step. A sprite that has a Size
/// keeps its height, and a tiled one its width too. `size` is the picture's in pixels, or that of one frame of a
/// `sheet`.
void ShowTexture(SceneDocument& scene, NodeKey node, std::string_view texture, Vec2 size, bool sheet = false);

} // namespace pinion::editor
