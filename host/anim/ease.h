#pragma once

#include "reflect/value.h"

namespace pinion {

/// After the first two, each curve comes in threes: in, out, and both.
enum class Ease {
    // clang-format off
    Linear, Step,
    QuadIn, QuadOut, QuadInOut,
    CubicIn, CubicOut, CubicInOut,
    SineIn, SineOut, SineInOut,
    ExpoIn, ExpoOut, ExpoInOut,
    BackIn, BackOut, BackInOut,
    ElasticIn, ElasticOut, ElasticInOut,
    BounceIn, BounceOut, BounceInOut,
    // clang-format on
};
const EnumInfo& DescribeEnum(Ease);

/// How far a value has come when this share of the time has passed. Exactly 0 at 0 and 1 at 1.
float Eased(Ease ease, float share);

} // namespace pinion
