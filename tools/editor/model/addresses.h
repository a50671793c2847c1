#pragma once

#include "editor/model/field_commands.h"

// How a command line names nodes and components. Letter case counts only where it tells two apart.
// Those that find something throw an Error with the nearest name.
namespace pinion::editor {

/// `/Player/Sword`. Where siblings share a name, or have none, `Coin[0]` is the first.
std::string AddressOf(const SceneTree& tree, const SceneNode& node);
/// The last part of the address of each of these siblings.
std::vector<std::string> LocalAddresses(const SceneTree& tree, const std::vector<int>& siblings);
/// Takes an address, or the end of one that only one node has.
const SceneNode& FindNode(const SceneTree& tree, std::string_view address);
/// `Health`, `Collider2D[1]`, a script's class, or `Node` for kNodeItself.
int FindComponent(const SceneNode& node, std::string_view address);

} // namespace pinion::editor
