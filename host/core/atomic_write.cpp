#include "core/diagnostics.h"
#include "core/file_descriptor.h"
#include "core/files.h"
#include "core/held_signals.h"
#include "core/links.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

namespace pinion {
namespace {

namespace fs = std::filesystem;

bool WriteAndSync(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return fsync(file) == 0;
}

// Innermost first.
std::vector<fs::path> MissingFoldersAbove(const fs::path& file) {
    std::vector<fs::path> missing;
    for (fs::path folder = file.parent_path(); folder.has_relative_path() && access(folder.c_str(), F_OK) != 0;
         folder = folder.parent_path()) {
        missing.push_back(folder);
    }
    return missing;
}

// Gives 0 or an errno. Only root may give a file away, so its owner is kept where that can be done.
int ReplaceByNewFile(const fs::path& target, std::string_view bytes, const struct stat* old) {
    const fs::path temporary = target.parent_path() / fmt::format(".pinion-{}.tmp", gettid());
    unlink(temporary.c_str());
    const mode_t mode = old != nullptr ? old->st_mode & 0777U : 0666;
    const FileDescriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (file.Number() < 0) return errno;
    if (old != nullptr) {
        [[maybe_unused]] const bool sameGroup =
            fchown(file.Number(), old->st_uid, old->st_gid) == 0 || fchown(file.Number(), geteuid(), old->st_gid) == 0;
        fchmod(file.Number(), mode);
    }
    if (WriteAndSync(file.Number(), bytes) && rename(temporary.c_str(), target.c_str()) == 0) return 0;
    const int cause = errno;
    unlink(temporary.c_str());
    return cause;
}

} // namespace

void WriteFileAtomically(const std::string& path, std::string_view bytes) {
    // Through a link, the file that it points to is replaced and the link stays.
    const fs::path target = FollowLinks(path);
    struct stat old {};
    const bool exists = lstat(target.c_str(), &old) == 0;
    if (target.empty() || path.ends_with('/') || (exists && !S_ISREG(old.st_mode)))
        Fail("cannot write '{}': it is not a file", path);
    // A rename would replace a read-only file as readily as any other.
    if (exists && access(target.c_str(), W_OK) != 0) Fail("cannot write '{}': {}", path, std::strerror(errno));

    const HeldSignals held;
    const std::vector<fs::path> newFolders = MissingFoldersAbove(target);
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (const int cause = error ? error.value() : ReplaceByNewFile(target, bytes, exists ? &old : nullptr)) {
        for (const fs::path& folder : newFolders) rmdir(folder.c_str());
        Fail("cannot write '{}': {}", path, std::strerror(cause));
    }
    SyncFolder(target.parent_path().string());
    for (const fs::path& folder : newFolders) SyncFolder(folder.parent_path().string());
}

} // namespace pinion
