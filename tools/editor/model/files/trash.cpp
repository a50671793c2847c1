#include "editor/model/files/trash.h"

#include "core/diagnostics.h"
#include "core/links.h"
#include "project/path_moves.h"

#include <algorithm>
#include <chrono>
#include <filesystem>

namespace pinion::editor {

bool IsInTrash(std::string_view path) { return project::IsAtOrUnder(path, kTrashFolder); }

void PrepareTrash(const Folder& files) {
    const std::string ignore = project::PathIn(kTrashFolder, ".gitignore");
    if (!files.Exists(ignore)) WriteFileAtomically(files.FullPath(ignore), "*\n");
}

std::string NewTrashShelf(const Folder& files) {
    // The time orders them, and keeps apart those that an undo step has yet to fill.
    static int64_t latest = 0;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    latest = std::max<int64_t>(latest + 1, std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
    while (project::IsFolderOf(files, fmt::format("{}/{}", kTrashFolder, latest))) latest++;
    return fmt::format("{}/{}", kTrashFolder, latest);
}

std::vector<TrashedFile> ListTrash(const Folder& files) {
    std::vector<TrashedFile> trashed;
    if (!project::IsFolderOf(files, kTrashFolder)) return trashed;
    for (const std::string& place : WalkFolder(files.FullPath(kTrashFolder)).files)
        trashed.push_back({project::PathIn(kTrashFolder, place), place.substr(place.find('/') + 1)});
    std::ranges::stable_sort(trashed, std::greater(), [](const TrashedFile& file) {
        return file.place.substr(0, file.place.size() - file.path.size());
    });
    return trashed;
}

void EmptyTrash(const Folder& files) {
    std::error_code error;
    std::filesystem::remove_all(files.FullPath(kTrashFolder), error);
    if (error) Fail("cannot empty the trash: {}", error.message());
}

} // namespace pinion::editor
