#include "editor/scene/explored_overlay.h"

#include "core/files.h"

#include <algorithm>
#include <utility>

namespace pinion::editor {

const explore::SceneCoverage* ExploredOverlay::Find(const std::string& projectRoot, std::string_view scene) {
    const std::string path = explore::CoveragePath(projectRoot);
    std::error_code missing;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path, missing);
    if (std::exchange(written_, written) != written) {
        revision_++;
        scenes_.clear();
        try {
            if (!missing) scenes_ = explore::ReadCoverage(ReadFile(path));
        } catch (const Error&) {
            // There is then nothing to show, as before the first run.
        }
    }
    const auto found = std::ranges::find(scenes_, scene, &explore::SceneCoverage::scene);
    return found != scenes_.end() ? &*found : nullptr;
}

} // namespace pinion::editor
