#pragma once

#include "core/math.h"

#include <string>
#include <vector>

namespace pinion::editor {

class EditedFile;

/// Where in the window a panel lies. Panels that share a slot are tabs, in the order in which they were added.
enum class Slot { Left, LeftBottom, Center, Right, Bottom };
inline constexpr size_t kSlotCount = 5;

/// One part of the editor. An Error that any of these throws between widgets would leave Dear ImGui's stacks
/// unbalanced, so whatever can fail goes inside Editor::Try.
class EditorPanel {
public:
    EditorPanel(std::string name, Slot place) : title(std::move(name)), slot(place) {}
    virtual ~EditorPanel() = default;
    EditorPanel(const EditorPanel&) = delete;
    EditorPanel& operator=(const EditorPanel&) = delete;

    /// In every frame, shown or not, before anything is drawn.
    virtual void Update() {}
    /// Fills the panel's own child window, while its tab is in front.
    virtual void Draw() = 0;
    /// Draws its tab, or several. True when the user brings it to the front.
    virtual bool DrawTabs(bool inFront);
    /// Adds to the middle of the toolbar, shown or not.
    virtual void DrawToolbar() {}
    /// Adds whole menus to the menu bar, shown or not.
    virtual void DrawMenus() {}
    /// Files of the project were saved, made or removed. The editor's own project has reloaded them already.
    virtual void FilesChanged(const std::vector<std::string>& /*paths*/) {}
    /// Files from outside were dropped at this pixel of the window.
    virtual void FilesDropped(const std::vector<std::string>& /*paths*/, Vec2 /*pixel*/) {}
    /// Closes the file, without asking, if it is this panel's. Says whether it was. Not while drawing.
    virtual bool CloseFile(EditedFile& /*file*/) { return false; }
    /// The user is about to leave the project. It may put up a dialog, which stops that.
    virtual void BeforeLeaving() {}
    /// Opens a file of the project, if it is this panel's kind. Not while drawing.
    virtual bool TakesAsset(const std::string& /*path*/) { return false; }
    /// These two add to the Assets panel's menus: that of a file, and that of new files.
    virtual void DrawAssetMenu(const std::string& /*path*/) {}
    virtual void DrawNewFileItems() {}

    /// Whether it has a tab now.
    virtual bool Offered() const { return true; }
    /// Follows the title on the tab, such as a count of problems.
    virtual std::string Badge() const { return {}; }
    /// What Undo, Redo and Save apply to after a click in it. Null for the open scene.
    virtual EditedFile* File() { return nullptr; }
    /// After a click in it, keys such as Delete and F2 are its own, and leave the selected nodes alone.
    virtual bool TakesEditKeys() const { return false; }
    /// While any panel is busy, frames come without input. Otherwise the editor sleeps.
    virtual bool Busy() const { return false; }

    const std::string title;
    const Slot slot;
    /// False for a picture that fills it to the edges, and never scrolls.
    bool padded = true;
    /// Whether its tab was in front in the latest frame.
    bool visible = false;
};

} // namespace pinion::editor
