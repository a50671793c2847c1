#include "sim/saves/save_folder.h"

#include "core/text.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/paths.h"

#include <filesystem>
#include <random>

namespace pinion {
namespace {

constexpr size_t kRandomDigitsOfId = 16;

std::string RandomDigits() {
    std::random_device source;
    return fmt::format("{:08x}{:08x}", source(), source());
}

// MakeProjectId gives these to new games, which have no earlier players.
bool IsMadeId(std::string_view id) {
    return id.size() > kRandomDigitsOfId &&
           id.find_last_not_of("0123456789abcdef") == id.size() - kRandomDigitsOfId - 1;
}

// std::filesystem::copy would add the streams and their locale to the web's engine.
std::error_code CopySaveFolder(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::create_directory(to, error);
    if (error) return error;
    for (std::filesystem::directory_iterator it(from, error), end; !error && it != end; it.increment(error)) {
        const std::filesystem::path target = to / it->path().filename();
        error = it->is_directory(error) ? CopySaveFolder(it->path(), target)
                                        : os::CopyToNewFile(it->path().string(), target.string());
        if (error) break;
    }
    return error;
}

} // namespace

std::string_view SaveFolderName(const Project& project) { return project.id.empty() ? project.name : project.id; }

std::string DefaultSaveFolder(std::string_view name) {
    std::string safe(name);
    std::ranges::replace_if(
        safe, [](char c) { return c == '/' || c == '\\' || c == ':' || static_cast<unsigned char>(c) < ' '; }, '_');
    if (safe.empty() || safe[0] == '.') safe.insert(0, "_");
    return fmt::format("{}/pinion/{}", os::DataFolder(), os::StorableName(safe));
}

std::string OpenSaveFolder(const Project& project) {
    namespace fs = std::filesystem;
    std::string folder = DefaultSaveFolder(SaveFolderName(project));
    std::error_code error;
    if (project.savesFrom.value_or("").empty() || fs::exists(folder, error)) return folder;
    std::string former = DefaultSaveFolder(project.savesFrom.value_or(""));
    if (!fs::is_directory(former, error)) return folder;

    // A copy, since another game may share the old folder. It takes its name only once it is whole.
    const fs::path copy = fs::path(folder).replace_filename(".copying-" + RandomDigits());
    error = CopySaveFolder(former, copy);
    if (!error) fs::rename(copy, folder, error);
    fs::remove_all(copy, error);
    // With no room for the copy, the player goes on in the old folder, and the next run tries again.
    return fs::exists(folder, error) ? folder : former;
}

std::string MakeProjectId(std::string_view projectName) {
    constexpr size_t kLongestStem = 40;
    std::string stem;
    for (const char c : ToLower(projectName.substr(0, kLongestStem))) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            stem += c;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.empty()) stem = "game";
    return fmt::format("{}{}{}", stem, stem.back() == '-' ? "" : "-", RandomDigits());
}

void WarnOfSavesLeftBehind(const Project& project, Diagnostics& diagnostics) {
    if (project.id.empty() || project.id == project.name || project.savesFrom || IsMadeId(project.id)) return;
    const std::string former = DefaultSaveFolder(project.name);
    if (std::error_code error; std::filesystem::is_empty(former, error) || error) return;
    diagnostics.Warning(
        {Name(kProjectFile), 1, 1},
        fmt::format(R"(with its Id, this game does not see the saved games in {}; add SavesFrom="{}" if they are its )"
                    R"(own, so that players keep theirs, or SavesFrom="" if they are another game's)",
                    former, project.name));
}

} // namespace pinion
