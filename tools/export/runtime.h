#pragma once

#include "core/files.h"
#include "export/contents.h"

namespace pinion::shipping {

struct SharedLibrary {
    /// As programs ask for it, such as `libz.so.1`.
    std::string name;
    std::filesystem::path file;
};

/// Holds the player, `play`, and the licences of what is built into the player.
std::filesystem::path ExportKit();
/// All that the player loads on this machine as it starts.
std::vector<SharedLibrary> PlayerLibraries();
/// `play`, and everything under `runtime/`.
Contents RuntimeFiles(const Folder& project, const std::vector<SharedLibrary>& libraries);

} // namespace pinion::shipping
