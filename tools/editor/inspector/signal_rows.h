#pragma once

#include "editor/inspector/inspector_sections.h"

namespace pinion::editor {

/// A line with a button that asks for a method of any script in the scene, and connects the signal to it.
void DrawSignalRow(Editor& editor, NodeKey node, const NodeSignal& signal);

/// Titles the section of a SignalConnection by what it does, and gives its fields their lists. Others stay as they are.
void DescribeConnection(Editor& editor, NodeKey node, InspectorSection& section);

} // namespace pinion::editor
