#pragma once

#include "core/name.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace pinion::debug {

/// Between a project's names for its files and a client's paths, which may lead through symbolic links.
class SourcePaths {
public:
    void SetRoot(const std::filesystem::path& root);
    const std::filesystem::path& Root() const { return root_; }
    /// What the project might call this file, the likeliest first.
    std::vector<Name> NamesOf(const std::string& path) const;
    /// From now on PathOf spells it so, and the client does not open one file twice.
    void Remember(Name file, const std::string& path) { spellings_[std::string(file.View())] = path; }
    std::string PathOf(Name file) const;

private:
    std::filesystem::path root_;
    std::map<std::string, std::string, std::less<>> spellings_;
};

/// The folder with project.xml that is this path or lies above it. Empty when there is none.
std::filesystem::path ProjectAround(const std::filesystem::path& path);
/// Anything but a `file:` URI is a path already.
std::string PathOfUri(const std::string& uri);
std::string UriOfPath(const std::string& path);

} // namespace pinion::debug
