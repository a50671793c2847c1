#pragma once

#include "reflect/value.h"

#include <array>

namespace pinion {

/// An int, a float, a Vec2 or a Color as plain numbers, which blend and hash alike.
using Channels = std::array<float, 4>;

constexpr int ChannelCount(Kind kind) {
    return kind == Kind::Color  ? 4
           : kind == Kind::Vec2 ? 2
                                : static_cast<int>(kind == Kind::Float || kind == Kind::Int);
}

inline Channels ChannelsOf(const Value& value) {
    switch (value.Holds()) {
    case Kind::Int: return {static_cast<float>(value.As<int>())};
    case Kind::Float: return {value.As<float>()};
    case Kind::Vec2: return {value.As<Vec2>().x, value.As<Vec2>().y};
    case Kind::Color: return {value.As<Color>().r, value.As<Color>().g, value.As<Color>().b, value.As<Color>().a};
    default: return {};
    }
}

inline Value ValueOf(Kind kind, const Channels& channels) {
    switch (kind) {
    case Kind::Int: return static_cast<int>(std::lround(std::clamp(channels[0], -2e9F, 2e9F)));
    case Kind::Vec2: return Vec2{channels[0], channels[1]};
    case Kind::Color: return Color{channels[0], channels[1], channels[2], channels[3]};
    default: return channels[0];
    }
}

/// Exactly `to` at 1.
inline Channels Mixed(Channels from, const Channels& to, float share) {
    for (size_t i = 0; i < from.size(); i++) from[i] = share == 1 ? to[i] : Lerp(from[i], to[i], share);
    return from;
}

inline Channels Added(Channels a, const Channels& b) {
    for (size_t i = 0; i < a.size(); i++) a[i] += b[i];
    return a;
}

} // namespace pinion
