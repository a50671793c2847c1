#include "view/view.h"

#include "reflect/describer.h"
#include "view/camera.h"
#include "view/camera_follow.h"
#include "view/draw_service.h"
#include "view/parallax.h"
#include "view/sprite_renderer.h"
#include "view/uniform.h"

namespace pinion {

void RegisterView(Registry& registry) {
    registry.Add<SpriteRenderer>();
    registry.Add<Uniform>();
    registry.Add<Parallax>();
    registry.Add<VirtualCamera2D>();
    registry.Add<CameraFollow2D>();
    registry.Add<Camera>();
    registry.Add<Draw>();
}

void BuildEmptyDrawList(const Viewport& viewport, DrawList& list) {
    list.Clear();
    list.viewport = viewport;
    list.background = kDefaultBackground;
}

void BuildDrawList(World& world, const Viewport& viewport, DrawList& list, TextureSizes* textures,
                   std::optional<CameraView> camera) {
    const Camera& service = world.Service<Camera>();
    const CameraView view = camera ? *camera : service.Shown(world, viewport.size);
    BuildEmptyDrawList(viewport, list);
    list.centre = view.centre;
    list.pixelsPerMetre = world.settings.pixelsPerUnit * view.zoom;
    list.background = service.Background(world);
    list.time = static_cast<float>(service.gameSeconds);

    DrawContext context(world, list, textures);
    for (const Painter painter : PaintersOf(world)) painter(context);
    SpriteRenderer::Paint(context);
    Draw::Paint(context);
    list.SortedRuns();
}

} // namespace pinion
