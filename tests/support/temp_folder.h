#pragma once

#include <string>
#include <string_view>

namespace pinion::test {

/// An empty folder that is removed with everything in it.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::string& Path() const { return path_; }
    std::string Path(std::string_view file) const { return path_ + '/' + std::string(file); }
    /// In place, making folders as needed.
    void Write(std::string_view file, std::string_view bytes) const;
    std::string Read(std::string_view file) const;
    /// Copies what a folder of the repository holds, such as `samples/platformer`.
    void CopyFrom(std::string_view repositoryFolder) const;

private:
    std::string path_;
};

} // namespace pinion::test
