#include "editor/launcher/project_picture.h"

#include "editor/editor.h"
#include "editor/model/files/state_folder.h"
#include "view/view.h"

namespace pinion::editor {

std::string ProjectPictureFile(const std::string& folder) { return StatePathOf("pictures", folder) + ".png"; }

void KeepProjectPicture(Editor& editor) {
    constexpr float kLongestSide = 256;
    if (editor.Scene() == nullptr || editor.Scene()->IsPrefab()) return;
    try {
        // One of its own, in which nothing is hidden or posed.
        ScenePreview preview(editor.project);
        preview.Follow(editor.Scene());
        const WorldSettings& settings = preview.GetWorld().settings;
        const Vec2 screen = FitViewport(settings.window, settings.resolution).size;
        Viewport viewport{{}, screen, kLongestSide / std::max(screen.x, screen.y), {}};
        viewport.window = viewport.PixelsAt(viewport.scale);
        DrawList list;
        BuildDrawList(preview.GetWorld(), viewport, list, &preview.GetRenderer());
        SavePng(preview.GetRenderer().CaptureInSoftware(list), ProjectPictureFile(editor.project.Files().Root()));
    } catch (const Error&) {
        return;
    }
}

} // namespace pinion::editor
