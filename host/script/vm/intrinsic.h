#pragma once

#include <cstdint>

namespace pinion::script {

/// What native code does in place of calling a bound function. It must give the same bits as the function.
enum class Intrinsic : uint8_t {
    None,
    /// The function looks at the running context, so the interpreter must be the one to call it.
    NeedsContext,

    // Native code tells each group by its first and its last.
    Vec2Zero,
    Vec2Copy,
    Vec2FromParts,
    Vec2AddAssign,
    Vec2SubtractAssign,
    Vec2ScaleAssign,

    Vec2Add,
    Vec2Subtract,
    Vec2Multiply,
    Vec2Negate,
    Vec2Scale,
    Vec2Divide,
    Vec2Normalized,
    Vec2LimitLength,
    Vec2DirectionTo,

    Vec2Length,
    Vec2LengthSquared,
    Vec2Distance,
    Vec2Dot,
    SquareRoot,
    Floor,
    Ceiling,
    Absolute,
    Minimum,
    Maximum,
    IntMinimum,
    IntMaximum,

    ArrayAt,
    ArrayLength,
    /// These two and the next group are the steps of a `foreach`.
    ArrayEnded,
    ArrayIndex,

    CursorNew,
    CursorEnd,
    ArrayBegin,
    ArrayNext,

    /// For the behaviour that adds a reference to a Container. It stands for releasing one too.
    CountContainer,

    /// The Native's data is a Field: of Node, or one that a component or a service simply stores.
    GetPosition,
    GetRotation,
    GetScale,
    SetPosition,
    GetField,
    SetField,
    IsNodeValid,
    /// Its data is the component's Description.
    IsComponentValid,
    GetComponent,
};

} // namespace pinion::script
