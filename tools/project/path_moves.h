#pragma once

#include "project/transaction.h"

#include <optional>
#include <set>

namespace pinion::project {

using Moves = std::vector<Plan::Move>;

/// Where the files of a project will be after some of them, or whole folders, have moved.
class PathMoves {
public:
    /// Before anything has moved.
    PathMoves(const Folder& folder, Moves moves);

    /// These take normalised paths, as they are before the moves.
    bool IsFile(const std::string& path) const { return files_.contains(path); }
    /// Nothing for one that stays. It need not exist, and may be a folder or a pattern.
    std::optional<std::string> Moved(std::string_view path) const;
    std::string After(std::string_view path) const { return Moved(path).value_or(std::string(path)); }

    const std::set<std::string>& Files() const { return files_; }
    const Moves& List() const { return moves_; }

private:
    std::set<std::string> files_;
    Moves moves_;
};

/// The moves that take these back.
Moves Reversed(Moves moves);
/// Whether the path is this file or folder, or lies under it.
bool IsAtOrUnder(std::string_view path, std::string_view place);
bool IsFolderOf(const Folder& folder, std::string_view path);
/// `art/hero.png` has the folder `art`, the name `hero.png`, the stem `hero` and the extension `png`, in lower case.
std::string FolderPart(std::string_view path);
std::string NamePart(std::string_view path);
std::string StemPart(std::string_view path);
std::string ExtensionPart(std::string_view path);
/// The folder may be the root, which is empty.
std::string PathIn(std::string_view folder, std::string_view name);

} // namespace pinion::project
