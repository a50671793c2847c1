#pragma once

#include "editor/shell/dialog.h"
#include "editor/shell/preferences.h"
#include "editor/widgets/still_picture.h"

#include <map>

namespace pinion::editor {

/// The first screen: recent projects, a new one, the examples and the guide.
class Launcher {
public:
    /// `open` takes a project's folder, and throws an Error if it cannot.
    Launcher(Preferences& preferences, std::function<void(const std::string&)> open);
    void Draw();

    /// Shown at the bottom.
    std::string problem;

private:
    struct Example {
        /// As MakeProject takes it.
        std::string name;
        std::string folder;
        std::string title;
        std::string summary;
        std::string picture;
    };

    const StillPicture& PictureAt(const std::string& file) { return pictures_.try_emplace(file, file).first->second; }
    void DrawRecent();
    void DrawExamples();
    void AskForNewProject(const Example* example);
    void AskForProjectToOpen();
    std::string UsualFolder() const;

    Preferences& preferences_;
    std::function<void(const std::string&)> open_;
    std::vector<Example> examples_;
    std::map<std::string, StillPicture> pictures_;
    Dialogs dialogs_;
};

} // namespace pinion::editor
