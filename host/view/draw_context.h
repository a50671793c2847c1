#pragma once

#include "view/draw_list.h"
#include "view/interpolation.h"

namespace pinion {

/// Whoever will draw a list says how large its textures are. Only pictures depend on this, never play.
class TextureSizes {
public:
    virtual ~TextureSizes() = default;
    /// In pixels, or zero for a texture that cannot be read. `user` is named in that error.
    virtual Vec2 SizeOf(Name texture, SourcePosition user) = 0;
};

/// What a component needs to put itself into a draw list.
class DrawContext {
public:
    /// The list's camera and viewport must be set.
    DrawContext(World& drawnWorld, DrawList& target, TextureSizes* textures);

    /// Where the node appears in this frame: between fixed steps, and shifted by any Parallax on it or above it.
    Transform Shown(NodeId node) const { return hasParallax_ ? ShownWithParallax(node) : poses_.Of(node); }
    /// How far a layer moves from its place. A factor of 1 stays with the world, and 0 with the camera.
    Vec2 ParallaxShift(Vec2 factor) const { return list.center * (Vec2{1, 1} - factor); }
    /// The part of a transform's own space that can be seen.
    Bounds VisibleIn(const Transform& transform) const;
    /// Zero when it is not known.
    Vec2 TextureSize(Name texture, NodeId user) {
        KnownSize& known = knownSizes_[texture.Hash() % knownSizes_.size()];
        if (known.texture != texture) known = {texture, LookUpTexture(texture, user)};
        return known.size;
    }
    /// A material with the values of the node's Uniform components.
    uint32_t MaterialOf(NodeId node, Name texture, Name shader, BlendMode blend) {
        if (!shader.Empty()) return ShadedMaterialOf(node, texture, shader, blend);
        return list.AddMaterial({texture, {}, blend, world.Info(node).source});
    }
    bool HasParallax() const { return hasParallax_; }

    World& world;
    DrawList& list;
    /// The part of the world that can be seen.
    const Bounds visible;

private:
    Transform ShownWithParallax(NodeId node) const;
    Vec2 LookUpTexture(Name texture, NodeId user) const;
    uint32_t ShadedMaterialOf(NodeId node, Name texture, Name shader, BlendMode blend);

    ShownPoses poses_;
    TextureSizes* textures_;
    bool hasParallax_;
    struct KnownSize {
        Name texture;
        Vec2 size;
    };
    std::array<KnownSize, 256> knownSizes_{};
};

/// The smallest box around the square from (0, 0) to (1, 1), once transformed.
inline Bounds QuadBounds(const Transform& quad) {
    return {quad.origin + Min(quad.axisX, {}) + Min(quad.axisY, {}),
            quad.origin + Max(quad.axisX, {}) + Max(quad.axisY, {})};
}

/// Draws every component of one type.
using Painter = void (*)(DrawContext&);
/// From now on BuildDrawList calls it for this world. Adding it again does nothing, so call this from OnAdded.
void AddPainter(World& world, Painter painter);
std::span<const Painter> PaintersOf(World& world);

} // namespace pinion
