#pragma once

namespace pinion {

/// Components choose among the first three. The rest, which are those of CSS, are for the layers of maps.
enum class BlendMode {
    Mix,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};

/// Whether it needs a copy of what has been drawn, since a graphics card cannot blend that way by itself.
constexpr bool ReadsBackdrop(BlendMode mode) { return mode > BlendMode::Screen; }

} // namespace pinion
