#pragma once

#include <filesystem>
#include <string>

namespace pinion {

/// For `--scene`. A scene is named from the project's root, but a shell completes it from the current folder.
inline std::string ScenePath(const std::string& folder, const std::string& scene) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (scene.empty() || (fs::path(scene).is_relative() && fs::exists(fs::path(folder) / scene, error)) ||
        !fs::exists(scene, error))
        return scene;
    return fs::relative(scene, folder, error).string();
}

} // namespace pinion
