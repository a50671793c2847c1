#pragma once

#include "content/asset_cache.h"
#include "content/tiled/prefab_classes.h"
#include "project/path_moves.h"

namespace pinion::project {

/// What the texts in one file must become, so that they name the same files after a move. Each gives nothing for a text
/// that can stay.
class ReferenceRules {
public:
    using Mended = std::optional<std::string>;

    ReferenceRules(Library& library, const PathMoves& moves, const std::string& file);

    /// A path from the project's root, the start of one that a script completes, or text with pictures in its markup.
    Mended Text(std::string_view text) const;
    Mended Markup(std::string_view text) const;
    /// A file, a folder or a pattern.
    Mended Pattern(std::string_view text) const;
    /// Several of those, parted by spaces or commas. Throws an Error if the list cannot hold a new name.
    Mended List(std::string_view text) const;
    /// In another program's file, where paths start at the file's own folder. The likelier start is tried first.
    Mended Foreign(std::string_view text, bool likelyBeside) const;
    /// The class of a map's object, which stands for a prefab by its path or its name.
    Mended Class(std::string_view text);
    /// The name of a level of the Tiled world at `source`, which is that of its map's file.
    Mended Level(std::string_view source, std::string_view text) const;

private:
    Mended FromRoot(std::string_view text) const;

    const PathMoves& moves_;
    std::string file_;
    /// The file from whose folder relative paths start.
    std::string base_;
    AssetEntry entry_;
    AssetLoad load_;
    PrefabClasses classes_{load_};
};

} // namespace pinion::project
