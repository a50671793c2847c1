#include "platform/drawing/software_sampler.h"

#include "platform/drawing/mipmaps.h"

#include <algorithm>

namespace pinion {
namespace {

int TexelIndex(float value, int count, bool repeats) {
    const auto size = static_cast<float>(count);
    const float index = repeats ? std::floor(value) - std::floor(value / size) * size : value;
    return index > 0 ? static_cast<int>(std::min(index, size - 1)) : 0;
}

Color Filtered(const Picture& picture, Vec2 texel, const MeshTexture& texture) {
    const auto at = [&](float x, float y) {
        return ToColor(
            picture.At(TexelIndex(x, picture.width, texture.repeats), TexelIndex(y, picture.height, texture.repeats)));
    };
    if (!texture.smooth) return at(texel.x, texel.y);
    const Vec2 p = texel - Vec2{0.5F, 0.5F};
    const float across = p.x - std::floor(p.x);
    return Lerp(Lerp(at(p.x, p.y), at(p.x + 1, p.y), across), Lerp(at(p.x, p.y + 1), at(p.x + 1, p.y + 1), across),
                p.y - std::floor(p.y));
}

} // namespace

Color SoftwareSampler::Sample(const MeshTexture& texture, Vec2 texel, const QuadPaint& paint) {
    if (texture.target != 0) {
        const Picture& target = targets_[texture.target];
        return Filtered(target, {texel.x, target.Size().y - texel.y}, texture);
    }
    if (!texture.mipmapped) {
        const Color plain = Filtered(*texture.picture, texel, texture);
        return plain * Color{plain.a, plain.a, plain.a, 1};
    }
    std::vector<Picture>& levels = mipmaps_[texture.picture.get()];
    if (levels.empty()) levels = MipmapsOf(*texture.picture);
    const auto atLevel = [&](size_t level) {
        const Picture& picture = levels[std::min(level, levels.size() - 1)];
        const auto cell = static_cast<float>(1U << level);
        const auto along = [&](float Vec2::*axis, float start, float end) {
            if ((paint.flags & QuadPaint::kFramed) == 0)
                return texel.*axis * picture.Size().*axis / levels[0].Size().*axis;
            const float low = std::ceil(start / cell) + 0.5F;
            return std::clamp(texel.*axis / cell, low, std::max(std::floor(end / cell) - 0.5F, low));
        };
        return Filtered(
            picture, {along(&Vec2::x, paint.frame[0], paint.frame[2]), along(&Vec2::y, paint.frame[1], paint.frame[3])},
            texture);
    };
    const float level = static_cast<float>(paint.level) / QuadPaint::kStepsInLevel;
    const auto whole = static_cast<size_t>(level);
    const float part = level - static_cast<float>(whole);
    return part == 0 ? atLevel(whole) : Lerp(atLevel(whole), atLevel(whole + 1), part);
}

Color SoftwareSampler::Mean(size_t target, const Bounds& box) const {
    const Picture& picture = targets_[target];
    Color mean{0, 0, 0, 1};
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const Vec2 corner{std::floor(box.min.x) + static_cast<float>(i % 3),
                          std::floor(box.min.y) + static_cast<float>(row)};
        const Vec2 shared = Max(Min(corner + Vec2{1, 1}, box.max) - Max(corner, box.min), {});
        const float weight = shared.x * shared.y / (box.Size().x * box.Size().y);
        if (weight == 0) continue;
        const Color texel = Filtered(picture, {corner.x, picture.Size().y - 1 - corner.y}, {});
        mean = {mean.r + texel.r * weight, mean.g + texel.g * weight, mean.b + texel.b * weight, 1};
    }
    return mean;
}

} // namespace pinion
