#pragma once

#include "platform/drawing/mesh.h"

// Directions are counted clockwise around a square about the light, from its top right corner. Along one of its sides,
// one over the distance to a straight edge changes evenly, so an edge is drawn into a row with no trigonometry.
namespace pinion {

inline constexpr int kMostBinsOnSide = 512;

/// Adds a row, and gives its number.
int AddShadowRow(ShadowMap& map, const DrawLight& light, std::span<const ShadowEdge> edges);

/// Half the width of a shadow's soft edge, in bins.
inline float BlurOf(const ShadowMap& map, const DrawLight& light) {
    return std::max(light.softness * static_cast<float>(map.binsOnSide) / 180, 1.F);
}

/// From 0 to 1: how much of the light reaches this offset from it, in metres. The shader of lights does the same.
float LightPastShadows(const ShadowMap& map, int row, const DrawLight& light, Vec2 offset);

inline float SmoothStep(float low, float high, float value) {
    const float t = std::clamp((value - low) / (high - low), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

} // namespace pinion
