#include "content/aseprite/blending.h"

#include <algorithm>
#include <array>
#include <cmath>

// The modes are those of the W3C's Compositing and Blending, and three that are plain arithmetic.
namespace pinion::aseprite {
namespace {

/// From 0 to 1.
using Rgb = std::array<float, 3>;

Rgb RgbOf(Rgba pixel) {
    return {static_cast<float>(pixel.r) / 255, static_cast<float>(pixel.g) / 255, static_cast<float>(pixel.b) / 255};
}

float Quotient(float a, float b) { return a <= 0 ? 0 : a >= b ? 1 : a / b; }

float HardLight(float under, float over) { return over < 0.5F ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over); }

float SoftLight(float under, float over) {
    const float lifted = under <= 0.25F ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * over - 1) * (over <= 0.5F ? under * (1 - under) : lifted - under);
}

float BlendChannel(float under, float over, Blend mode) {
    switch (mode) {
    case Blend::Multiply: return under * over;
    case Blend::Screen: return under + over - under * over;
    case Blend::Overlay: return HardLight(over, under); // NOLINT(readability-suspicious-call-argument)
    case Blend::Darken: return std::min(under, over);
    case Blend::Lighten: return std::max(under, over);
    case Blend::ColorDodge: return Quotient(under, 1 - over);
    case Blend::ColorBurn: return 1 - Quotient(1 - under, over);
    case Blend::HardLight: return HardLight(under, over);
    case Blend::SoftLight: return SoftLight(under, over);
    case Blend::Difference: return std::abs(under - over);
    case Blend::Exclusion: return under + over - 2 * under * over;
    case Blend::Addition: return std::min(under + over, 1.F);
    case Blend::Subtract: return std::max(under - over, 0.F);
    case Blend::Divide: return Quotient(under, over);
    default: return over;
    }
}

float Luminosity(const Rgb& color) { return 0.3F * color[0] + 0.59F * color[1] + 0.11F * color[2]; }
float Saturation(const Rgb& color) { return std::ranges::max(color) - std::ranges::min(color); }

Rgb WithSaturation(Rgb color, float saturation) {
    const float least = std::ranges::min(color);
    const float range = Saturation(color);
    for (float& channel : color) channel = range > 0 ? (channel - least) * saturation / range : 0;
    return color;
}

// A colour that this takes out of range is drawn towards grey until it fits.
Rgb WithLuminosity(Rgb color, float luminosity) {
    const float own = Luminosity(color);
    const float below = own - std::ranges::min(color);
    const float above = std::ranges::max(color) - own;
    const float kept = below > luminosity       ? luminosity / below
                       : above > 1 - luminosity ? Quotient(1 - luminosity, above)
                                                : 1;
    for (float& channel : color) channel = luminosity + (channel - own) * kept;
    return color;
}

Rgb BlendColor(const Rgb& under, const Rgb& over, Blend mode) {
    switch (mode) {
    case Blend::Hue: return WithLuminosity(WithSaturation(over, Saturation(under)), Luminosity(under));
    case Blend::Saturation: return WithLuminosity(WithSaturation(under, Saturation(over)), Luminosity(under));
    case Blend::Color: return WithLuminosity(over, Luminosity(under));
    case Blend::Luminosity: return WithLuminosity(under, Luminosity(over));
    default:
        return {BlendChannel(under[0], over[0], mode), BlendChannel(under[1], over[1], mode),
                BlendChannel(under[2], over[2], mode)};
    }
}

// Over a backdrop that is partly clear, the mode has only part of its effect. Aseprite gives it more than the W3C does.
Rgba BlendedSource(Rgba backdrop, Rgba source, int alpha, Blend mode) {
    const Rgb over = RgbOf(source);
    const Rgb blended = BlendColor(RgbOf(backdrop), over, mode);
    const float cover = static_cast<float>(backdrop.a) / 255;
    const float effect = cover + (1 - cover) * cover * static_cast<float>(alpha) / 255;
    const auto channel = [&](size_t i) {
        return static_cast<uint8_t>(std::lrint(std::clamp(over[i] + (blended[i] - over[i]) * effect, 0.F, 1.F) * 255));
    };
    return {channel(0), channel(1), channel(2), source.a};
}

} // namespace

void BlendPixel(Rgba& backdrop, Rgba source, int opacity, Blend mode) {
    const int alpha = TimesByte(source.a, opacity);
    if (alpha == 0) return;
    if (mode != Blend::Normal && backdrop.a > 0) source = BlendedSource(backdrop, source, alpha, mode);
    const int total = alpha + backdrop.a - TimesByte(alpha, backdrop.a);
    const auto mix = [&](int under, int over) {
        return static_cast<uint8_t>(alpha == total ? over : under + (over - under) * alpha / total);
    };
    backdrop = {mix(backdrop.r, source.r), mix(backdrop.g, source.g), mix(backdrop.b, source.b),
                static_cast<uint8_t>(total)};
}

} // namespace pinion::aseprite
