#include "editor/panels/project_panels.h"

#include "editor/panels/assets_panel.h"
#include "editor/panels/message_panels.h"

namespace pinion::editor {

void AddProjectPanels(Editor& editor) {
    editor.AddPanel<ProblemsPanel>(editor);
    editor.AddPanel<ConsolePanel>(editor);
    ClipPanel& clips = editor.AddPanel<ClipPanel>(editor);
    editor.AddPanel<AssetsPanel>(editor, clips, editor.AddPanel<AssetPreview>(editor));
}

} // namespace pinion::editor
