#pragma once

#include "anim/clip.h"
#include "content/library.h"

namespace pinion {

/// In pixels.
struct SheetCell {
    Vec2 position;
    Vec2 size;
    /// The frame before it was trimmed, and where what is left of it lies.
    Vec2 fullSize;
    Vec2 offset;
    Ticks duration = 0;
};

struct SheetTag {
    Name name;
    /// The cells in the order of play, with its direction and repeats spelled out.
    std::vector<int> cells;
    bool loop = true;
};

/// The JSON that Aseprite exports with a sprite sheet, in its hash or its array form.
struct Sheet {
    /// An empty name gives `all`, which has every cell. Throws an Error with the nearest name.
    const SheetTag& Tag(std::string_view name) const;
    /// Adds the tracks that play a tag on a SpriteRenderer from `start`, and gives the time at which it ends.
    Ticks AddTracks(const Registry& registry, const SheetTag& tag, const TrackTarget& target, Ticks start,
                    Clip& clip) const;

    Name file;
    Name texture;
    std::vector<SheetCell> cells;
    /// The file's own, then `all`.
    std::vector<SheetTag> tags;
};

Sheet ReadSheetFile(AssetLoad& load);

} // namespace pinion
