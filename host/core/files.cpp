#include "core/files.h"

#include "core/diagnostics.h"
#include "core/encoding.h"
#include "core/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <set>

namespace pinion {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    int Number() const { return number_; }

private:
    int number_;
};

std::string ReadNamedFile(const std::string& path, std::string_view shownAs) {
    // Without O_NONBLOCK, opening a named pipe would hang.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (file.Number() < 0 || fstat(file.Number(), &status) != 0) {
        Fail("cannot read '{}': {}", shownAs, std::strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) Fail("cannot read '{}': it is not a file", shownAs);
    if (static_cast<size_t>(status.st_size) > kMaxFileSize) {
        Fail("cannot read '{}': it is larger than the limit of {} MB", shownAs, kMaxFileSize >> 20U);
    }
    std::string bytes(static_cast<size_t>(status.st_size), '\0');
    size_t size = 0;
    while (size < bytes.size()) {
        const ssize_t count = read(file.Number(), bytes.data() + size, bytes.size() - size);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) Fail("cannot read '{}': {}", shownAs, std::strerror(errno));
        if (count > 0) size += static_cast<size_t>(count);
    }
    bytes.resize(size);
    return bytes;
}

bool WriteAndSync(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return fsync(file) == 0;
}

bool IsAbsolutePath(std::string_view path) {
    if (path.find(':') == 1) path.remove_prefix(2);
    return path.starts_with('/') || path.starts_with('\\');
}

// `visited` keeps a link to an enclosing folder from looping. Links to folders wait in `linked`, so that a
// folder that can be reached both ways is listed by its real name.
void ListInto(const fs::path& folder, const std::string& prefix, std::set<fs::path>& visited,
              std::vector<std::string>& linked, std::vector<std::string>& paths) {
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second) return;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) entries.insert(*it);
    for (const fs::directory_entry& entry : entries) {
        const std::string name = entry.path().filename().string();
        if (IsScratchFile(name)) continue;
        if (entry.is_directory(error) && entry.is_symlink(error)) {
            linked.push_back(prefix + name + '/');
        } else if (entry.is_directory(error)) {
            ListInto(entry.path(), prefix + name + '/', visited, linked, paths);
        } else if (entry.is_regular_file(error)) {
            paths.push_back(prefix + name);
        }
    }
}

} // namespace

std::string ReadFile(const std::string& path) { return ReadNamedFile(path, path); }

void WriteFileAtomically(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    // Through a link, the file that it points to is replaced and the link stays.
    fs::path target = fs::weakly_canonical(fs::absolute(path), ignored);
    if (target.empty()) target = fs::absolute(path);
    fs::create_directories(target.parent_path(), ignored);
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) Fail("cannot write '{}': it is not a file", path);

    const fs::path temporary = target.parent_path() / fmt::format(".{}.{}.tmp", target.filename().string(), getpid());
    const Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (file.Number() >= 0 && exists) fchmod(file.Number(), old.st_mode & 0777U);
    if (file.Number() < 0 || !WriteAndSync(file.Number(), bytes) || rename(temporary.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(temporary.c_str());
        Fail("cannot write '{}': {}", path, std::strerror(cause));
    }
    const Descriptor folder(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.Number() >= 0) fsync(folder.Number());
}

void NormalizePathInto(std::string_view path, std::string& normal) {
    std::string_view rest = Trim(path);
    if (rest.find('\0') != std::string_view::npos) Fail("a path cannot hold a NUL character");
    if (IsAbsolutePath(rest)) Fail("'{}' is an absolute path; write it from the project's root", path);
    normal.clear();
    while (!rest.empty()) {
        const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (part == "..") {
            if (normal.empty()) Fail("'{}' is outside the project's folder", path);
            const size_t slash = normal.rfind('/');
            normal.resize(slash == std::string::npos ? 0 : slash);
        } else if (!part.empty() && part != ".") {
            normal.append(normal.empty() ? "" : "/").append(part);
        }
    }
}

std::string NormalizePath(std::string_view path) {
    std::string normal;
    NormalizePathInto(path, normal);
    return normal;
}

std::string PathBeside(std::string_view file, std::string_view path) {
    path = Trim(path);
    const size_t slash = file.rfind('/');
    if (IsAbsolutePath(path) || slash == std::string_view::npos) return NormalizePath(path);
    return NormalizePath(std::string(file.substr(0, slash + 1)).append(path));
}

bool IsScratchFile(std::string_view path) {
    if (path.starts_with('.') || path.find("/.") != std::string_view::npos) return true;
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.starts_with('#') || name.starts_with('~') || name.ends_with('~') || name.ends_with(".swp") ||
           name.ends_with(".tmp") || name.ends_with(".bak");
}

Folder::Folder(const std::string& root) {
    std::error_code error;
    root_ = fs::canonical(root.empty() ? "." : root, error).string();
    if (error || !fs::is_directory(root_, error)) Fail("'{}' is not a folder", root);
}

std::string Folder::FullPath(std::string_view path) const { return root_ + '/' + NormalizePath(path); }

bool Folder::Exists(std::string_view path) const {
    std::error_code error;
    return fs::is_regular_file(FullPath(path), error);
}

std::string Folder::Read(std::string_view path) const { return ReadNamedFile(FullPath(path), path); }

std::string Folder::ReadText(std::string_view path) const {
    return NormalizeLineEnds(DecodeText(Read(path), Name(path)).text);
}

std::vector<std::string> Folder::List(std::string_view extension) const {
    std::set<fs::path> visited;
    std::vector<std::string> paths;
    std::vector<std::string> folders = {""};
    for (size_t i = 0; i < folders.size(); i++) {
        const std::string prefix = folders[i];
        ListInto(root_ + '/' + prefix, prefix, visited, folders, paths);
    }
    std::erase_if(paths, [&](std::string_view path) {
        return path.size() < extension.size() ||
               !EqualsIgnoreCase(path.substr(path.size() - extension.size()), extension);
    });
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace pinion
