#pragma once

#include "explore/catalogue.h"
#include "explore/stage.h"

// Which nodes the player steers.
namespace pinion::explore {

inline constexpr size_t kMostPlayers = 4;

/// Those that a ControlSource gives to the player; or else those tagged Player; or else those that a probe has found.
void FindPlayers(Stage& stage, Catalogue& catalogue, std::vector<NodeId>& players);
/// Of the first of them.
std::optional<Vec2> PlayerPosition(Stage& stage, Catalogue& catalogue);

/// Plays a few steps with each action and with none, and notes the nodes that are the first to move otherwise. It
/// leaves the stage as it was.
void ProbeForPlayers(Stage& stage, Catalogue& catalogue);

/// Whether it shows a menu or a HUD.
bool IsInterface(const World& world, NodeId node);

} // namespace pinion::explore
