#pragma once

#include "world/world.h"

namespace pinion {

/// How far the latest fixed step moved one node, relative to its parent.
struct StepMove {
    Vec2 position;
    Vec2 scale;
    float rotation = 0;
    /// As they were before the step. The move is void once any of them has changed.
    uint32_t generation = 0;
    uint32_t parent = 0;
    uint32_t teleports = 0;
};

/// One for each node slot. Both leave the list empty in lockstep frames, which show each step as it is.
void BeginStepMoves(const World& world, std::vector<StepMove>& moves);
void EndStepMoves(const World& world, std::vector<StepMove>& moves);

/// Where nodes appear in this frame. Only the part of the latest step's move that is still to come is taken off a
/// node's pose, so whatever Update did to it shows at once.
class ShownPoses {
public:
    explicit ShownPoses(World& world);

    Transform Of(NodeId node) const {
        const NodePose& pose = world_.Pose(node);
        const Transform local =
            node.index < moves_.size() ? Blended(node) : Transform::From(pose.position, pose.direction, pose.scale);
        return pose.parent == 0 ? local : Above(node) * local;
    }

private:
    Transform Blended(NodeId node) const;
    Transform Above(NodeId node) const;

    const World& world_;
    float remaining_;
    std::span<const StepMove> moves_;
    // Siblings are mostly drawn one after another.
    mutable uint32_t lastParent_ = 0;
    mutable Transform lastParentTransform_;
};

/// Seconds in this frame for something on the node: real time under an Unscaled node, else game time.
inline float FrameDeltaOf(const World& world, NodeId node) {
    return world.RunsUnscaled(node) ? world.time.RealDelta : world.time.Delta;
}

} // namespace pinion
