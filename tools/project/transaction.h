#pragma once

#include "core/files.h"
#include "os/files.h"

#include <functional>

namespace pinion::project {

/// Where a transaction keeps its files until all are in place.
inline constexpr std::string_view kStagingFolder = ".pinion-writing";

/// What a command will write, and what it has to say.
struct Plan {
    struct Write {
        std::string path;
        std::string bytes;
    };

    /// Of a file or a whole folder. With no `to`, it is removed.
    struct Move {
        std::string from;
        std::string to;
    };

    bool Empty() const { return writes.empty() && moves.empty(); }
    /// Where a file that is written lies before the moves.
    std::string PathBefore(const std::string& path) const;
    /// Leaves out a file that already has these bytes.
    void Add(const Folder& folder, const std::string& path, std::string bytes);

    /// A file comes after those that it needs.
    std::vector<Write> writes;
    std::vector<std::string> notes;
    /// They come before the writes. A folder that they leave empty is removed.
    std::vector<Move> moves = {};
};

/// Moves and writes several files of a folder, all or none. Every new file, and a copy of every old one, first goes
/// into the staging folder; then a list of them does, which commits; and then they are renamed into place. A failure
/// puts the old ones back. If the process dies after the commit, the next Transaction on the folder finishes the
/// renames.
class Transaction {
public:
    /// Waits for other transactions on the folder, and clears up after one that died. Plan only after this.
    explicit Transaction(Folder folder);

    void Commit(const Plan& plan);

    /// Called before each write and rename, so that a test can fail or die there.
    std::function<void()> beforeWrite = [] {};

private:
    std::string Staged(std::string_view kind, size_t index) const;
    void Stage(const Plan& plan);
    void PutInPlace(std::string_view kind, size_t index, const std::string& path);
    void Rename(const std::string& source, const std::string& target, const std::string& path);
    std::string TargetOf(const Plan::Move& move, size_t index) const;
    void TakeBack(const Plan& plan, size_t moved, size_t written);
    void RemoveEmptyFolders(const std::string& path) const;
    void FinishEarlierMoves();
    void FinishEarlier();
    void ClearStaging() const;

    Folder folder_;
    os::FolderLock lock_;
    std::vector<std::string> madeFolders_;
};

} // namespace pinion::project
