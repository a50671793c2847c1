#pragma once

#include "editor/hierarchy/hierarchy_rows.h"

namespace pinion::editor {

/// Inside a drag and drop target: the node that was dropped from the hierarchy, if one was.
std::optional<NodeKey> AcceptNodePayload(bool outlined = true);

/// The scene's tree. Only the rows in view are drawn.
class HierarchyPanel : public EditorPanel {
public:
    explicit HierarchyPanel(Editor& editor) : EditorPanel("Hierarchy", Slot::Left), editor_(editor) {}

    void Draw() override;
    bool Offered() const override { return !editor_.watchingGame; }

private:
    void Refresh(OpenScene& scene);
    void NoteProblems(const OpenScene& scene);
    size_t RowOf(const OpenScene& scene, NodeKey key) const;
    void DrawRow(OpenScene& scene, size_t index);
    void PaintRow(OpenScene& scene, const HierarchyRow& row, const Bounds& box, float textLeft) const;
    void DrawNameField(const SceneNode& node, const Bounds& box);
    void Choose(OpenScene& scene, size_t index);
    void AcceptNodes(Place place);
    void DrawRestOfList(OpenScene& scene);
    void RunKeys(OpenScene& scene);
    void Fold(OpenScene& scene, NodeKey key, bool unfolded);

    Editor& editor_;
    std::string search_;
    std::vector<HierarchyRow> rows_;
    /// The worst problem of each node that has any.
    std::unordered_map<NodeKey, Diagnostic> faults_;
    std::vector<Diagnostic> problems_;
    uint64_t builds_ = 0;
    uint64_t selectionRevision_ = 0;
    bool stale_ = true;
    /// Where a range that is chosen with Shift begins.
    NodeKey anchor_ = NodeKey::None;
    NodeKey renamed_ = NodeKey::None;
    std::string newName_;
    int renamingFrames_ = 0;
};

} // namespace pinion::editor
