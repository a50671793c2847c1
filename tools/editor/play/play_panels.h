#pragma once

namespace pinion::editor {

class Editor;
class PlayControls;

/// The play buttons and menu, and the panels that have tabs while a game plays.
PlayControls& AddPlayPanels(Editor& editor);

void AddLiveHierarchy(PlayControls& play);
void AddLiveInspector(PlayControls& play);
void AddTimelinePanel(PlayControls& play);
void AddProfilerPanel(PlayControls& play);
void AddEventPanel(PlayControls& play);
void AddTunedPanel(PlayControls& play);

/// Asks what is to become of the tuned fields of a game that has stopped.
void OfferToKeepTuned(PlayControls& play);

} // namespace pinion::editor
