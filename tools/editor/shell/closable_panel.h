#pragma once

#include "editor/shell/layout.h"

namespace pinion::editor {

/// A panel that has a tab beside the scenes from when a menu opens it until the user closes it.
class ClosablePanel : public EditorPanel {
public:
    ClosablePanel(Editor& editor, std::string name) : EditorPanel(std::move(name), Slot::Center), editor_(editor) {}

    bool Offered() const override { return open_; }
    bool TakesEditKeys() const override { return true; }
    bool DrawTabs(bool inFront) override {
        const TabClick click = PanelTab(title, title, inFront, true);
        if (click == TabClick::Close) open_ = false;
        return click == TabClick::Choose;
    }

protected:
    void Reveal() {
        open_ = true;
        editor_.Show(*this);
        editor_.focused = this;
    }

    Editor& editor_;

private:
    bool open_ = false;
};

} // namespace pinion::editor
