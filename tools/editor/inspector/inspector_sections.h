#pragma once

#include "editor/editor.h"
#include "editor/model/scene/signal_commands.h"
#include "editor/widgets/field_widget.h"

namespace pinion::editor {

struct InspectorRow {
    FieldSpec spec;
    FieldOrigin origin = FieldOrigin::Default;
    std::string text = {};
    bool isList = false;
    std::vector<std::string> items = {};
    /// Why the game refuses it, or nothing.
    std::string problem = {};
    /// It stands for the Uniform component of this name, which may not be there yet.
    bool isUniform = false;
};

struct InspectorSection {
    /// The component's name, or a script's class.
    std::string title;
    std::string doc = {};
    /// Null for an element that is no component.
    const Description* type = nullptr;
    int component = kNodeItself;
    bool inherited = false;
    /// Where a script's class is declared.
    SourcePosition source = {};
    std::vector<InspectorRow> rows = {};
    std::vector<NodeSignal> signals = {};
};

/// The project's files that a field of this kind could name.
std::vector<std::string> FilesOfKind(const Folder& files, AssetKind kind);

/// All that the inspector shows of a node, from descriptions, exports and shaders.
std::vector<InspectorSection> ListSections(Editor& editor, NodeKey node);

} // namespace pinion::editor
