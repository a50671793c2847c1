#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace pinion::editor {

struct DialogButton {
    const char* label;
    /// If it throws an Error, the dialog stays and shows that.
    std::function<void()> action = {};
};

struct Dialog {
    const char* title;
    std::string text = {};
    /// What goes under the text, if anything. It gives true to press the first button.
    std::function<bool()> body = {};
    /// Enter presses the first, and Escape one that has no action.
    std::vector<DialogButton> buttons = {};
    /// In heights of the font.
    float width = 30;
    /// When this gives true, the question no longer arises, and the dialog goes away unanswered.
    std::function<bool()> outdated = {};
};

/// Questions that block the window, one at a time. They are drawn last, so their actions may run commands.
class Dialogs {
public:
    void Ask(Dialog dialog) { waiting_.push_back(std::move(dialog)); }
    /// Asks for one line. What follows `initial`'s last slash, up to a dot, starts selected.
    void AskForText(const char* title, std::string prompt, std::string initial, const char* button,
                    std::function<void(const std::string&)> accept);
    bool Showing() const { return !waiting_.empty(); }
    void Draw();

private:
    const DialogButton* DrawButtons(const Dialog& dialog);

    std::deque<Dialog> waiting_;
    std::string problem_;
};

} // namespace pinion::editor
