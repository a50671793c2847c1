#include "os/files.h"

#include "os/windows/win32.h"

#include <atomic>
#include <vector>

namespace pinion::os {
namespace {

// A writer lets nobody delete its temporary file, until its process dies. So one that can be deleted is abandoned.
constexpr std::string_view kTemporaryStart = ".pinion-";
constexpr std::string_view kTemporaryEnd = ".tmp";

std::string TemporaryBeside(const std::string& path) {
    static std::atomic<unsigned> count = 0;
    return path.substr(0, path.rfind('/') + 1)
        .append(kTemporaryStart)
        .append(std::to_string(GetCurrentProcessId()) + '-' + std::to_string(GetTickCount64()) + '-')
        .append(std::to_string(count++))
        .append(kTemporaryEnd);
}

// A virus scanner, the search index or a text editor often has a file to itself for a moment.
template <class Attempt> std::error_code WaitingWhileBusy(Attempt attempt) {
    constexpr DWORD kLongestPause = 512;
    for (DWORD pause = 1;; pause *= 2) {
        const std::error_code error = attempt();
        const bool busy = error == std::errc::device_or_resource_busy || error == std::errc::permission_denied;
        if (!busy || pause > kLongestPause) return error;
        Sleep(pause);
    }
}

/// Empty if there is no such file.
std::vector<char> PermissionsOf(const std::string& path) {
    const std::wstring name = SystemPath(path);
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> descriptor(size);
    if (!GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size)) descriptor.clear();
    return descriptor;
}

std::error_code ReadOn(const FileHandle& file, std::string& bytes) {
    size_t size = 0;
    for (DWORD count = 1; size < bytes.size() && count > 0; size += count) {
        const auto wanted = static_cast<DWORD>(std::min<size_t>(bytes.size() - size, MAXLONG));
        if (!::ReadFile(file.Get(), bytes.data() + size, wanted, &count, nullptr)) return LastError();
    }
    bytes.resize(size);
    return {};
}

} // namespace

std::error_code ReadWholeFile(const std::string& path, size_t limit, std::string& bytes) {
    return WaitingWhileBusy([&]() -> std::error_code {
        const FileHandle file(path, GENERIC_READ);
        LARGE_INTEGER whole{};
        if (!file.IsOpen() || !GetFileSizeEx(file.Get(), &whole)) return LastError();
        if (static_cast<size_t>(whole.QuadPart) > limit) return std::make_error_code(std::errc::file_too_large);
        bytes.resize(static_cast<size_t>(whole.QuadPart));
        return ReadOn(file, bytes);
    });
}

std::error_code ReadFilePart(const std::string& path, size_t offset, std::string& bytes) {
    return WaitingWhileBusy([&]() -> std::error_code {
        const FileHandle file(path, GENERIC_READ);
        LARGE_INTEGER start{};
        start.QuadPart = static_cast<LONGLONG>(offset);
        if (!file.IsOpen() || !SetFilePointerEx(file.Get(), start, nullptr, FILE_BEGIN)) return LastError();
        return ReadOn(file, bytes);
    });
}

Replacement::~Replacement() {
    if (handle_ >= 0) CloseHandle(ToHandle(handle_));
    if (!temporary_.empty()) DeleteFileW(SystemPath(temporary_).c_str());
}

std::error_code Replacement::Write(const std::string& path, std::string_view bytes) {
    path_ = path;
    std::vector<char> permissions = PermissionsOf(path);
    SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(), FALSE};
    std::string temporary = TemporaryBeside(path);
    // Writing through makes the rename wait for the disk too, since a folder cannot be synced.
    FileHandle file(temporary, GENERIC_WRITE | DELETE, FILE_SHARE_READ, CREATE_NEW, FILE_FLAG_WRITE_THROUGH, &security);
    if (!file.IsOpen()) return LastError();
    temporary_ = std::move(temporary);
    if (!WriteAll(file.Get(), bytes) || !FlushFileBuffers(file.Get())) return LastError();
    handle_ = file.Release();
    return {};
}

std::error_code Replacement::PutInPlace() {
    const std::wstring name = SystemPath(path_);
    std::vector<char> request(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    auto* rename = reinterpret_cast<FILE_RENAME_INFO*>(request.data());
    rename->ReplaceIfExists = TRUE;
    rename->FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    name.copy(rename->FileName, name.size());
    const std::error_code error = WaitingWhileBusy([&] {
        const auto size = static_cast<DWORD>(request.size());
        return SetFileInformationByHandle(ToHandle(handle_), FileRenameInfo, rename, size) ? std::error_code()
                                                                                           : LastError();
    });
    if (error) return error;
    temporary_.clear();
    FlushFileBuffers(ToHandle(handle_));
    CloseHandle(ToHandle(std::exchange(handle_, -1)));
    return {};
}

void RemoveAbandonedWrites(const std::string& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        const std::string name = it->path().filename().string();
        if (name.starts_with(kTemporaryStart) && name.ends_with(kTemporaryEnd))
            DeleteFileW(SystemPath(it->path().string()).c_str());
    }
}

std::error_code CopyToNewFile(const std::string& source, const std::string& target) {
    const std::wstring from = SystemPath(source);
    const std::wstring to = SystemPath(target);
    return CopyFileW(from.c_str(), to.c_str(), TRUE) ? std::error_code() : LastError();
}

bool SwapNames(const std::string& /*first*/, const std::string& /*second*/) { return false; }

// The disk's own journal keeps the names in a folder.
std::error_code SyncToDisk(const std::string& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) return {};
    return WaitingWhileBusy([&] {
        const FileHandle file(path, GENERIC_WRITE);
        return file.IsOpen() && FlushFileBuffers(file.Get()) ? std::error_code() : LastError();
    });
}

std::error_code ObstacleToWriting(const std::string& path) {
    const FileHandle file(path, FILE_WRITE_DATA);
    return file.IsOpen() || GetLastError() == ERROR_SHARING_VIOLATION ? std::error_code() : LastError();
}

bool IsOpenForWriting(const std::string& path) {
    const FileHandle file(path, FILE_READ_DATA, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING, 0);
    return !file.IsOpen() && GetLastError() == ERROR_SHARING_VIOLATION;
}

FileStamp StampOf(const std::string& path) {
    const FileHandle file(path, FILE_READ_ATTRIBUTES);
    FILE_BASIC_INFO times{};
    if (!file.IsOpen() || !GetFileInformationByHandleEx(file.Get(), FileBasicInfo, &times, sizeof times)) return {};
    LARGE_INTEGER size{};
    GetFileSizeEx(file.Get(), &size);
    // Windows counts tenths of microseconds since 1601. A FAT disk keeps only the time of the last write.
    constexpr int64_t kTicksUntil1970 = 116'444'736'000'000'000;
    const int64_t ticks = times.ChangeTime.QuadPart != 0 ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart;
    return {IdentityOf(file.Get()), size.QuadPart,
            std::clamp<int64_t>(ticks - kTicksUntil1970, 0, INT64_MAX / 100) * 100};
}

std::string SpellingOnDisk(const std::string& path) {
    WIN32_FIND_DATAW found{};
    HANDLE search =
        FindFirstFileExW(SystemPath(path).c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) return {};
    FindClose(search);
    return PortablePath(found.cFileName);
}

FolderLock::~FolderLock() {
    if (Held()) CloseHandle(ToHandle(handle_));
}

// A folder that is open cannot be renamed, so the lock is a name in the system, which lasts as long as its handle.
std::error_code FolderLock::Lock(const std::string& folder, bool wait) {
    std::error_code error;
    if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder, error)))
        return error ? error : std::make_error_code(std::errc::not_a_directory);
    const std::wstring name = L"Global\\pinion-folder-" + std::to_wstring(StampOf(folder).identity);
    for (constexpr DWORD kPause = 10;; Sleep(kPause)) {
        HANDLE lock = CreateMutexW(nullptr, FALSE, name.c_str());
        // Another user's may not even be opened.
        const bool taken = GetLastError() == (lock != nullptr ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED);
        if (!taken && lock == nullptr) return LastError();
        if (!taken) {
            handle_ = reinterpret_cast<intptr_t>(lock);
            return {};
        }
        if (lock != nullptr) CloseHandle(lock);
        if (!wait) return std::make_error_code(std::errc::operation_would_block);
    }
}

} // namespace pinion::os
