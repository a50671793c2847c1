#pragma once

#include "world/prefab.h"

#include <optional>

namespace pinion {

struct Placement {
    NodeId parent;
    /// Replaces the position of the first node.
    std::optional<Vec2> position = {};
    /// The prefab is being checked apart from any scene, so a node path that leads out of it is not an error.
    bool detached = false;
    /// For adding to an instance after its file was edited: for each of the prefab's nodes, the node that stands for
    /// it already, or no node to make it. A node that exists gets only its components; a dead one is passed over.
    std::span<const NodeId> existing = {};
    uint64_t instance = 0;
};

/// Makes the prefab's nodes and gives the first. Problems go to World::diagnostics, with file and line.
/// Slots of destroyed nodes are reused, so this allocates nothing once the world has been this full before.
NodeId Instantiate(World& world, const Prefab& prefab, const Placement& placement = {});

/// Instantiates a prefab from the world's PrefabSource. The position is relative to the parent.
NodeId Spawn(World& world, std::string_view prefabPath, Vec2 position, NodeId parent = {});

/// Follows a node path that a file gave. If nothing is there, reports that at `position` and gives no node.
NodeId ResolveNodePath(World& world, NodeId from, std::string_view path, SourcePosition position);

} // namespace pinion
