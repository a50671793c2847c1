#pragma once

#include "editor/inspector/inspector_sections.h"

// What the inspector's widgets do. A field's edit goes to every selected node that has a component like its own.
namespace pinion::editor {

/// A drag poses the preview. Its end, a typed value and a reset are each one command, run through Later.
void ApplyEdit(Editor& editor, const InspectorSection& section, const InspectorRow& row, const ValueEdit& edit);
void ApplyItems(Editor& editor, const InspectorSection& section, const InspectorRow& row,
                std::vector<std::string> items);
/// These two are for a whole component.
void ResetSection(Editor& editor, const InspectorSection& section);
void RemoveSection(Editor& editor, const InspectorSection& section);

/// The index of the node's Uniform component with this Name.
std::optional<int> FindUniform(const SceneNode& node, std::string_view name);
/// The field of Uniform that holds a value of this kind.
std::string_view UniformField(Kind kind);

} // namespace pinion::editor
