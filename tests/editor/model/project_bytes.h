#pragma once

#include "core/files.h"

#include <map>

namespace pinion::editor {

/// Every file that is not hidden, with its bytes.
inline std::map<std::string, std::string> ProjectBytes(const Folder& files) {
    std::map<std::string, std::string> bytes;
    for (const std::string& path : files.List()) bytes[path] = files.Read(path);
    return bytes;
}

} // namespace pinion::editor
