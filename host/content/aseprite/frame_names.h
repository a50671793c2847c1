#pragma once

#include "content/aseprite/sprite_sheet.h"

#include <span>

// An exported sheet's tags count the sprite's frames, but its list of items need not: Ignore Empty leaves some out,
// Split Layers and Split Tags repeat them, and Split Grid cuts them up. Only the items' names say which is which.
namespace pinion::aseprite {

struct ItemPlace {
    int frame = 0;
    /// In ItemPlaces::layers.
    size_t layer = 0;
};

struct ItemPlaces {
    /// One for each name.
    std::vector<ItemPlace> items;
    /// In the order of their first items. Unless the layers were split, there is one, with no name.
    std::vector<std::string> layers{""};
    /// False when the names say nothing, and each item is the frame after the one before.
    bool numbered = false;
};

/// `layers` are the names of the image layers, if the sheet lists them. Drops the tags that were not exported, and
/// makes those that only the names have. Throws an Error if the names leave it in doubt.
ItemPlaces PlaceItems(std::span<const std::string_view> names, std::span<const std::string_view> layers,
                      std::vector<Tag>& tags);

} // namespace pinion::aseprite
