#pragma once

#include "sim/saves/player_files.h"

namespace pinion::online {

/// Of the saved games that a host gives its guests, all together. See also net::kLargestPackedSaves.
inline constexpr size_t kMostSharedSlots = 1000;
inline constexpr size_t kLargestSharedSaves = size_t{8} << 20U;

/// Every slot in the save folder, as it is sent. Empty if there is none. Throws an Error above a limit.
std::string PackSaves(const PlayerFiles& files);
/// Puts them in files that have no folder. Throws an Error for anything that PackSaves cannot give.
void UnpackSaves(std::string_view packed, PlayerFiles& files);

} // namespace pinion::online
