#pragma once

#include "editor/shell/gui.h"
#include "platform/window.h"

#include <map>

namespace sf {
class Cursor;
}

namespace pinion::editor {

/// Joins a Gui to a window: events, the clipboard and the pointer's shape one way, and pictures the other.
class GuiWindow {
public:
    GuiWindow(Gui& gui, Vec2 size);
    ~GuiWindow();
    GuiWindow(const GuiWindow&) = delete;
    GuiWindow& operator=(const GuiWindow&) = delete;

    /// Hands the Gui what has happened, and gives the same as a game would see it.
    FrameInput Poll() { return window_.Poll(); }
    /// Shows the Gui's latest frame.
    void Present(const std::string& title);
    Vec2 Size() const { return window_.GetViewport().window; }
    Window& Native() { return window_; }

private:
    void Forward(const sf::Event& event);
    void ShowPointer(int shape);

    Gui& gui_;
    Window window_;
    std::map<int, std::unique_ptr<sf::Cursor>> pointers_;
    int pointer_ = 0;
    std::string clipboard_;
};

} // namespace pinion::editor
