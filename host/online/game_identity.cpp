#include "online/game_identity.h"

#include "content/media_kind.h"
#include "core/hasher.h"
#include "core/text.h"

#include <filesystem>

namespace pinion::online {
namespace {

constexpr std::string_view kTextsOfAGame =
    "as xml json tmx tsx tx tmj tsj tj world tiled-project ldtk ldtkl po frag vert glsl";

// Nothing for a file that no game reads. Line ends differ between checkouts, and change nothing.
std::optional<std::string> ContentsForIdentity(const Folder& files, const std::string& path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    try {
        if (HasWord(kTextsOfAGame, extension)) return files.ReadText(path);
        if (MediaKindOf(path) != AssetKind::None) return files.Read(path);
        return std::nullopt;
    } catch (const Error&) {
        return "";
    }
}

} // namespace

net::Identity IdentityOf(const OpenProject& project, const std::string& saveFolder) {
    const Folder& files = project.library.Files();
    net::Identity identity{HashText(project.project.id.empty() ? project.project.name : project.project.id),
                           PINION_VERSION};
    for (const std::string& path : files.List()) {
        std::error_code ignored;
        const std::filesystem::path folder = std::filesystem::path(files.FullPath(path)).parent_path();
        const bool isSave =
            path.find('/') != std::string::npos && std::filesystem::equivalent(folder, saveFolder, ignored);
        if (script::IsTestFile(path) || isSave) continue;
        if (const std::optional<std::string> contents = ContentsForIdentity(files, path)) {
            Hasher hasher;
            hasher.Add(std::string_view(path));
            hasher.Add(std::string_view(*contents));
            identity.files.push_back({path, hasher.Result()});
        }
    }
    return identity;
}

} // namespace pinion::online
