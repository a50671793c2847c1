#pragma once

#include "editor/editor.h"

namespace pinion::editor {

/// Places the panels in their slots, with tabs, and with splitters whose places are kept in the preferences.
class SlotLayout {
public:
    explicit SlotLayout(Editor& editor) : editor_(editor) {}

    /// Fills this part of the current window.
    void Draw(const Bounds& area);

private:
    bool HasPanels(Slot slot) const;
    EditorPanel* ChooseFront(Slot slot);
    void DrawSlot(Slot slot, const Bounds& box);

    Editor& editor_;
    std::array<EditorPanel*, kSlotCount> front_{};
};

enum class TabClick { None, Choose, Close };
/// One tab of a slot, for EditorPanel::DrawTabs. `name` is its id, and its landmark after "Tab ".
TabClick PanelTab(std::string_view name, std::string_view text, bool inFront, bool closable = false);

} // namespace pinion::editor
