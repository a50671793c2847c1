#include "platform/drawing/mesh_builder.h"
#include "platform/drawing/shadow_map.h"
#include "view/shapes.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr Pixel kBlackPixel{0, 0, 0, 255};
constexpr Pixel kWhitePixel{255, 255, 255, 255};
// The tallest texture that every graphics card has.
constexpr int kMostShadowRows = 2048;
// With more lights than this, their shadows are half as fine.
constexpr size_t kMostFineShadows = 32;

MeshTexture TextureOfTarget(size_t target, bool smooth) {
    MeshTexture texture;
    texture.smooth = smooth;
    texture.target = target;
    return texture;
}

} // namespace

void MeshBuilder::BuildPasses(DrawList& list) {
    const Viewport& viewport = list.viewport;
    mesh_.targets.assign(1, viewport.window);
    mesh_.passes.clear();
    mesh_.batches.clear();
    mesh_.textures.clear();
    mesh_.vertexCount = 0;
    mesh_.attributes.clear();
    mesh_.lights.clear();
    mesh_.shadows.bins.clear();
    views_.clear();
    fullBatches_ = 0;
    size_t lights = list.lights.size();
    for (const DrawList& view : list.Views()) lights += view.lights.size();
    mesh_.shadows.binsOnSide = lights > kMostFineShadows ? kMostBinsOnSide / 2 : kMostBinsOnSide;

    for (DrawList& view : list.Views()) {
        const size_t target = AddTarget(view.viewport.window);
        EnterList(view);
        AddWorld(target, {});
        AddEffects(false);
        views_.push_back({&view, target});
    }

    EnterList(list);
    // A shader that reads the screen gets the visible area alone, with no bars around it.
    const bool apart = viewport.shrunk || !list.effects.empty() || ReadsScreen();
    const size_t canvas = apart ? AddTarget(viewport.PixelsAt(viewport.DrawnScale())) : 0;
    AddWorld(canvas, apart ? Vec2{} : viewport.corner);
    for (const BuiltView& view : views_) {
        if (!view.list->viewTexture.Empty()) continue;
        const MeshTexture texture = TextureOfTarget(view.target, false);
        Use(texture, {});
        Cover(Bounds{{}, mesh_.targets[view.target]}.Shifted(corner_ + view.list->viewCorner), texture);
    }
    AddEffects(false);
    AddSpace(Space::Screen);
    AddEffects(true);
    if (apart) {
        BeginPass(0, kBlackPixel);
        const MeshTexture texture = TextureOfTarget(canvas, viewport.shrunk);
        Use(texture, {});
        mesh_.batches.back().role = viewport.shrunk ? BatchRole::Shrink : BatchRole::Plain;
        mesh_.batches.back().replaces = true;
        Cover({viewport.corner, viewport.corner + viewport.PixelsAt(viewport.scale)}, texture);
        batchOpen_ = false;
    } else {
        AddLetterbox();
    }
    AddSpace(Space::Overlay);
}

size_t MeshBuilder::AddTarget(Vec2 size) {
    mesh_.targets.push_back(size);
    return mesh_.targets.size() - 1;
}

void MeshBuilder::BeginPass(size_t target, std::optional<Pixel> background) {
    mesh_.passes.push_back({target, background, mesh_.batches.size()});
    target_ = {{}, mesh_.targets[target]};
    batchOpen_ = false;
}

void MeshBuilder::EnterList(DrawList& list) {
    list_ = &list;
    paints_.clear();
    paints_.resize(list.materials.size());
}

bool MeshBuilder::ReadsScreen() {
    for (uint32_t i = 0; i < paints_.size(); i++) {
        if (!list_->materials[i].shader.Empty() && PaintOf(i).readsScreen) return true;
    }
    return false;
}

void MeshBuilder::AddWorld(size_t target, Vec2 corner) {
    Pixel background = Pixel::From(list_->background);
    background.a = 255;
    corner_ = corner;
    BeginPass(target, background);
    EnterSpace(Space::World);
    if (list_->IsLit()) {
        AddLights();
        Use({}, {.texture = {}, .shader = {}, .user = {}, .lit = true});
        Emit(BoxTransform(target_), {}, background);
    }
    AddSpace(Space::World);
}

void MeshBuilder::AddLights() {
    MeshPass& pass = mesh_.passes.back();
    pass.lit = true;
    pass.ambient = list_->ambient;
    pass.firstLight = mesh_.lights.size();
    for (const DrawLight& light : list_->lights) {
        MeshLight added{&light, ToWindow(light.transform), static_cast<float>(grid_.scale),
                        FindTexture(light.texture, light.user)};
        if (!std::isnormal(Cross(added.quad.axisX, added.quad.axisY))) continue;
        // Light is never in blocks, whatever the art is.
        added.texture.smooth = true;
        added.texture.mipmapped = added.texture.picture != nullptr;
        if (light.shadows && !list_->shadowEdges.empty() && mesh_.shadows.Rows() < kMostShadowRows)
            added.shadowRow = AddShadowRow(mesh_.shadows, light, list_->shadowEdges);
        mesh_.lights.push_back(std::move(added));
    }
    pass.lightCount = mesh_.lights.size() - pass.firstLight;
    std::ranges::sort(std::span(mesh_.lights).subspan(pass.firstLight), {},
                      [](const MeshLight& each) { return std::pair(each.light->texture.Hash(), each.light); });
}

void MeshBuilder::EnterSpace(Space space) {
    space_ = space;
    grid_ = space == Space::World ? list_->WorldGrid()
                                  : PixelGrid{space == Space::Screen ? list_->viewport.DrawnScale() : 1};
    if (space == Space::Overlay) return;
    grid_.originX += corner_.x;
    grid_.originY += corner_.y;
}

void MeshBuilder::AddSpace(Space space) {
    EnterSpace(space);
    const DrawList& list = *list_;
    const std::vector<DrawRun>& runs = list_->SortedRuns();
    // What is over everything shows in any view of the world.
    const auto isShown = [&](int order) {
        return order == kTopOrder
                   ? list.minOrder <= list.maxOrder
                   : list.minOrder <= std::max(order, -kMaxOrder) && std::min(order, kMaxOrder) <= list.maxOrder;
    };
    // A shader's UnitSize differs from space to space.
    if (batchOpen_ && !mesh_.batches.back().material.shader.Empty()) batchOpen_ = false;
    for (auto run = std::ranges::lower_bound(runs, space, {}, &DrawRun::InSpace);
         run != runs.end() && run->InSpace() == space; ++run) {
        if (space == Space::World && !isShown(run->Order())) continue;
        for (uint32_t i = run->first; i < run->first + run->count; i++) {
            switch (run->kind) {
            case DrawKind::Quads: AddQuad(list.quads[i]); break;
            case DrawKind::Triangles: AddTriangle(list.triangles[i]); break;
            case DrawKind::Texts: AddText(list.texts[i]); break;
            }
        }
    }
}

void MeshBuilder::AddEffects(bool overHud) {
    const size_t screen = mesh_.passes.back().target;
    const Vec2 size = mesh_.targets[screen];
    size_t latest = screen;
    const auto add = [&](const Material& material, size_t target, bool replaces) {
        if (target != mesh_.passes.back().target)
            BeginPass(target, target == screen ? std::nullopt : std::optional(kBlackPixel));
        const MeshTexture input = TextureOfTarget(std::exchange(latest, target), true);
        batchOpen_ = false;
        Use(input, material);
        MeshBatch& batch = mesh_.batches.back();
        batch.role = BatchRole::Effect;
        batch.replaces = replaces;
        batch.screen = screen;
        batch.unitSize = list_->pixelsPerMetre * list_->viewport.DrawnScale() * target_.max.y / size.y;
        Cover(target_, input);
        if (!material.shader.Empty()) AddAttributes(list_->DrawnCenter(), 0);
        batchOpen_ = false;
    };
    for (const DrawEffect& effect : list_->effects) {
        if (effect.overHud != overHud) continue;
        const float height = std::min(static_cast<float>(effect.height), size.y);
        const Paint& paint = PaintOf(effect.material);
        // One that does not look at the picture is laid over it.
        add(paint.material,
            height > 0 ? AddTarget({std::max(std::round(size.x * height / size.y), 1.F), height}) : screen,
            paint.readsPicture);
    }
    if (latest != screen) add({}, screen, true);
}

void MeshBuilder::Cover(const Bounds& box, const MeshTexture& texture) {
    const Vec2 size = mesh_.SizeOf(texture);
    Emit(BoxTransform(box), {{0, size.y}, {size.x, 0}}, kWhitePixel);
}

void MeshBuilder::AddLetterbox() {
    const Viewport& viewport = list_->viewport;
    const Vec2 window = viewport.window;
    const Bounds shown{viewport.corner, viewport.corner + viewport.PixelsAt(viewport.scale)};
    for (const Bounds& bar : {Bounds{{}, {window.x, shown.min.y}}, Bounds{{0, shown.max.y}, window},
                              Bounds{{}, {shown.min.x, window.y}}, Bounds{{shown.max.x, 0}, window}}) {
        if (bar.Size().x <= 0 || bar.Size().y <= 0) continue;
        Use({}, {});
        Emit(BoxTransform(bar), {}, kBlackPixel);
    }
}

} // namespace pinion
