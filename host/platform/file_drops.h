#pragma once

#include "core/math.h"

#include <memory>
#include <string>
#include <vector>

namespace pinion {

class Window;

struct FileDrop {
    /// Absolute, of files and folders.
    std::vector<std::string> paths;
    /// In the window's pixels.
    Vec2 point;
};

/// Lets files be dropped on a window from a file manager, which SFML does not. Only on the desktop, and only one at a
/// time. The window must outlive it.
class FileDrops {
public:
    explicit FileDrops(Window& window);
    ~FileDrops();
    FileDrops(const FileDrops&) = delete;
    FileDrops& operator=(const FileDrops&) = delete;

    /// After each Window::Poll.
    std::vector<FileDrop> Poll();

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace pinion
