#pragma once

#include "editor/animation/animator_panel.h"
#include "editor/shell/closable_panel.h"

namespace pinion::editor {

/// Cuts a picture into frames by eye, and gives those that are picked to a node or a controller.
class SheetPanel : public ClosablePanel {
public:
    explicit SheetPanel(AnimatorPanel& animator) : ClosablePanel(animator.editor, "Sheet"), animator_(animator) {}

    /// For the selected node. With no picture, it takes the node's. Not while drawing.
    void Open(const std::string& picture);
    /// For a state of a controller, or with no name for a new one.
    void OpenState(const ControllerDocument& controller, const std::string& state);

    void Draw() override;
    bool Busy() const override { return visible && cut_.cells.size() > 1; }
    bool TakesEditKeys() const override { return true; }
    void DrawAssetMenu(const std::string& path) override;

private:
    // sheet_panel.cpp
    void ChoosePicture(const std::string& picture);
    int Columns() const;
    int Rows() const;
    int CellAt(Vec2 point) const;
    void TakeMouse();
    void DrawSheet();
    void DrawPreview();
    void DrawFields();

    // sheet_results.cpp
    const SceneNode* SelectedNode() const;
    /// That of the Animator which the selected node's frames go to. May be empty.
    std::string ControllerOfSelection() const;
    std::string NextStateName();
    NodeKey NodeToAnimate();
    SheetCut CutFor(NodeKey node) const;
    void AddAsState();
    void SaveAsClip(const std::string& path);
    void DrawResults();

    AnimatorPanel& animator_;
    SheetCut cut_;
    Vec2 pictureSize_;
    std::string name_;
    /// The controller that it was opened from, until another node is selected.
    const ControllerDocument* controller_ = nullptr;
    uint64_t selection_ = 0;

    Canvas sheet_;
    Canvas preview_;
    double seconds_ = 0;
    /// Where a drag began, and the frames that it adds to.
    std::optional<int> pickedFrom_;
    std::vector<int> kept_;
};

} // namespace pinion::editor
