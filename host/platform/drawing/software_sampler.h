#pragma once

#include "platform/drawing/mesh.h"

#include <map>

namespace pinion {

inline Color ToColor(Pixel pixel) {
    const auto unit = [](uint8_t value) { return static_cast<float>(value) / 255; };
    return {unit(pixel.r), unit(pixel.g), unit(pixel.b), unit(pixel.a)};
}

/// Reads a mesh's textures as a graphics card would. All colours come premultiplied.
class SoftwareSampler {
public:
    /// `targets` are the mesh's, with their rows from the top.
    explicit SoftwareSampler(const std::vector<Picture>& targets) : targets_(targets) {}

    Color Sample(const MeshTexture& texture, Vec2 texel, const QuadPaint& paint);
    /// The mean of a box of a target, which is given in its texels.
    Color Mean(size_t target, const Bounds& box) const;

private:
    const std::vector<Picture>& targets_;
    std::map<const Picture*, std::vector<Picture>> mipmaps_;
};

} // namespace pinion
