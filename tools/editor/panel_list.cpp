#include "editor/panel_list.h"

namespace pinion::editor {

void AddAllPanels(Editor& /*editor*/) {}

} // namespace pinion::editor
