#pragma once

#include "editor/inspector/add_component.h"
#include "editor/inspector/inspector_sections.h"

namespace pinion::editor {

/// The fields of the selection's primary node.
class InspectorPanel : public EditorPanel {
public:
    explicit InspectorPanel(Editor& editor) : EditorPanel("Inspector", Slot::Right), editor_(editor) {}

    void Draw() override;
    bool Offered() const override { return !editor_.watchingGame; }

private:
    void Refresh(NodeKey key);
    void DrawOrigin(const SceneNode& node);
    bool DrawHeading(const InspectorSection& section);
    void DrawSection(const InspectorSection& section, bool isNode);
    void DrawRow(const InspectorSection& section, const InspectorRow& row);
    void DrawItems(const InspectorSection& section, const InspectorRow& row, const std::string& landmark);
    ValueEdit DroppedNode(const FieldSpec& spec);

    Editor& editor_;
    AddComponentMenu add_{editor_};
    std::vector<InspectorSection> sections_;
    /// By title, for every node.
    std::unordered_set<std::string> folded_;
    /// Narrows the fields, for every node.
    std::string search_;
    uint64_t builds_ = 0;
    NodeKey shown_ = NodeKey::None;
    /// A component was added, and is to be brought into view.
    int framesToScroll_ = 0;
};

} // namespace pinion::editor
