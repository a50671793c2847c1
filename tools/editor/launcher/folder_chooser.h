#pragma once

#include <set>
#include <string>
#include <vector>

namespace pinion::editor {

/// A path that can be typed, over a list of the folders in it.
class FolderChooser {
public:
    /// With files listed too, a click picks one.
    explicit FolderChooser(const std::string& folder, bool listsFiles = false) : listsFiles_(listsFiles) {
        Enter(folder);
    }

    /// True when the user clicks a folder that is a project, which is then Chosen().
    bool Draw(float height, bool choosesProjects);
    /// With `~` spelled out. It need not exist.
    std::string Chosen() const;
    /// Every file that is listed.
    void PickAll();

    /// The full paths of files, from any of the folders that have been shown.
    std::set<std::string> picked;

private:
    struct Entry {
        std::string name;
        bool isProject = false;
        bool isFile = false;
    };
    void Enter(const std::string& folder);
    void List();

    bool listsFiles_;
    std::string typed_;
    std::vector<Entry> entries_;
};

std::string HomeFolder();
/// With `~` for the home folder.
std::string ShortFolder(const std::string& folder);

} // namespace pinion::editor
