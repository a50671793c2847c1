// Each back end adds how a window is drawn to.
#include "platform/renderer.h"

#include "platform/drawing/mesh_builder.h"
#include "platform/drawing/software_canvas.h"
#include "platform/gl/gl_canvas.h"

namespace pinion {

Renderer::Renderer() : builder_(std::make_unique<MeshBuilder>(nullptr, nullptr)) {}

Renderer::Renderer(Library& library, Diagnostics& diagnostics)
    : library_(&library), diagnostics_(&diagnostics), builder_(std::make_unique<MeshBuilder>(&library, &diagnostics)) {}

Renderer::~Renderer() = default;

Vec2 Renderer::SizeOf(Name texture, SourcePosition user) {
    const TextureCatalog::Entry& entry = builder_->textures.Find(texture, user);
    return entry.missing || entry.texture.picture == nullptr ? Vec2{} : entry.texture.picture->Size();
}

bool Renderer::IsSmooth(Name texture) { return builder_->textures.Find(texture, {}).texture.mipmapped; }

const FrameLayout* Renderer::FramesOf(Name texture) { return builder_->textures.Find(texture, {}).frames.get(); }

const Mesh& Renderer::Build(DrawList& list) {
    const Mesh& mesh = builder_->Build(list);
    drawCalls_ = mesh.DrawCalls();
    return mesh;
}

void Renderer::PaintWithGl(DrawList& list) {
    if (canvas_ == nullptr || canvas_->IsLost()) canvas_ = std::make_unique<GlCanvas>(library_, diagnostics_);
    canvas_->Paint(Build(list));
}

Picture Renderer::CaptureInSoftware(DrawList& list) { return PaintInSoftware(Build(list)); }

} // namespace pinion
