#pragma once

#include "view/ui/widget.h"

namespace pinion {

enum class BarDirection { Right, Left, Down, Up };
const EnumInfo& DescribeEnum(BarDirection);

struct Bar : Widget {
    static void Describe(Describer<Bar>& d);

    /// From 0 to 1.
    float Fraction(World& world) const;
    void SetBindValue(Name path);
    void SetBindMax(Name path);
    void CheckPaths(SourcePosition position, Diagnostics& diagnostics) const;

    float Value = 1;
    float Max = 1;
    Name BindValue;
    Name BindMax;
    Name Texture;
    Name BackgroundTexture;
    pinion::Color Color{0.36F, 0.78F, 0.42F, 1};
    pinion::Color Background{0, 0, 0, 0.6F};
    BarDirection Direction = BarDirection::Right;
};

} // namespace pinion
