#pragma once

#include "editor/animation/state_graph.h"
#include "editor/panels/clip_panel.h"
#include "editor/play/play_controls.h"

namespace pinion {
struct Animator;
}

namespace pinion::editor {

class SheetPanel;

/// The graph of a controller: the one that was opened last, or that of the selected node.
class AnimatorPanel : public EditorPanel {
public:
    /// Adds the Controller and Sheet panels too. The Clip panel must be there.
    static void Add(Editor& editor, PlayControls& play);
    AnimatorPanel(Editor& usedEditor, PlayControls& play, ClipPanel& clips);

    /// Throws if it cannot. Not while drawing.
    ControllerDocument& Open(std::string_view path);
    /// Opens what a state plays in the Clip panel, or the Sheet panel when it has nothing yet.
    void EditClip(const std::string& state);
    void PickFrames(const std::string& state);

    void Update() override;
    void Draw() override;
    EditedFile* File() override { return Shown(); }
    std::string Badge() const override;
    bool TakesAsset(const std::string& path) override;
    bool CloseFile(EditedFile& file) override { return documents.Close(file); }
    void DrawNewFileItems() override;

    /// May be null.
    ControllerDocument* Shown() const { return documents.Find(shown_); }
    /// A parameter's value in the Animator that is lit up, while there is one.
    std::optional<float> LiveValue(std::string_view parameter) const;

    Editor& editor;
    OpenDocuments<ControllerDocument> documents;
    StateGraph graph{documents};

private:
    void Choose(ControllerDocument& controller);
    void FollowSelection();
    const Animator* FindLiveAnimator() const;
    void FollowGame();
    void AskForController();
    void DrawBar(const ControllerDocument& controller);

    PlayControls& play_;
    ClipPanel& clips_;
    SheetPanel* sheets_ = nullptr;
    const EditorPanel* details_ = nullptr;
    const ControllerDocument* shown_ = nullptr;
    std::tuple<const SceneDocument*, uint64_t, NodeId> followed_;
    std::optional<LiveState> live_;
    std::string liveNode_;
};

/// The fields of what is selected in the graph, and the controller's parameters.
EditorPanel& AddControllerPanel(AnimatorPanel& animator);

} // namespace pinion::editor
