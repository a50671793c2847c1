#pragma once

#include "reflect/registry.h"
#include "view/draw_list.h"
#include "world/frame_input.h"

namespace pinion {

inline constexpr Color kDefaultBackground{0.11F, 0.12F, 0.16F, 1};

struct VirtualCamera2D : Component {
    static void Describe(Describer<VirtualCamera2D>& d);

    /// The nearest centre from which a view of this size shows nothing outside the limits.
    Vec2 Limited(Vec2 center, Vec2 viewSize) const;
    void SetPlayer(const World& world, int player);
    void Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const;

    float Zoom = 1;
    int Priority = 0;
    int Player = kEveryone;
    Vec2 Offset;
    Vec2 LimitMin{-kLargestNumber, -kLargestNumber};
    Vec2 LimitMax{kLargestNumber, kLargestNumber};
    float BlendTime = 0.5F;
    Color Background = kDefaultBackground;
    int MinOrder = -kMaxOrder;
    int MaxOrder = kMaxOrder;
};

} // namespace pinion
