#include "view/draw_context.h"

#include "view/parallax.h"
#include "view/shapes.h"
#include "view/uniform.h"

namespace pinion {
namespace {

struct AddedPainters {
    std::vector<Painter> all;
};

struct UniformScratch {
    std::vector<UniformValue> values;
};

} // namespace

DrawContext::DrawContext(World& drawnWorld, DrawList& target, TextureSizes* textures)
    : world(drawnWorld), list(target),
      // A pixel more, because the renderer rounds the camera to whole pixels.
      visible(Bounds::Around(list.center, (list.viewport.size / 2 + Vec2{1, 1}) / list.pixelsPerMetre)), poses_(world),
      textures_(textures), hasParallax_(!world.All<Parallax>().empty()) {}

Transform DrawContext::ShownWithParallax(NodeId node) const {
    Transform shown = poses_.Of(node);
    if (const Parallax* layer = world.GetInParents<Parallax>(node)) shown.origin += ParallaxShift(layer->Factor);
    return shown;
}

Bounds DrawContext::VisibleIn(const Transform& transform) const {
    return QuadBounds(transform.Inverse() * BoxTransform(visible));
}

Vec2 DrawContext::LookUpTexture(Name texture, NodeId user) const {
    return textures_ != nullptr && !texture.Empty() ? textures_->SizeOf(texture, world.Info(user).source) : Vec2{};
}

uint32_t DrawContext::ShadedMaterialOf(NodeId node, Name texture, Name shader, BlendMode blend) {
    std::vector<UniformValue>& values = world.Resource<UniformScratch>().values;
    values.clear();
    for (const Uniform& uniform : world.GetAll<Uniform>(node)) {
        values.push_back({uniform.Name, uniform.Value, uniform.Vector, uniform.Color});
    }
    return list.AddMaterial({texture, shader, blend, world.Info(node).source}, values);
}

void AddPainter(World& world, Painter painter) {
    std::vector<Painter>& all = world.Resource<AddedPainters>().all;
    if (std::find(all.begin(), all.end(), painter) == all.end()) all.push_back(painter);
}

std::span<const Painter> PaintersOf(World& world) { return world.Resource<AddedPainters>().all; }

} // namespace pinion
