#pragma once

#include "core/math.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pinion {

class AssetLoad;

inline constexpr int kMaxPictureSide = 8192;

struct Pixel {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    /// Clamps each channel.
    static Pixel From(Color color) {
        const auto byte = [](float value) {
            return static_cast<uint8_t>(std::lrint(std::clamp(value, 0.F, 1.F) * 255));
        };
        return {byte(color.r), byte(color.g), byte(color.b), byte(color.a)};
    }
    bool operator==(const Pixel&) const = default;
};

/// Pixels in memory, in rows from the top. It needs no display.
struct Picture {
    Picture() = default;
    Picture(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(static_cast<size_t>(columns) * static_cast<size_t>(rows), fill) {}

    Pixel& At(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
    const Pixel& At(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
    Vec2 Size() const { return {static_cast<float>(width), static_cast<float>(height)}; }

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// PNG, JPEG, BMP, GIF or TGA. Throws an Error that says what is wrong.
Picture DecodePicture(std::string_view bytes);
/// The Library's loader for textures: those pictures, and the frames of an Aseprite file or exported sheet in a grid.
Picture LoadPicture(AssetLoad& load);
std::string EncodePng(const Picture& picture);
/// Atomically. Throws an Error that names the file.
void SavePng(const Picture& picture, const std::string& path);

} // namespace pinion
