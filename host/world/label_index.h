#pragma once

#include "core/function_ref.h"
#include "core/node_id.h"

#include <string_view>
#include <unordered_map>
#include <vector>

namespace pinion {

/// The nodes that have each tag, or are in each group. It allocates only when a label has more than it ever had.
class LabelIndex {
public:
    /// The label's text must last as long as the index. An empty one is ignored, and so is a repeated Add or Remove.
    void Add(std::string_view label, NodeId node, uint64_t serial);
    void Remove(std::string_view label, uint64_t serial);
    void Clear();

    /// By serial. `visit` must not change the index.
    void Each(std::string_view label, FunctionRef<void(NodeId)> visit) const;

private:
    struct Member {
        uint64_t serial;
        /// No node once it is removed. Such gaps are closed when they outnumber the rest.
        NodeId node;
    };
    struct Members {
        std::vector<Member> sorted;
        size_t count = 0;
    };

    std::unordered_map<std::string_view, Members> labels_;
};

} // namespace pinion
