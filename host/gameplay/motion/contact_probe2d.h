#pragma once

#include "contracts/collider2d.h"

namespace pinion {

enum class Side { Up, Down, Left, Right };
const EnumInfo& DescribeEnum(Side);

enum class ProbeDetect { Any, All };
const EnumInfo& DescribeEnum(ProbeDetect);

enum class ProbeAgainst { Anything, Object, Tile, SlopeTile };
const EnumInfo& DescribeEnum(ProbeAgainst);

enum class ProbeSpace { Global, Node, Collider };
const EnumInfo& DescribeEnum(ProbeSpace);

/// Says which sides of a node are touching something, as of the last physics step.
struct ContactProbe2D : Component {
    static void Describe(Describer<ContactProbe2D>& d);

    static constexpr Signal<Side> Touched{{"Touched"}};
    static constexpr Signal<Side> Parted{{"Parted"}};

    bool Touching(Side side) const { return static_cast<bool>(Other(side)); }
    NodeId Other(Side side) const { return others.at(static_cast<size_t>(side)); }

    int RayCount = 3;
    float RayOffset = 0;
    float RayLength = 0.05F;
    ProbeDetect Detect = ProbeDetect::Any;
    ProbeAgainst Against = ProbeAgainst::Anything;
    ProbeSpace Space = ProbeSpace::Global;
    Name Tag;
    uint32_t Mask = kAllLayers;

    std::array<NodeId, 4> others;
};

} // namespace pinion
