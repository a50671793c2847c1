#pragma once

#include "editor/scene/scene_mouse.h"

#include <tuple>

namespace pinion::editor {

/// The scene view, with a tab for each open scene.
class ScenePanel : public EditorPanel {
public:
    explicit ScenePanel(Editor& editor) : EditorPanel("Scene", Slot::Center), editor_(editor) { padded = false; }

    void Update() override;
    void Draw() override;
    bool DrawTabs(bool inFront) override;

private:
    bool DrawUnreadableTab(const std::string& path, bool inFront);
    void DrawTools();
    void DrawSnapStep();
    void FrameSelection();
    void FrameScreen();
    void ChooseFirstView();
    void Navigate(bool hovered, bool held);
    void DrawHandles(bool hovered);
    void AcceptDrops();
    void RunKeys();
    Vec2 SnappedPointer() const;

    Editor& editor_;
    ScenePicture picture_{editor_};
    SceneMouse mouse_{editor_, picture_};
    SceneCamera camera_;
    SceneTool tool_ = SceneTool::Move;
    Vec2 menuPosition_;
    /// The scene, its revision and that of its marks, as they were last remembered.
    std::tuple<const OpenScene*, uint64_t, uint64_t> marked_;
    bool pressWaiting_ = false;
};

} // namespace pinion::editor
