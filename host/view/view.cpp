#include "view/view.h"

#include "reflect/describer.h"
#include "view/camera.h"
#include "view/camera_follow.h"
#include "view/draw_service.h"
#include "view/figures/line2d.h"
#include "view/figures/polygon2d.h"
#include "view/figures/trail2d.h"
#include "view/light/light2d.h"
#include "view/light/occluder2d.h"
#include "view/parallax.h"
#include "view/particles.h"
#include "view/post_effect.h"
#include "view/sound/audio.h"
#include "view/sound/sound_emitter.h"
#include "view/split_screen.h"
#include "view/sprite_renderer.h"
#include "view/ui/bar.h"
#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/menu.h"
#include "view/ui/panel.h"
#include "view/ui/text_field.h"
#include "view/ui/texts.h"
#include "view/ui/theme.h"
#include "view/ui/touch_controls.h"
#include "view/ui/widget_painter.h"
#include "view/uniform.h"
#include "view/viewport2d.h"

#include <algorithm>
#include <tuple>

namespace pinion {
namespace {

constexpr size_t kMaxViews = 16;

struct ViewScratch {
    std::vector<const Viewport2D*> shown;
};

void Aim(World& world, const CameraView& view, const VirtualCamera2D* camera, DrawList& list) {
    list.center = view.center;
    list.pixelsPerMetre = world.settings.pixelsPerUnit * view.zoom;
    list.time = static_cast<float>(world.Service<Camera>().gameSeconds);
    if (camera == nullptr) return;
    list.background = camera->Background;
    list.minOrder = camera->MinOrder;
    list.maxOrder = camera->MaxOrder;
}

void PaintWorld(DrawContext& context, bool lit) {
    if (lit) PaintLights(context);
    for (const Painter painter : PaintersOf(context.world)) painter(context);
    SpriteRenderer::Paint(context);
    Particles2D::Paint(context);
}

/// `view` is the node of the Viewport2D that is being drawn, if any.
void PaintOverWorld(DrawContext& context, NodeId view) {
    PaintWidgets(context);
    Draw::Paint(context);
    PostEffect::Paint(context, view);
    context.list.SortedRuns();
}

/// A `framed` view leaves a line bare around it.
void AddView(World& world, const Viewport2D& shown, bool framed, DrawList& main, TextureSizes* textures) {
    const VirtualCamera2D* camera = world.Get<VirtualCamera2D>(shown.node);
    Bounds pixels{{}, shown.WholeTextureSize()};
    float scale = 1;
    if (shown.Texture.Empty()) {
        scale = main.viewport.DrawnScale();
        pixels = shown.PixelsIn(main.viewport.PixelsAt(scale));
        const Vec2 line = Vec2{1, 1} * (framed ? std::ceil(scale) : 0);
        pixels = {pixels.min + line, pixels.max - line};
    }
    if (camera == nullptr || pixels.Size().x < 1 || pixels.Size().y < 1) return;
    DrawList& list = main.AddView();
    list.viewport = {pixels.Size(), pixels.Size() / scale, scale, {}};
    list.viewTexture = shown.Texture;
    list.viewCorner = pixels.min;
    CameraView view = ViewThrough(world, camera, list.viewport.size);
    if (shown.Shakes) view.center += world.Service<Camera>().shakeOffset;
    Aim(world, view, camera, list);
    DrawContext context(world, list, textures, FollowedBy(world, *camera));
    PaintWorld(context, shown.Lit);
    PaintOverWorld(context, shown.node);
}

// True if those on the screen leave no need for the main view.
bool AddViews(World& world, DrawList& main, TextureSizes* textures, bool onScreenToo, bool hasMainCamera) {
    const SplitScreen split = onScreenToo ? SplitScreen(world, world.input.localPlayer) : SplitScreen();
    if (world.All<Viewport2D>().empty() && split.Panes().empty()) return false;
    std::vector<const Viewport2D*>& shown = world.Resource<ViewScratch>().shown;
    shown.clear();
    for (const Viewport2D& pane : split.Panes()) shown.push_back(&pane);
    for (const Viewport2D& view : world.Each<Viewport2D>()) {
        if (view.Texture.Empty() && !(onScreenToo && IsSeenHere(world, view.node))) continue;
        if (shown.size() == kMaxViews) {
            world.diagnostics.Warning(world.Info(view.node).source,
                                      fmt::format("at most {} Viewport2Ds are drawn at once", kMaxViews));
            break;
        }
        shown.push_back(&view);
    }
    // Textures come first, so that the others can show them.
    std::ranges::sort(shown, {},
                      [](const Viewport2D* view) { return std::tuple(view->Texture.Empty(), view->Order, view); });
    for (const Viewport2D* view : shown) {
        const auto isIt = [view](const Viewport2D& pane) { return &pane == view; };
        AddView(world, *view, split.Panes().size() > 1 && std::ranges::any_of(split.Panes(), isIt), main, textures);
    }
    std::erase_if(shown, [](const Viewport2D* view) { return !view->Texture.Empty(); });
    return (!hasMainCamera && shown.size() > 1) || Viewport2D::CoverScreen(shown);
}

} // namespace

void RegisterView(Registry& registry) {
    registry.Add<SpriteRenderer>();
    registry.Add<Uniform>();
    registry.Add<Parallax>();
    registry.Add<VirtualCamera2D>();
    registry.Add<CameraFollow2D>();
    registry.Add<Camera>();
    registry.Add<Draw>();
    registry.Add<Particles2D>();
    registry.Add<Line2D>();
    registry.Add<Polygon2D>();
    registry.Add<Trail2D>();
    registry.Add<Light2D>();
    registry.Add<AmbientLight>();
    registry.Add<Occluder2D>();
    registry.Add<PostEffect>();
    registry.Add<Viewport2D>();
    // Before the widgets, which look for it as they are added.
    registry.Add<Theme>();
    registry.Add<Label>();
    registry.Add<Image>();
    registry.Add<Bar>();
    registry.Add<Panel>();
    registry.Add<Button>();
    registry.Add<Slider>();
    registry.Add<Toggle>();
    registry.Add<TextField>();
    registry.Add<Dropdown>();
    registry.Add<TouchButton>();
    registry.Add<TouchStick>();
    registry.Add<Menu>();
    registry.Add<Menus>();
    registry.Add<Texts>();
    registry.Add<Audio>();
    registry.Add<SoundEmitter2D>();
}

void BuildEmptyDrawList(const Viewport& viewport, DrawList& list) {
    list.Clear();
    list.viewport = viewport;
    list.background = kDefaultBackground;
}

void BuildDrawList(World& world, const Viewport& viewport, DrawList& list, TextureSizes* textures,
                   std::optional<CameraView> camera) {
    const VirtualCamera2D* leading = Camera::Leading(world);
    BuildEmptyDrawList(viewport, list);
    Aim(world, camera ? *camera : world.Service<Camera>().Shown(world, viewport.size), leading, list);
    // A tool's view is of the whole world, and nothing lies over it.
    if (camera) {
        list.minOrder = -kMaxOrder;
        list.maxOrder = kMaxOrder;
    }
    const bool covered = AddViews(world, list, textures, !camera, leading != nullptr);
    DrawContext context(world, list, textures,
                        leading != nullptr && !camera ? FollowedBy(world, *leading) : FollowedNode{});
    if (covered) {
        // No order lies between these, which leaves out what widgets and scripts draw in the world.
        list.minOrder = kMaxOrder;
        list.maxOrder = -kMaxOrder;
        list.background = {0, 0, 0, 1};
    } else {
        PaintWorld(context, true);
    }
    PaintOverWorld(context, {});
}

} // namespace pinion
