#include "editor/widget_actions.h"

#include "editor/model/scene/widget_presets.h"
#include "editor/scene/hud_widgets.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

void ShowNewWidget(Editor& editor, NodeKey key) {
    editor.Selected().Set({key});
    editor.Show("Scene");
    editor.frameScreen = true;
}

void CreateWidget(Editor& editor, NodeKey parent, const WidgetPreset& preset, std::optional<Vec2> position) {
    const GameScreen screen(editor.preview.GetWorld());
    std::optional<Vec2> pixel;
    if (position && screen.Frame().Contains(*position)) pixel = screen.toWorld.Inverse().Point(*position);
    ShowNewWidget(editor, AddWidget(*editor.Scene(), {parent}, preset, pixel, screen.size));
}

} // namespace

void DrawWidgetItems(Editor& editor, NodeKey parent, std::optional<Vec2> position) {
    if (!SubMenu("Interface")) return;
    for (const WidgetPreset& preset : ListWidgetPresets()) {
        if (MenuEntry(preset.title)) editor.Later([=, &editor] { CreateWidget(editor, parent, preset, position); });
        Tooltip(preset.tip);
    }
    ImGui::Separator();
    if (MenuEntry("Pause Menu"))
        editor.Later([parent, &editor] { ShowNewWidget(editor, AddPauseMenu(*editor.Scene(), {parent})); });
    Tooltip("A pause button and a menu that work at once, with a short script that is yours to change");
    ImGui::EndMenu();
}

} // namespace pinion::editor
