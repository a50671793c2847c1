#pragma once

#include "core/float4.h"
#include "world/node_tree.h"

namespace pinion {

[[gnu::noinline]] inline Float4 NestedWorldAxes(const NodeTree& nodes, NodeId node) {
    const Transform transform = nodes.WorldTransform(node);
    return Pack(transform.axisX, transform.axisY);
}

/// The two axes of NodeTree::WorldTransform, bit for bit, for loops over thousands of nodes.
inline Float4 WorldAxes(const NodeTree& nodes, NodeId node) {
    const NodePose& pose = nodes.Pose(node);
    if (pose.parent != 0) return NestedWorldAxes(nodes, node);
    const Float4 both = Pack(pose.direction, pose.scale);
    return Shuffle<0, 1, 1, 0>(both) * Float4{1, 1, -1, 1} * Shuffle<2, 2, 3, 3>(both);
}

} // namespace pinion
