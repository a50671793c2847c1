#pragma once

#include "anim/clip.h"
#include "content/aseprite/sprite_sheet.h"
#include "content/library.h"

namespace pinion {

struct SheetTag {
    Name name;
    /// The frames in the order of play, with its direction and repeats spelled out.
    std::vector<int> cells;
    bool loop = true;
};

/// An Aseprite file, or the JSON of a sheet that Aseprite exported, as clips play it.
struct Sheet {
    /// An empty name gives `all`, which has every frame. Throws an Error with the nearest name.
    const SheetTag& Tag(std::string_view name) const;
    /// Adds the tracks that play a tag on a SpriteRenderer from `start`, and gives the time at which it ends.
    /// They show all layers, unless one of those that were exported apart is named.
    Ticks AddTracks(const Registry& registry, const SheetTag& tag, const TrackTarget& target, Ticks start, Clip& clip,
                    std::string_view layer = {}) const;

    Name file;
    std::shared_ptr<const aseprite::SpriteSheet> source;
    /// Where each frame is in `texture`, with all its layers.
    Name texture;
    std::vector<aseprite::Piece> cells;
    /// As in FrameLayout.
    std::vector<Vec2> pivots;
    /// The file's own, then `all`.
    std::vector<SheetTag> tags;
};

Sheet ReadSheetFile(AssetLoad& load);

} // namespace pinion
