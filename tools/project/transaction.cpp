#include "project/transaction.h"

#include "core/diagnostics.h"
#include "core/links.h"
#include "os/signals.h"
#include "project/path_moves.h"

#include <filesystem>

namespace pinion::project {
namespace {

namespace fs = std::filesystem;

bool IsThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

} // namespace

void Plan::Add(const Folder& folder, const std::string& path, std::string bytes) {
    if (!folder.Exists(path) || folder.Read(path) != bytes) writes.push_back({path, std::move(bytes)});
}

std::string Plan::PathBefore(const std::string& path) const {
    for (const Move& move : moves) {
        if (!move.to.empty() && IsAtOrUnder(path, move.to)) return move.from + path.substr(move.to.size());
    }
    return path;
}

Transaction::Transaction(Folder folder) : folder_(std::move(folder)) {
    if (const std::error_code error = lock_.Take(folder_.Root()))
        Fail("cannot open '{}': {}", folder_.Root(), error.message());
    FinishEarlier();
}

std::string Transaction::Staged(std::string_view kind, size_t index) const {
    return folder_.FullPath(fmt::format("{}/{}{}", kStagingFolder, kind, index));
}

void Transaction::ClearStaging() const {
    std::error_code ignored;
    fs::remove(Staged("list", 0), ignored);
    fs::remove_all(folder_.FullPath(kStagingFolder), ignored);
}

void Transaction::Stage(const Plan& plan) {
    std::string list;
    const auto stage = [&](const std::string& staged, const std::string& path, std::string_view bytes) {
        beforeWrite();
        try {
            WriteFileAtomically(staged, bytes);
        } catch (const Error& error) {
            const std::string_view message = error.what();
            Fail("cannot write '{}'{}", path, message.substr(message.rfind(':')));
        }
        std::error_code error;
        const fs::file_status old = fs::status(folder_.FullPath(plan.PathBefore(path)), error);
        if (!error) fs::permissions(staged, old.permissions(), error);
    };
    for (size_t i = 0; i < plan.writes.size(); i++) {
        const auto& [path, bytes] = plan.writes[i];
        if (const std::string before = plan.PathBefore(path); IsThere(folder_.FullPath(before))) {
            if (const std::error_code error = os::ObstacleToWriting(folder_.FullPath(before)))
                Fail("cannot write '{}': {}", before, error.message());
            stage(Staged("old", i), path, folder_.Read(before));
        }
        stage(Staged("new", i), path, bytes);
        list.append(path).push_back('\0');
    }
    std::string moves;
    for (const auto& [from, to] : plan.moves) {
        if (!to.empty() && IsThere(folder_.FullPath(to))) Fail("there is already a '{}'", to);
        moves.append(from).append(1, '\0').append(to).append(1, '\0');
    }
    if (!moves.empty()) WriteFileAtomically(Staged("moves", 0), moves);
    beforeWrite();
    WriteFileAtomically(Staged("list", 0), list);
}

void Transaction::PutInPlace(std::string_view kind, size_t index, const std::string& path) {
    // Through a link, the file that it points to is replaced and the link stays.
    Rename(Staged(kind, index), FollowLinks(folder_.FullPath(path)), path);
}

std::string Transaction::TargetOf(const Plan::Move& move, size_t index) const {
    return move.to.empty() ? Staged("removed", index) : folder_.FullPath(move.to);
}

void Transaction::RemoveEmptyFolders(const std::string& path) const {
    std::error_code ignored;
    for (std::string above = FolderPart(path); !above.empty(); above = FolderPart(above)) {
        const std::string full = folder_.FullPath(above);
        if (fs::is_symlink(full, ignored) || !fs::remove(full, ignored)) return;
    }
}

void Transaction::Rename(const std::string& source, const std::string& target, const std::string& path) {
    std::error_code error;
    fs::path parent;
    for (const fs::path& part : fs::path(target).parent_path()) {
        parent /= part;
        if (!error && !IsThere(parent) && fs::create_directory(parent, error)) madeFolders_.push_back(parent.string());
    }
    if (!error) fs::rename(source, target, error);
    if (error) Fail("cannot write '{}': {}", path, error.message());
}

// It only renames and removes, so it works on a full disk. Latest first, so that no file outlasts one that it needs.
void Transaction::TakeBack(const Plan& plan, size_t moved, size_t written) {
    std::error_code ignored;
    while (written-- > 0) {
        const std::string& path = plan.writes[written].path;
        if (IsThere(Staged("old", written))) {
            PutInPlace("old", written, path);
        } else {
            fs::remove(folder_.FullPath(path), ignored);
        }
    }
    while (moved-- > 0) {
        const Plan::Move& move = plan.moves[moved];
        Rename(TargetOf(move, moved), folder_.FullPath(move.from), move.from);
    }
    for (; !madeFolders_.empty(); madeFolders_.pop_back()) fs::remove(madeFolders_.back(), ignored);
}

void Transaction::Commit(const Plan& plan) {
    if (plan.Empty()) return;
    const os::HeldSignals held;
    size_t moved = 0;
    size_t done = 0;
    try {
        Stage(plan);
        for (; moved < plan.moves.size(); moved++) {
            const Plan::Move& move = plan.moves[moved];
            beforeWrite();
            Rename(folder_.FullPath(move.from), TargetOf(move, moved), move.to.empty() ? move.from : move.to);
        }
        for (; done < plan.writes.size(); done++) {
            beforeWrite();
            PutInPlace("new", done, plan.writes[done].path);
        }
    } catch (const Error& error) {
        std::error_code ignored;
        fs::remove(Staged("list", 0), ignored);
        TakeBack(plan, moved, done);
        ClearStaging();
        Fail("{}; no file was changed", error.what());
    }
    // The renames must reach the disk before their list leaves it.
    for (const Plan::Write& write : plan.writes)
        os::SyncToDisk(fs::path(FollowLinks(folder_.FullPath(write.path))).parent_path().string());
    for (const auto& [from, to] : plan.moves) {
        for (const std::string& path : {from, to}) os::SyncToDisk(folder_.FullPath(FolderPart(path)));
    }
    ClearStaging();
    for (const Plan::Move& move : plan.moves) RemoveEmptyFolders(move.from);
}

void Transaction::FinishEarlierMoves() {
    const std::string list = ReadFile(Staged("moves", 0));
    for (size_t start = 0, index = 0; start < list.size(); index++) {
        Plan::Move move{list.c_str() + start, {}};
        start += move.from.size() + 1;
        move.to = list.c_str() + std::min(start, list.size());
        start += move.to.size() + 1;
        if (!IsThere(folder_.FullPath(move.from)) || IsThere(TargetOf(move, index))) continue;
        Rename(folder_.FullPath(move.from), TargetOf(move, index), move.from);
        RemoveEmptyFolders(move.from);
    }
}

void Transaction::FinishEarlier() {
    if (IsThere(Staged("list", 0)) && IsThere(Staged("moves", 0))) FinishEarlierMoves();
    const std::string list = IsThere(Staged("list", 0)) ? ReadFile(Staged("list", 0)) : "";
    size_t index = 0;
    for (size_t start = 0; start < list.size(); index++) {
        const std::string path(list.c_str() + start);
        start += path.size() + 1;
        // A file that the author has edited since is left as it is.
        const bool untouched = IsThere(Staged("old", index))
                                   ? folder_.Exists(path) && folder_.Read(path) == ReadFile(Staged("old", index))
                                   : !folder_.Exists(path);
        if (untouched && IsThere(Staged("new", index))) PutInPlace("new", index, path);
    }
    madeFolders_.clear();
    ClearStaging();
}

} // namespace pinion::project
