#pragma once

#include "explore/coverage.h"

#include <filesystem>

namespace pinion::editor {

/// What `pinion explore` last saw of a project. It follows the file, which a run may replace at any time.
class ExploredOverlay {
public:
    /// Null if that run never came to the scene. Good until the next call.
    const explore::SceneCoverage* Find(const std::string& projectRoot, std::string_view scene);
    /// Rises when the file has been read again.
    uint64_t Revision() const { return revision_; }

private:
    std::vector<explore::SceneCoverage> scenes_;
    std::filesystem::file_time_type written_;
    uint64_t revision_ = 0;
};

} // namespace pinion::editor
