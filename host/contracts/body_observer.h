#pragma once

#include "core/math.h"
#include "core/node_id.h"

namespace pinion {

/// How the physics provider hears of changes. It finds moved nodes by itself.
class BodyObserver {
public:
    virtual ~BodyObserver() = default;
    /// A collider or the body of this node was added, edited, enabled or disabled, or is about to be removed.
    virtual void CollidersChanged(NodeId node) = 0;
    /// What StaticGeometry gives within these bounds has changed. Not needed after World::Restore.
    virtual void GeometryChanged(const Bounds& bounds) = 0;
};

} // namespace pinion
