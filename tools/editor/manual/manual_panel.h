#pragma once

#include "editor/manual/manual_page.h"
#include "editor/shell/closable_panel.h"
#include "editor/widgets/still_picture.h"

#include <map>

namespace pinion::editor {

/// The manual that came with this Pinion, with its links and a search.
class ManualPanel : public ClosablePanel {
public:
    explicit ManualPanel(Editor& editor) : ClosablePanel(editor, "Manual") {}

    /// `address` is from the manual's folder, and may end in `#heading`. Throws an Error if there is no such page.
    void Open(std::string_view address);
    void Draw() override;

private:
    struct Hit {
        std::string address;
        std::string title;
        std::string page;
        int rank = 0;
    };

    void Follow(const std::string& link);
    void Search();
    void DrawText(const ManualText& text, uint32_t color);
    void DrawTable(const ManualBlock& table);
    void DrawBlock(const ManualBlock& block);

    /// The addresses that were opened, with the one on show last.
    std::vector<std::string> visited_;
    std::string page_;
    std::vector<ManualBlock> blocks_;
    std::map<std::string, StillPicture> pictures_;
    std::string anchor_;
    /// Tables take a frame to find their heights.
    int framesToScroll_ = 0;
    std::string search_;
    std::vector<Hit> hits_;
    /// Every section of every page, with its text in lower case. Filled by the first search.
    std::vector<std::pair<Hit, std::string>> sections_;
};

/// Through Editor::Later.
void OpenManual(Editor& editor, std::string address);

} // namespace pinion::editor
