#pragma once

#include <cstdint>

namespace pinion::editor {

/// From 0xRRGGBB to Dear ImGui's packing.
constexpr uint32_t Rgb(uint32_t hex, uint32_t alpha = 255) {
    return alpha << 24U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U;
}
constexpr uint32_t Faded(uint32_t color, uint32_t alpha) { return (color & 0xFFFFFFU) | alpha << 24U; }

namespace theme {
inline constexpr uint32_t kWindow = Rgb(0x17191e);
inline constexpr uint32_t kPanel = Rgb(0x23262d);
inline constexpr uint32_t kField = Rgb(0x191b21);
inline constexpr uint32_t kRaised = Rgb(0x323640);
inline constexpr uint32_t kHovered = Rgb(0x3e4350);
inline constexpr uint32_t kText = Rgb(0xd9dde5);
inline constexpr uint32_t kDim = Rgb(0x939aa8);
inline constexpr uint32_t kAccent = Rgb(0x5b9df0);
inline constexpr uint32_t kSelected = Rgb(0x2f4f7d);
inline constexpr uint32_t kPrefab = Rgb(0x8cc2ff);
inline constexpr uint32_t kGood = Rgb(0x74cf8b);
inline constexpr uint32_t kWarning = Rgb(0xe9bb5c);
inline constexpr uint32_t kError = Rgb(0xf0756e);
} // namespace theme

/// Sets the style of the current context.
void ApplyTheme(float scale);

} // namespace pinion::editor
