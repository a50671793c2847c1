#pragma once

#include <string>
#include <vector>

namespace pinion {

/// The absolute path that this one comes to once every symbolic link in it is followed, whether or not a file is there.
/// Empty if that cannot be told.
std::string FollowLinks(const std::string& path);
/// Whether links take `path` out of the folder `root`, which must itself be a result of FollowLinks.
bool LeadsOutside(const std::string& root, const std::string& path);

struct FolderContents {
    /// By paths from the root, sorted.
    std::vector<std::string> files;
    /// The links that were not followed.
    std::vector<std::string> linksOutside;
    /// Pipes, devices and links to nothing.
    std::vector<std::string> notFiles;
};

/// All but scratch files. A folder that can be reached in several ways is listed once, by its real name if possible.
FolderContents WalkFolder(const std::string& root);

} // namespace pinion
