#pragma once

#include "editor/model/scene/view_state.h"
#include "editor/scene_preview.h"
#include "editor/selection.h"
#include "editor/shell/dialog.h"
#include "editor/shell/editor_panel.h"
#include "editor/shell/preferences.h"
#include "world/frame_input.h"

#include <array>
#include <deque>
#include <utility>

namespace pinion {
class Window;
}

namespace pinion::editor {

/// A scene or prefab with a tab of its own, and how the user left it.
struct OpenScene {
    OpenScene(EditedProject& project, std::string_view path) : document(project, path) {}

    SceneDocument document;
    Selection selection;
    /// The nodes that the user has folded or unfolded in the hierarchy.
    std::unordered_map<NodeKey, bool> unfolded;
    NodeMarks marks;
    /// Nothing until the scene view has framed it.
    std::optional<CameraView> camera;
};

/// A file that was asked for as a scene and could not be opened. Its tab shows why.
struct UnreadableScene {
    std::string path;
    Diagnostic problem;
};

/// Whether a revision differs from the one seen last, which it then becomes.
inline bool TakeRevision(uint64_t& seen, uint64_t now) { return std::exchange(seen, now) != now; }

/// A picture of a world, in the scene view or the game's, that was the last widget to be drawn.
struct WorldView {
    World& world;
    /// Takes the world to the window.
    Transform toWindow;
    Bounds box;
    bool hovered = false;
};

struct ConsoleLine {
    std::string text;
    /// Nothing for a plain line.
    std::optional<Severity> severity = {};
    SourcePosition position = {};
};

/// What the panels share: the project, the open scenes, the selection, and ways to reach the user. It draws nothing.
class Editor {
public:
    /// Throws an Error when the folder is no project. The engine and the preferences must outlive it.
    Editor(const Engine& usedEngine, const std::string& folder, Preferences& userPreferences);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// The one in front. Null when none is open.
    OpenScene* Current() const { return current_; }
    SceneDocument* Scene() const { return current_ != nullptr ? &current_->document : nullptr; }
    /// Of the scene in front; an empty one when there is none.
    Selection& Selected() { return current_ != nullptr ? current_->selection : noSelection_; }
    const std::vector<std::unique_ptr<OpenScene>>& Scenes() const { return scenes_; }
    /// Opens a scene or prefab, or brings it to the front. Throws if it cannot. Not while drawing: see Later.
    OpenScene& Open(std::string_view path);
    /// The same, but a file that cannot be opened becomes Unreadable(), which is in front while Current() is null.
    void OpenOrExplain(std::string_view path);
    const std::optional<UnreadableScene>& Unreadable() const { return unreadable_; }
    void CloseUnreadable();
    /// Drops its unsaved work, and does not ask.
    void Close(OpenScene& scene);
    /// The same for any open file. False if nothing closed it.
    bool CloseFile(EditedFile& file);
    /// What Undo, Redo and Save apply to. May be null.
    EditedFile* ActiveFile() const;

    /// Runs it now. An Error is shown to the user, and gives false.
    bool Try(FunctionRef<void()> work);
    /// The same, once this frame is drawn. Commands go here, since they make every pointer into the tree stale.
    void Later(std::function<void()> work) { later_.push_back(std::move(work)); }
    /// The same, after a field that is being typed in has taken its text. Call it before the panels are drawn.
    void AfterTyping(std::function<void()> work);
    bool HasWaitingWork() const { return !later_.empty(); }
    void RunWaitingWork();

    /// In the status bar. A warning or an error also goes to the console.
    void Say(std::string text, std::optional<Severity> severity = {});
    void Log(ConsoleLine line);
    void Log(const Diagnostic& problem) { Log({problem.Format(), problem.severity, problem.position}); }
    /// Selects the node at this place of a scene or prefab, or opens any other file in the user's text editor.
    void GoTo(SourcePosition position);
    void OpenInTextEditor(SourcePosition position);

    template <class T, class... Args> T& AddPanel(Args&&... args) {
        return static_cast<T&>(*panels.emplace_back(std::make_unique<T>(std::forward<Args>(args)...)));
    }
    /// Brings its tab to the front.
    void Show(const EditorPanel& panel) { wanted[static_cast<size_t>(panel.slot)] = &panel; }
    /// The first of this title that is offered.
    void Show(std::string_view title);

    const Engine& engine;
    Preferences& preferences;
    EditedProject project;
    ScenePreview preview;
    ViewState viewState{project.Files().Root()};

    /// Null when the editor is driven without one. Its `input` has no bindings until play gives it some.
    Window* window = nullptr;
    /// What Window::Poll gave for this frame. The mouse is in pixels of the whole window.
    FrameInput input;
    bool playing = false;
    /// The game's tab is in front, so the hierarchy and the inspector are the game's, and commands on nodes are off.
    bool watchingGame = false;
    /// The editor then leaves all keys alone.
    bool gameHasKeyboard = false;

    Dialogs dialogs;
    ConsoleLine status;
    /// The newest are last, and the oldest are dropped.
    std::deque<ConsoleLine> console;
    /// How many have ever been logged.
    uint64_t linesLogged = 0;
    /// Asks the scene view to bring the selection into view.
    bool frameSelection = false;
    /// Asks it to show the game's screen, unless the selection is in view.
    bool frameScreen = false;
    /// Asks the hierarchy to let the user type a name for this node.
    NodeKey renaming = NodeKey::None;

    /// Where files were last imported from.
    std::optional<std::string> importFolder;
    /// Offers a view to a tool such as the tile brush. True when that has taken the left button.
    std::function<bool(const WorldView&)> viewTool = [](const WorldView&) { return false; };

    /// The one that was clicked last.
    EditorPanel* focused = nullptr;
    /// For each slot, a tab to bring to the front.
    std::array<const EditorPanel*, kSlotCount> wanted{};
    std::vector<std::unique_ptr<EditorPanel>> panels;

private:
    std::vector<std::unique_ptr<OpenScene>> scenes_;
    OpenScene* current_ = nullptr;
    std::optional<UnreadableScene> unreadable_;
    Selection noSelection_;
    std::vector<std::function<void()>> later_;
};

} // namespace pinion::editor
