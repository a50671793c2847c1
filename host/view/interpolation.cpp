#include "view/interpolation.h"

#include "view/camera.h"
#include "view/corrections.h"

namespace pinion {

void BeginStepMoves(const World& world, std::vector<StepMove>& moves) {
    moves.clear();
    if (world.time.lockstep) return;
    moves.resize(world.SlotCount());
    for (const NodeId node : world.Nodes()) {
        const NodePose& pose = world.Pose(node);
        // A node that the step enables appears where the step leaves it.
        if (!pose.active) continue;
        moves[node.index] = {pose.position,   pose.scale,  pose.rotation,
                             node.generation, pose.parent, world.Info(node).teleports};
    }
}

void EndStepMoves(const World& world, std::vector<StepMove>& moves) {
    for (uint32_t slot = 0; slot < moves.size(); slot++) {
        StepMove& move = moves[slot];
        const NodePose& pose = world.Pose({slot, move.generation});
        const bool mirrored = move.scale.x * pose.scale.x < 0 || move.scale.y * pose.scale.y < 0;
        move.position = pose.position - move.position;
        move.scale = mirrored ? Vec2{} : pose.scale - move.scale;
        move.rotation = pose.rotation - move.rotation;
        if (std::abs(move.rotation) > 180) move.rotation = std::remainder(move.rotation, 360.F);
    }
}

ShownPoses::ShownPoses(World& world) : world_(world), remaining_(1 - world.time.Blend()) {
    if (remaining_ > 0) moves_ = world.Service<Camera>().stepMoves;
    if (const Corrections* corrections = world.Provider<Corrections>()) {
        moves_ = corrections->Moves();
        remaining_ = 1;
    }
}

Transform ShownPoses::Blended(NodeId node) const {
    const NodePose& pose = world_.Pose(node);
    const StepMove& move = moves_[node.index];
    if (move.generation != node.generation || move.parent != pose.parent ||
        move.teleports != world_.Info(node).teleports) {
        return Transform::From(pose.position, pose.direction, pose.scale);
    }
    const Vec2 direction = move.rotation == 0 ? pose.direction : Direction(pose.rotation - move.rotation * remaining_);
    return Transform::From(pose.position - move.position * remaining_, direction, pose.scale - move.scale * remaining_);
}

Transform ShownPoses::Above(NodeId node) const {
    const NodeId parent = world_.Parent(node);
    if (parent.index != lastParent_) {
        lastParentTransform_ = Of(parent);
        lastParent_ = parent.index;
    }
    return lastParentTransform_;
}

} // namespace pinion
