#pragma once

#include "core/math.h"
#include "core/node_id.h"

namespace pinion {

/// How root motion reaches a character controller.
class MotionReceiver {
public:
    virtual ~MotionReceiver() = default;
    /// Moves the node by a world-space offset in its next move, colliding on the way. False without Motion2D.
    virtual bool AddDisplacement(NodeId node, Vec2 offset) = 0;
};

} // namespace pinion
