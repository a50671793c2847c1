#pragma once

#include "world/node_tree.h"

namespace pinion {

/// Follows node paths as NodeTree::Find does, while a scene is being made. Find walks the siblings, so a scene in
/// which each node names another would take quadratic time. After many long walks this sorts the names instead.
class NodePathIndex {
public:
    NodeId Find(const NodeTree& tree, NodeId from, std::string_view path);
    /// To be called before any node is renamed or moved. Keeps its memory.
    void Forget();

private:
    struct Entry {
        uint32_t parent;
        uint64_t nameHash;
        uint32_t place;
        NodeId node;
    };

    NodeId FindChild(const NodeTree& tree, NodeId parent, std::string_view name);
    void Build(const NodeTree& tree);

    std::vector<Entry> entries_;
    size_t siblingsWalked_ = 0;
    uint64_t builtAtSerial_ = 0;
};

} // namespace pinion
