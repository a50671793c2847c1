#include "os/files.h"

#include "os/linux/descriptor.h"

#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>

namespace pinion::os {
namespace {

// A writer locks its temporary file, and the kernel drops a lock when its process dies. So one that is not locked is
// abandoned, whatever has become of its process's number.
constexpr std::string_view kTemporaryStart = ".pinion-";
constexpr std::string_view kTemporaryEnd = ".tmp";

// No name is used twice, so whoever removes an abandoned file cannot hit a newer one.
std::string TemporaryBeside(const std::string& path) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    return path.substr(0, path.rfind('/') + 1)
        .append(kTemporaryStart)
        .append(std::to_string(gettid()) + '-' + std::to_string(now))
        .append(kTemporaryEnd);
}

int LockDescriptor(const Descriptor& file, int operation) {
    while (flock(file.Number(), operation) != 0) {
        if (errno != EINTR) return errno;
    }
    return 0;
}

bool WriteAndSync(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file.Number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return fsync(file.Number()) == 0;
}

// Only root may give a file away, so the owner is kept where that can be done.
void CopyOwnerAndMode(const struct stat& old, const Descriptor& file) {
    [[maybe_unused]] const bool sameGroup =
        fchown(file.Number(), old.st_uid, old.st_gid) == 0 || fchown(file.Number(), geteuid(), old.st_gid) == 0;
    fchmod(file.Number(), old.st_mode & 0777U);
}

std::error_code ReadFrom(const Descriptor& file, size_t offset, std::string& bytes) {
    size_t size = 0;
    while (size < bytes.size()) {
        const ssize_t count =
            pread(file.Number(), bytes.data() + size, bytes.size() - size, static_cast<off_t>(offset + size));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return LastError();
        if (count > 0) size += static_cast<size_t>(count);
    }
    bytes.resize(size);
    return {};
}

} // namespace

std::error_code ReadWholeFile(const std::string& path, size_t limit, std::string& bytes) {
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status {};
    if (!file.IsOpen() || fstat(file.Number(), &status) != 0) return LastError();
    if (static_cast<size_t>(status.st_size) > limit) return std::make_error_code(std::errc::file_too_large);
    bytes.resize(static_cast<size_t>(status.st_size));
    return ReadFrom(file, 0, bytes);
}

std::error_code ReadFilePart(const std::string& path, size_t offset, std::string& bytes) {
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    return file.IsOpen() ? ReadFrom(file, offset, bytes) : LastError();
}

Replacement::~Replacement() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::error_code Replacement::Write(const std::string& path, std::string_view bytes) {
    path_ = path;
    struct stat old {};
    const bool replacing = lstat(path.c_str(), &old) == 0;
    constexpr int kMostAttempts = 100;
    for (int attempt = 0; attempt < kMostAttempts; attempt++) {
        std::string temporary = TemporaryBeside(path);
        Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, replacing ? old.st_mode & 0777U : 0666);
        if (!file.IsOpen()) return LastError();
        LockDescriptor(file, LOCK_EX);
        // Until it was locked it looked abandoned, and may have been removed.
        if (access(temporary.c_str(), F_OK) != 0) continue;
        temporary_ = std::move(temporary);
        if (replacing) CopyOwnerAndMode(old, file);
        if (!WriteAndSync(file, bytes)) return LastError();
        handle_ = file.Release();
        return {};
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

std::error_code Replacement::PutInPlace() {
    if (rename(temporary_.c_str(), path_.c_str()) != 0) return LastError();
    temporary_.clear();
    return {};
}

void RemoveAbandonedWrites(const std::string& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        const std::string name = it->path().filename().string();
        std::error_code ignored;
        if (!name.starts_with(kTemporaryStart) || !name.ends_with(kTemporaryEnd) || !it->is_regular_file(ignored))
            continue;
        const Descriptor file(it->path().string(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        if (file.IsOpen() && LockDescriptor(file, LOCK_SH | LOCK_NB) == 0) unlink(it->path().c_str());
    }
}

std::error_code CopyToNewFile(const std::string& source, const std::string& target) {
    const Descriptor from(source, O_RDONLY);
    if (!from.IsOpen()) return LastError();
    const Descriptor to(target, O_WRONLY | O_CREAT | O_EXCL, 0644);
    if (!to.IsOpen()) return LastError();
    constexpr size_t kBytesAtOnce = size_t{16} << 20U;
    while (const ssize_t count = sendfile(to.Number(), from.Number(), nullptr, kBytesAtOnce)) {
        if (count < 0 && errno != EINTR) return LastError();
    }
    return {};
}

bool SwapNames(const std::string& first, const std::string& second) {
    return renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0;
}

std::error_code SyncToDisk(const std::string& path) {
    const Descriptor file(path, O_RDONLY);
    return file.IsOpen() && fsync(file.Number()) == 0 ? std::error_code() : LastError();
}

std::error_code ObstacleToWriting(const std::string& path) {
    return access(path.c_str(), W_OK) == 0 ? std::error_code() : LastError();
}

// The kernel grants a read lease only on a file that nobody is writing. Closing the file gives it back.
bool IsOpenForWriting(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return false;
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    // A writer who comes meanwhile is announced by a signal. The usual one would end the process; this one is ignored.
    return file.IsOpen() && fcntl(file.Number(), F_SETSIG, SIGURG) == 0 &&
           fcntl(file.Number(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

FileStamp StampOf(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::string SpellingOnDisk(const std::string& /*path*/) { return {}; }

FolderLock::~FolderLock() {
    if (Held()) close(static_cast<int>(handle_));
}

std::error_code FolderLock::Lock(const std::string& folder, bool wait) {
    Descriptor opened(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (!opened.IsOpen()) return LastError();
    if (LockDescriptor(opened, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == EWOULDBLOCK) return LastError();
    handle_ = opened.Release();
    return {};
}

} // namespace pinion::os
