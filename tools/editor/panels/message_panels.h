#pragma once

#include "editor/editor.h"

namespace pinion::editor {

/// What `pinion check` finds, as the project is edited.
class ProblemsPanel : public EditorPanel {
public:
    explicit ProblemsPanel(Editor& editor);

    void Draw() override;
    std::string Badge() const override;

private:
    Editor& editor_;
};

/// What scripts print, and what the editor has had to say.
class ConsolePanel : public EditorPanel {
public:
    explicit ConsolePanel(Editor& editor) : EditorPanel("Console", Slot::Bottom), editor_(editor) {}

    void Draw() override;

private:
    /// One line of the screen.
    struct Row {
        size_t entry;
        size_t begin;
        size_t size;
    };

    void ListRows();

    Editor& editor_;
    std::string search_;
    std::vector<Row> rows_;
    uint64_t listedLines_ = 0;
    size_t listedSize_ = 0;
};

} // namespace pinion::editor
