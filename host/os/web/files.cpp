// A page is one process with files of its own, so only what a player needs of files.h is here.
// tools/web/page/storage.js puts the data folder in the browser's storage, where a write is kept or refused at once.
#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>

namespace pinion::os {
namespace {

constexpr std::string_view kTemporaryEnd = ".pinion-tmp";

std::error_code ErrorUnless(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

} // namespace

FileStamp StampOf(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::error_code ReadWholeFile(const std::string& path, size_t limit, std::string& bytes) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return ErrorUnless(false);
    if (static_cast<size_t>(status.st_size) > limit) return std::make_error_code(std::errc::file_too_large);
    bytes.resize(static_cast<size_t>(status.st_size));
    return ReadFilePart(path, 0, bytes);
}

std::error_code ReadFilePart(const std::string& path, size_t offset, std::string& bytes) {
    const int file = open(path.c_str(), O_RDONLY);
    const ssize_t count = file >= 0 ? pread(file, bytes.data(), bytes.size(), static_cast<off_t>(offset)) : -1;
    const std::error_code error = ErrorUnless(count >= 0);
    if (file >= 0) close(file);
    if (!error) bytes.resize(static_cast<size_t>(count));
    return error;
}

Replacement::~Replacement() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

std::error_code Replacement::Write(const std::string& path, std::string_view bytes) {
    path_ = path;
    // A name takes room in the storage too. With this one the longer, a file that was written can be put in place.
    temporary_ = (path + '.' + std::to_string(std::random_device()())).append(kTemporaryEnd);
    const int file = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    handle_ = file;
    return ErrorUnless(file >= 0 && write(file, bytes.data(), bytes.size()) == std::ssize(bytes));
}

std::error_code Replacement::PutInPlace() {
    if (rename(temporary_.c_str(), path_.c_str()) != 0) return ErrorUnless(false);
    temporary_.clear();
    return {};
}

std::error_code CopyToNewFile(const std::string& source, const std::string& target) {
    std::string bytes;
    Replacement copy;
    std::error_code error = ReadWholeFile(source, SIZE_MAX, bytes);
    if (!error) error = copy.Write(target, bytes);
    return error ? error : copy.PutInPlace();
}

// A Replacement lives within one frame, so another tab that plays the same game hardly ever has one.
void RemoveAbandonedWrites(const std::string& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        if (it->path().native().ends_with(kTemporaryEnd)) unlink(it->path().c_str());
    }
}

std::string SpellingOnDisk(const std::string&) { return {}; }

std::error_code SyncToDisk(const std::string&) { return {}; }

std::error_code ObstacleToWriting(const std::string& path) { return ErrorUnless(access(path.c_str(), W_OK) == 0); }

} // namespace pinion::os
