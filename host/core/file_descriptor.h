#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <string>

namespace pinion {

/// Closes an open file. A negative number is a file that did not open.
class FileDescriptor {
public:
    explicit FileDescriptor(int number) : number_(number) {}
    ~FileDescriptor() {
        if (number_ >= 0) close(number_);
    }
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;

    int Number() const { return number_; }

private:
    int number_;
};

/// Waits until the names in the folder have reached the disk.
inline void SyncFolder(const std::string& path) {
    const FileDescriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.Number() >= 0) fsync(folder.Number());
}

} // namespace pinion
