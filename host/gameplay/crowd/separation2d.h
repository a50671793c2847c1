#pragma once

#include "contracts/collider2d.h"
#include "world/node_tree.h"

namespace pinion {

struct Circle {
    Vec2 center;
    float radius = 0;
};

/// Makes its node a member of the crowd. Describe, in separation2d.cpp, says what each member means.
struct Separation2D : Component {
    static void Describe(Describer<Separation2D>& d);

    /// In the world. Nothing when nested scales have taken it out of the range of positions.
    std::optional<Circle> Placed(const NodeTree& nodes) const {
        const NodePose& pose = nodes.Pose(node);
        Circle circle{pose.position, Radius * std::abs(pose.scale.x)};
        if (pose.parent != 0 || Offset != Vec2{}) {
            const Transform transform = nodes.WorldTransform(node);
            circle = {transform.Point(Offset), Radius * Length(transform.axisX)};
        }
        const bool usable = std::abs(circle.center.x) <= kLargestNumber &&
                            std::abs(circle.center.y) <= kLargestNumber && circle.radius <= kLargestNumber;
        return usable ? std::optional(circle) : std::nullopt;
    }

    float Radius = 0.5F;
    Vec2 Offset;
    float Weight = 1;
    float Strength = 1;
    uint32_t Layer = 1;
    uint32_t Mask = kAllLayers;
    uint32_t WallMask = kAllLayers;

    Vec2 Push;
    int Contacts = 0;

    /// Where the last step left its node. What it has moved since is its own doing.
    Vec2 settled;
    /// The way that it has lately been going, at most 1 long.
    Vec2 heading;
    /// How much its neighbours bear on it. It falls slowly, so that a contact that comes and goes does not shake it.
    float load = 0;
    bool started = false;

private:
    void Changed(World& world) const;
    void ActiveChanged();
};

} // namespace pinion
