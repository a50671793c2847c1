#pragma once

#include "world/node_tree.h"

#include <algorithm>

namespace pinion {

/// Follows `Sword`, `../Door` or `/Player`, asking `findChild(parent, name)` for each name.
template <class FindChild>
NodeId FollowNodePath(const NodeTree& tree, NodeId from, std::string_view path, FindChild findChild) {
    if (path.empty()) return {};
    NodeId node = path[0] == '/' || path[0] == '\\' ? NodeId{} : from;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            if (!node) return {};
            node = tree.Parent(node);
        } else if (!part.empty() && part != ".") {
            node = findChild(node, part);
            if (!node) return {};
        }
    }
    return node;
}

} // namespace pinion
