#pragma once

#include <string>
#include <string_view>
#include <vector>

// Failures throw an Error that names the file and the cause.
namespace pinion {

inline constexpr size_t kMaxFileSize = size_t{256} << 20U;

std::string ReadFile(const std::string& path);
/// Whatever stops the write, the file is afterwards either the old one or the new one. Makes missing folders.
void WriteFileAtomically(const std::string& path, std::string_view bytes);

/// Forward slashes, and no `.` or `..`. Refuses a path that is absolute or leads out of the folder.
std::string NormalizePath(std::string_view path);
/// The same, reusing the memory of `normal`, which `path` must not view.
void NormalizePathInto(std::string_view path, std::string& normal);
/// Resolves a path written inside `file` against that file's folder, as Tiled and Aseprite mean it.
std::string PathBeside(std::string_view file, std::string_view path);
/// Hidden files, and the lock, swap and backup files of editors.
bool IsScratchFile(std::string_view path);

/// A project's files, by paths from its root. No path reaches outside it.
class Folder {
public:
    explicit Folder(const std::string& root);

    const std::string& Root() const { return root_; }
    std::string FullPath(std::string_view path) const;
    bool Exists(std::string_view path) const;
    std::string Read(std::string_view path) const;
    /// The file as UTF-8 with `\n` line ends, however it was saved.
    std::string ReadText(std::string_view path) const;
    /// Every file with this extension (in any letter case; all files when empty), sorted. Skips scratch files.
    std::vector<std::string> List(std::string_view extension = {}) const;

private:
    std::string root_;
};

} // namespace pinion
