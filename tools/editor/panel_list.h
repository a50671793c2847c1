#pragma once

namespace pinion::editor {

class Editor;

/// Every panel that the editor has, in the order of their tabs.
void AddAllPanels(Editor& editor);

} // namespace pinion::editor
