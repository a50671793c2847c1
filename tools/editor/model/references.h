#pragma once

#include "editor/model/scene_document.h"

// References are node fields, exports that name nodes, and the paths in HUD bindings.
namespace pinion::editor {

/// Given a reference's holder, its number there and the node that it leads to (or null), says where it should lead.
/// Null leaves it alone.
using Retargeting = FunctionRef<const SceneNode*(const SceneNode& holder, size_t ordinal, const SceneNode* target)>;

/// Writes new paths where that differs. A path from the top stays one.
void Retarget(SceneDocument& scene, Retargeting wanted);
/// Runs `work`, which may rename and move nodes, and then mends the references, all as one undo step.
void KeepingReferences(SceneDocument& scene, std::string_view label, FunctionRef<void()> work);

} // namespace pinion::editor
