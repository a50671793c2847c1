#pragma once

#include <unistd.h>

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

} // namespace pinion
