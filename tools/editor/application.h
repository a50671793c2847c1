#pragma once

#include "editor/launcher/launcher.h"
#include "editor/shell/gui.h"
#include "editor/shell/workbench.h"

namespace pinion::editor {

/// The launcher and the editor, and all that they do in a frame. It needs no window: events go in, and Dear ImGui's
/// draw data comes out.
class Application {
public:
    /// Starts at the launcher. With no `preferencesFile`, nothing is remembered.
    Application(const Engine& engine, std::string preferencesFile);
    /// Saves the preferences. Unless the user has left, unsaved work is kept for recovery.
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Takes a project's folder, or a scene or prefab in one. Throws an Error if it cannot be opened.
    void Open(const std::string& path);
    /// Call it often, with any steady clock. True when a frame is due.
    bool Tend(double seconds);
    void Frame(Vec2 size, float seconds);
    /// Files from outside were dropped at this pixel. Between frames.
    void Drop(const std::vector<std::string>& paths, Vec2 pixel);
    /// Asks about unsaved work first.
    void RequestQuit();
    bool Finished() const { return finished_; }
    std::string Title() const { return workbench_ != nullptr ? workbench_->Title() : "Pinion"; }
    /// Null at the launcher.
    Editor* CurrentEditor() const { return workbench_ != nullptr ? &workbench_->editor : nullptr; }

    Preferences preferences;
    /// The screen's, by which the preferred scale is multiplied.
    float density = 1;
    Gui gui;

private:
    void Remember();

    const Engine& engine_;
    std::string preferencesFile_;
    std::string preferencesProblem_;
    Preferences remembered_;
    std::unique_ptr<Launcher> launcher_;
    std::unique_ptr<Workbench> workbench_;
    int framesToSettle_;
    bool finished_ = false;
};

} // namespace pinion::editor
