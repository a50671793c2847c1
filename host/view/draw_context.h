#pragma once

#include "content/frame_layout.h"
#include "view/draw_list.h"
#include "view/interpolation.h"

#include <optional>

namespace pinion {

/// Whoever will draw a list says how large its textures are. Only pictures depend on this, never play.
class TextureSizes {
public:
    virtual ~TextureSizes() = default;
    /// In pixels, or zero for a texture that cannot be read. `user` is named in that error.
    virtual Vec2 SizeOf(Name texture, SourcePosition user) = 0;
    /// Whether it is filtered, and so need not lie on whole pixels.
    virtual bool IsSmooth(Name /*texture*/) { return false; }
    /// Null unless its file has frames of its own. Good for the rest of the frame.
    virtual const FrameLayout* FramesOf(Name /*texture*/) { return nullptr; }
};

/// The node that a camera keeps in view, and on which axes it is moving: 1 where it is, and 0 where it is not.
struct FollowedNode {
    NodeId node;
    Vec2 axes;
};

/// Less than a pixel, by which something is moved so that it does not shiver against the screen or its parent.
struct PixelNudge {
    /// In the world.
    Vec2 shift;
    /// The part of it that comes of being followed.
    Vec2 followShift;
    bool rigid = false;
};

/// What a component needs to put itself into a draw list.
class DrawContext {
public:
    /// The list's camera and viewport must be set.
    DrawContext(World& drawnWorld, DrawList& target, TextureSizes* textures, FollowedNode followed = {});

    /// Where the node appears in this frame: between fixed steps, and shifted by any Parallax on it or above it.
    Transform Shown(NodeId node) const { return hasParallax_ ? ShownWithParallax(node) : poses_.Of(node); }
    /// As Shown, for what must hold still against the node's own sprite.
    Transform Steady(NodeId node) {
        Transform shown = Shown(node);
        shown.origin += NudgeUnder(node).shift;
        return shown;
    }
    /// For the node's own sprite.
    PixelNudge NudgeOf(NodeId node) {
        return world.Pose(node).parent == 0 && node != followed_.node ? PixelNudge{} : InheritedNudge(node);
    }
    /// How far a layer moves from its place. A factor of 1 stays with the world, and 0 with the camera.
    Vec2 ParallaxShift(Vec2 factor) const { return drawnCenter * (Vec2{1, 1} - factor); }
    /// The part of a transform's own space that can be seen.
    Bounds VisibleIn(const Transform& transform) const;
    /// Zero when it is not known.
    Vec2 TextureSize(Name texture, NodeId user) { return Known(texture, user).size; }
    /// Null for a plain picture.
    const FrameLayout* FramesOf(Name texture, NodeId user) { return Known(texture, user).frames; }
    /// Of one of its own frames. A plain picture has one.
    Vec2 FrameSize(Name texture, NodeId user) {
        const KnownTexture& known = Known(texture, user);
        return known.frames != nullptr ? known.frames->frameSize : known.size;
    }
    bool IsSmooth(Name texture, NodeId user) { return Known(texture, user).smooth; }
    /// A material with the values of the node's Uniform components.
    uint32_t MaterialOf(NodeId node, Name texture, Name shader, BlendMode blend, bool lit = false) {
        if (!shader.Empty())
            return MaterialOf(node, {.texture = texture, .shader = shader, .blend = blend, .user = {}, .lit = lit});
        // Sprites that are sorted by y change texture at nearly every one.
        KnownTexture& known = Known(texture, node);
        if (known.material == kNone || known.blend != blend || known.lit != lit) {
            known.material =
                MaterialOf(node, {.texture = texture, .shader = {}, .blend = blend, .user = {}, .lit = lit});
            known.blend = blend;
            known.lit = lit;
        }
        return known.material;
    }
    uint32_t MaterialOf(NodeId node, Material material);
    bool HasParallax() const { return hasParallax_; }

    World& world;
    DrawList& list;
    /// The part of the world that can be seen.
    const Bounds visible;
    /// DrawList::DrawnCenter.
    const Vec2 drawnCenter;
    /// The part of the world from which a shadow can fall into view. The lights set it, before all else is painted.
    std::optional<Bounds> shadowed;

private:
    static constexpr uint32_t kNone = UINT32_MAX;
    struct KnownTexture {
        Name texture;
        Vec2 size;
        const FrameLayout* frames = nullptr;
        bool smooth = false;
        /// The plain material that was last made of it.
        bool lit = false;
        BlendMode blend = BlendMode::Mix;
        uint32_t material = kNone;
    };

    KnownTexture& Known(Name texture, NodeId user) {
        KnownTexture& known = known_[texture.Hash() % known_.size()];
        if (known.texture != texture) known = LookUpTexture(texture, user);
        return known;
    }
    KnownTexture LookUpTexture(Name texture, NodeId user) const;
    Transform ShownWithParallax(NodeId node) const;
    PixelNudge InheritedNudge(NodeId node);
    PixelNudge NudgeUnder(NodeId node);

    ShownPoses poses_;
    TextureSizes* textures_;
    bool hasParallax_;
    std::array<KnownTexture, 256> known_{};
    FollowedNode followed_;
    PixelGrid grid_;
    // Siblings are mostly drawn one after another.
    NodeId nudgedParent_;
    PixelNudge parentNudge_;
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
