#pragma once

#include "core/node_id.h"

#include <cstddef>
#include <span>
#include <vector>

namespace pinion {

/// What has been in NodeTree::Moved, for a cache that is not the physics provider's. It is no part of the state.
/// When it is full, and after a restore, it gives up, so a reader that has stopped reading costs nothing.
class MoveLog {
public:
    /// Forgets what it has, and notes up to this many moves from now on.
    void Start(size_t room) {
        nodes_.clear();
        if (nodes_.capacity() < room) nodes_.reserve(room * 2);
        room_ = room;
    }
    void GiveUp() { room_ = 0; }
    void Add(NodeId node) {
        if (nodes_.size() >= room_) return GiveUp();
        nodes_.push_back(node);
    }

    /// Whether it has every move since Start.
    bool Complete() const { return room_ != 0; }
    /// A node may be there several times, and may be dead.
    std::span<const NodeId> Nodes() const { return nodes_; }

private:
    std::vector<NodeId> nodes_;
    size_t room_ = 0;
};

} // namespace pinion
