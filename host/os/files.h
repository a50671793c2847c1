#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

// What std::filesystem cannot do, or does too loosely. Paths are UTF-8.
namespace pinion::os {

/// Gives `file_too_large` for more than `limit` bytes.
std::error_code ReadWholeFile(const std::string& path, size_t limit, std::string& bytes);
/// As many bytes from `offset` on as `bytes` holds. It is left shorter if the file ends first.
std::error_code ReadFilePart(const std::string& path, size_t offset, std::string& bytes);

/// The next version of a file, hidden beside it until it is put in its place. It follows no link and makes no folder:
/// see StagedFile.
class Replacement {
public:
    Replacement() = default;
    /// Removes it, unless it has been put in place.
    ~Replacement();
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    /// Call it once. It waits for the disk. A file at `path` passes on its permissions, and its owner if that is
    /// allowed.
    std::error_code Write(const std::string& path, std::string_view bytes);
    std::error_code PutInPlace();

private:
    std::string path_;
    std::string temporary_;
    intptr_t handle_ = -1;
};
/// Removes each Replacement that a killed process left in this folder. It leaves those of live processes. A folder
/// that is missing or read-only is no error.
void RemoveAbandonedWrites(const std::string& folder);

/// `target` must not exist. Unlike std::filesystem::copy_file, it reports a full disk as one.
std::error_code CopyToNewFile(const std::string& source, const std::string& target);
/// Exchanges two files or folders in one step. False where the file system cannot.
bool SwapNames(const std::string& first, const std::string& second);

/// Waits until a file's bytes, or the names in a folder, have reached the disk.
std::error_code SyncToDisk(const std::string& path);
/// Why this process may not write a file or folder that exists, if it may not.
std::error_code ObstacleToWriting(const std::string& path);
/// Whether any process holds the file open for writing. False where that cannot be told.
bool IsOpenForWriting(const std::string& path);

/// Differs whenever a file has been written or replaced. All zero when there is none.
struct FileStamp {
    /// The same under each of a file's names.
    uint64_t identity = 0;
    int64_t size = 0;
    /// In nanoseconds of std::chrono::system_clock.
    int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
};
/// Follows links.
FileStamp StampOf(const std::string& path);

/// The last name in a path as the disk has it, where the system takes other spellings for the same file, as Windows
/// takes other letter cases. Otherwise empty.
std::string SpellingOnDisk(const std::string& path);

/// Keeps out others who ask for the same folder, until it is destroyed or its process ends.
class FolderLock {
public:
    FolderLock() = default;
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Waits for whoever has it. Both refuse a link to a folder, and succeed on a file system that has no locks.
    std::error_code Take(const std::string& folder) { return Lock(folder, true); }
    /// Gives `operation_would_block` if someone has it.
    std::error_code TryToTake(const std::string& folder) { return Lock(folder, false); }
    bool Held() const { return handle_ >= 0; }

private:
    std::error_code Lock(const std::string& folder, bool wait);

    intptr_t handle_ = -1;
};

} // namespace pinion::os
