#pragma once

#include "reflect/registry.h"

namespace pinion {

struct Viewport2D : Component {
    static void Describe(Describer<Viewport2D>& d);
    /// In pixels. Warns at `user` and gives zero if no camera draws it.
    static Vec2 SizeOfTexture(World& world, Name texture, NodeId user);
    /// Whether these leave no part of the visible area bare.
    static bool CoverScreen(std::span<const Viewport2D* const> views);

    /// Its part of an area of this size, on whole pixels that it shares with no neighbour.
    Bounds PixelsIn(Vec2 area) const;
    Vec2 WholeTextureSize() const { return {std::round(TextureSize.x), std::round(TextureSize.y)}; }
    Vec2 ToScreen(World& world, Vec2 point) const;
    Vec2 ToWorld(World& world, Vec2 point) const;

    Vec2 Position;
    Vec2 Size{1, 1};
    Name Texture;
    Vec2 TextureSize{256, 256};
    int Order = 0;
    bool Lit = true;
    bool Shakes = true;

private:
    void SetTexture(Name texture);
    void Added() { SetTexture(Texture); }
    Transform WorldToScreen(World& world) const;
};

} // namespace pinion
