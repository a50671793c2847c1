#pragma once

#include <string>
#include <vector>

namespace pinion::editor {

/// A path that can be typed, over a list of the folders in it.
class FolderChooser {
public:
    explicit FolderChooser(const std::string& folder) { Enter(folder); }

    /// True when the user clicks a folder that is a project, which is then Chosen().
    bool Draw(float height, bool choosesProjects);
    /// With `~` spelled out. It need not exist.
    std::string Chosen() const;

private:
    struct Entry {
        std::string name;
        bool isProject = false;
    };
    void Enter(const std::string& folder);
    void List();

    std::string typed_;
    std::vector<Entry> entries_;
};

std::string HomeFolder();
/// With `~` for the home folder.
std::string ShortFolder(const std::string& folder);

} // namespace pinion::editor
