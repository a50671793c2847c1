#include "platform/drawing/shadow_map.h"

#include "core/float4.h"

#include <algorithm>
#include <bit>

namespace pinion {
namespace {

// With room for a group of four that starts at the last bin.
using ShadowRow = std::array<float, size_t{4} * kMostBinsOnSide + 3>;

// From 0 to 4, one for each side of the square.
float AroundSquare(Vec2 way) {
    if (std::abs(way.x) >= std::abs(way.y)) return (way.x > 0 ? 0.5F : 2.5F) + way.y / way.x / 2;
    return (way.y > 0 ? 1.5F : 3.5F) - way.x / way.y / 2;
}

void KeepNearest(float* bins, int count, float first, float step) {
    for (Float4 index{0, 1, 2, 3}; count > 0; count -= 4, bins += 4, index += 4.F)
        Store4(bins, Max4(Load4(bins), Where(Int4{0, 1, 2, 3} < count, first + index * step)));
}

// The ends are relative to the light, and go clockwise about it. `cross` is their cross product.
void DrawShadowEdge(ShadowRow& row, int binsOnSide, Vec2 from, Vec2 to, float cross) {
    constexpr std::array<Vec2, 4> kAxes = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const auto bins = static_cast<float>(binsOnSide);
    const auto binAt = [&](Vec2 way) { return static_cast<int>(AroundSquare(way) * bins + 0.5F - 1e-4F); };
    int bin = binAt(from);
    int end = binAt(to);
    if (end < bin) end += 4 * binsOnSide;
    // No edge covers half the way round. One that points at the light may seem to, by rounding.
    if (end - bin > 2 * binsOnSide + 1) return;
    const Vec2 edge = (to - from) / cross;
    const float slopeOfBin = 2 / bins;
    for (int side = bin >> std::countr_zero(static_cast<unsigned>(binsOnSide)); bin < end; side++) {
        const int inSide = bin - side * binsOnSide;
        const int count = std::min(end - bin, binsOnSide - inSide);
        const Vec2 axis = kAxes[static_cast<size_t>(side % 4)];
        const float slope = (static_cast<float>(inSide) + 0.5F) * slopeOfBin - 1;
        KeepNearest(row.data() + (side % 4 * binsOnSide + inSide), count, Cross(axis, edge) - slope * Dot(axis, edge),
                    -Dot(axis, edge) * slopeOfBin);
        bin += count;
    }
}

} // namespace

int AddShadowRow(ShadowMap& map, const DrawLight& light, std::span<const ShadowEdge> edges) {
    const auto width = static_cast<size_t>(map.Width());
    ShadowRow fronts;
    ShadowRow backs;
    std::fill_n(fronts.begin(), width + 3, 0.F);
    std::fill_n(backs.begin(), width + 3, 0.F);
    const Box4 reach = Box4::Of(light.Reach());
    for (const ShadowEdge& edge : edges) {
        const Float4 ends = Load4(&edge);
        if (!Box4{ends}.Joined({Shuffle<2, 3, 0, 1>(ends)}).Overlaps(reach)) continue;
        const Vec2 from = edge.from - light.transform.origin;
        const Vec2 to = edge.to - light.transform.origin;
        const float cross = Cross(from, to);
        if (!std::isfinite(cross)) continue;
        if (cross < -1e-9F) DrawShadowEdge(fronts, map.binsOnSide, to, from, -cross);
        if (cross > 1e-9F) DrawShadowEdge(backs, map.binsOnSide, from, to, cross);
    }
    const size_t start = map.bins.size();
    map.bins.resize(start + width);
    for (size_t i = 0; i < width; i += 4) {
        const Float4 front = Load4(&fronts[i]);
        const Float4 back = Load4(&backs[i]);
        Store4(&map.bins[start + i], Shuffle<0, 4, 1, 5>(front, back));
        Store4(&map.bins[start + i + 2], Shuffle<2, 6, 3, 7>(front, back));
    }
    return map.Rows() - 1;
}

float LightPastShadows(const ShadowMap& map, int row, const DrawLight& light, Vec2 offset) {
    const float depth = std::max(std::abs(offset.x), std::abs(offset.y));
    if (!(depth > 1e-6F)) return 1;
    const float place = AroundSquare(offset) * static_cast<float>(map.binsOnSide) - 0.5F;
    const float blur = BlurOf(map, light);
    const float stride = std::ceil(blur / 4);
    const float fade = std::max(light.penetration, 1e-3F) * depth / Length(offset);
    float sum = 0;
    float weights = 0;
    for (int tap = -3; tap <= 4; tap++) {
        const float at = (std::floor(place / stride) + static_cast<float>(tap)) * stride;
        const float weight = std::max(1 - std::abs(at - place) / blur, 0.F);
        const int column = (static_cast<int>(at) + map.Width()) % map.Width();
        const ShadowMap::Bin bin = map.bins[static_cast<size_t>(row) * map.Width() + column];
        // An end that comes before any beginning is that of a solid with the light inside it.
        const bool behind = bin.back <= bin.front * 1.0001F && depth * bin.back > 1;
        if (!behind) sum += weight * (1 - SmoothStep(0, fade, depth - 1 / std::max(bin.front, 1e-12F)));
        weights += weight;
    }
    return sum / weights;
}

} // namespace pinion
