#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pinion::aseprite {

/// Not multiplied by its alpha.
struct Rgba {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 0;
};

/// In rows from the top.
struct Bitmap {
    Bitmap() = default;
    Bitmap(int columns, int rows)
        : width(columns), height(rows), pixels(static_cast<size_t>(columns) * static_cast<size_t>(rows)) {}

    Rgba& At(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
    const Rgba& At(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }

    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

/// By their numbers in a file.
enum class Blend : uint16_t {
    Normal,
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
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The product of two shares of 255.
inline int TimesByte(int a, int b) { return (a * b + 127) / 255; }

/// Lays `source` over `backdrop` as Aseprite does. `opacity` is from 0 to 255.
void BlendPixel(Rgba& backdrop, Rgba source, int opacity, Blend mode);

} // namespace pinion::aseprite
