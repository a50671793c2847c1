#include "project/path_moves.h"

#include "core/diagnostics.h"
#include "core/text.h"

#include <algorithm>
#include <filesystem>

namespace pinion::project {

PathMoves::PathMoves(const Folder& folder, Moves moves) : moves_(std::move(moves)) {
    for (std::string& path : folder.List()) files_.insert(std::move(path));
}

std::optional<std::string> PathMoves::Moved(std::string_view path) const {
    for (const Plan::Move& move : moves_) {
        if (IsAtOrUnder(path, move.from)) return move.to + std::string(path.substr(move.from.size()));
    }
    return {};
}

Moves Reversed(Moves moves) {
    std::ranges::reverse(moves);
    for (Plan::Move& move : moves) std::swap(move.from, move.to);
    return moves;
}

bool IsAtOrUnder(std::string_view path, std::string_view place) {
    return path.starts_with(place) && (path.size() == place.size() || path[place.size()] == '/');
}

bool IsFolderOf(const Folder& folder, std::string_view path) {
    std::error_code ignored;
    return std::filesystem::is_directory(folder.FullPath(path), ignored);
}

std::string FolderPart(std::string_view path) {
    const size_t slash = path.rfind('/');
    return std::string(slash == std::string_view::npos ? "" : path.substr(0, slash));
}

std::string NamePart(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

std::string StemPart(std::string_view path) {
    const std::string name = NamePart(path);
    return name.substr(0, name.rfind('.'));
}

std::string ExtensionPart(std::string_view path) {
    const std::string name = NamePart(path);
    const size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : ToLower(name.substr(dot + 1));
}

std::string PathIn(std::string_view folder, std::string_view name) {
    return folder.empty() ? std::string(name) : fmt::format("{}/{}", folder, name);
}

} // namespace pinion::project
