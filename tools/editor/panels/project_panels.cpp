#include "editor/panels/project_panels.h"

#include "editor/panels/assets_panel.h"
#include "editor/panels/message_panels.h"

namespace pinion::editor {

void AddProjectPanels(Editor& editor) {
    editor.AddPanel<ProblemsPanel>(editor);
    editor.AddPanel<ConsolePanel>(editor);
    editor.AddPanel<AssetsPanel>(editor, editor.AddPanel<ClipPanel>(editor));
}

} // namespace pinion::editor
