#pragma once

#include "contracts/physics_queries.h"

namespace pinion {

/// The QueryFilter::accept of a node's rays. It leaves out the body that the node is a part of, with all its colliders.
class ForeignShapes {
public:
    ForeignShapes(const World& world, NodeId node);

    /// A rider with a body of its own is foreign, even when it is a child.
    bool operator()(const WorldShape& shape) const;

private:
    const World& world_;
    NodeId node_;
    /// None for scenery, whose children are no parts of it.
    NodeId body_;
};

} // namespace pinion
