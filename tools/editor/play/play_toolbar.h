#pragma once

namespace pinion::editor {

class PlayControls;

void DrawPlayToolbar(PlayControls& play);
void DrawPlayMenu(PlayControls& play);

} // namespace pinion::editor
