#include "editor/panel_list.h"

#include "editor/animation/animator_panel.h"
#include "editor/hierarchy/hierarchy_panel.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/manual/manual_panel.h"
#include "editor/panels/project_panels.h"
#include "editor/play/play_panels.h"
#include "editor/scene/scene_panel.h"
#include "editor/settings/settings_panel.h"
#include "editor/tiles/tiles_panel.h"

namespace pinion::editor {

void AddAllPanels(Editor& editor) {
    editor.AddPanel<HierarchyPanel>(editor);
    editor.AddPanel<ScenePanel>(editor);
    editor.AddPanel<InspectorPanel>(editor);
    AddProjectPanels(editor);
    TilesPanel::Add(editor);
    AnimatorPanel::Add(editor, AddPlayPanels(editor));
    editor.AddPanel<SettingsPanel>(editor);
    editor.AddPanel<ManualPanel>(editor);
}

} // namespace pinion::editor
