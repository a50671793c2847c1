#include "view/draw_context.h"

#include "content/media_kind.h"
#include "view/parallax.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"
#include "view/uniform.h"
#include "view/viewport2d.h"

namespace pinion {
namespace {

struct AddedPainters {
    std::vector<Painter> all;
};

struct UniformScratch {
    std::vector<UniformValue> values;
};

} // namespace

DrawContext::DrawContext(World& drawnWorld, DrawList& target, TextureSizes* textures, FollowedNode followed)
    : world(drawnWorld), list(target),
      // A pixel more, because the renderer rounds the camera to whole pixels.
      visible(Bounds::Around(list.center, (list.viewport.size / 2 + Vec2{1, 1}) / list.pixelsPerMetre)),
      drawnCenter(list.DrawnCenter()), poses_(world), textures_(textures), hasParallax_(!world.All<Parallax>().empty()),
      followed_(followed), grid_(list.WorldGrid()) {}

Transform DrawContext::ShownWithParallax(NodeId node) const {
    Transform shown = poses_.Of(node);
    if (const Parallax* layer = world.GetInParents<Parallax>(node)) shown.origin += ParallaxShift(layer->Factor);
    return shown;
}

Bounds DrawContext::VisibleIn(const Transform& transform) const {
    return QuadBounds(transform.Inverse() * BoxTransform(visible));
}

DrawContext::KnownTexture DrawContext::LookUpTexture(Name texture, NodeId user) const {
    if (IsCameraTexture(texture.View())) return {texture, Viewport2D::SizeOfTexture(world, texture, user)};
    if (textures_ == nullptr || texture.Empty()) return {texture, {}};
    return {texture, textures_->SizeOf(texture, world.Info(user).source), textures_->FramesOf(texture),
            textures_->IsSmooth(texture)};
}

uint32_t DrawContext::MaterialOf(NodeId node, Material material) {
    material.user = world.Info(node).source;
    // What adds is light itself, and what multiplies would be darkened twice.
    material.lit = material.lit && material.blend == BlendMode::Mix;
    if (material.shader.Empty()) return list.AddMaterial(material);
    std::vector<UniformValue>& values = world.Resource<UniformScratch>().values;
    values.clear();
    for (const Uniform& uniform : world.GetAll<Uniform>(node)) values.push_back(uniform.ValueIn(list));
    return list.AddMaterial(material, values);
}

// The camera and each sprite are rounded to pixels apart, so two that move together would shiver against each other.
PixelNudge DrawContext::InheritedNudge(NodeId node) {
    PixelNudge nudge;
    if (const NodeId parent = world.Parent(node)) {
        if (parent != nudgedParent_) parentNudge_ = NudgeUnder(parent);
        nudgedParent_ = parent;
        nudge = parentNudge_;
    }
    if (node != followed_.node) return nudge;
    // This takes back the rounding of the camera.
    nudge.followShift = (drawnCenter - list.center) * followed_.axes;
    nudge.shift = nudge.followShift + nudge.shift * (Vec2{1, 1} - followed_.axes);
    return nudge;
}

// What is on or under a node moves as far as rounding moves the corner of the node's sprite.
PixelNudge DrawContext::NudgeUnder(NodeId node) {
    PixelNudge nudge = NudgeOf(node);
    const SpriteRenderer* sprite = world.Get<SpriteRenderer>(node);
    if (sprite == nullptr && (world.ChildCount(node) < 2 || world.Position(node) == Vec2{})) return nudge;
    if (sprite != nullptr && IsSmooth(sprite->Texture, node)) return {nudge.followShift, nudge.followShift};
    Transform shown = Shown(node);
    shown.origin += nudge.shift;
    const Transform exact =
        grid_.Of(sprite != nullptr ? SpriteQuad(*this, *sprite, shown) : Transform{.origin = shown.origin});
    Transform snapped = exact;
    if (sprite == nullptr) snapped.axisX = snapped.axisY = {};
    if (!SnapQuad(snapped)) return nudge;
    nudge.shift += (snapped.origin - exact.origin) / static_cast<float>(grid_.scale);
    nudge.rigid = true;
    return nudge;
}

void AddPainter(World& world, Painter painter) {
    std::vector<Painter>& all = world.Resource<AddedPainters>().all;
    if (std::find(all.begin(), all.end(), painter) == all.end()) all.push_back(painter);
}

std::span<const Painter> PaintersOf(World& world) { return world.Resource<AddedPainters>().all; }

} // namespace pinion
