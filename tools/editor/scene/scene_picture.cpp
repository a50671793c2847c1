#include "editor/scene/scene_picture.h"

#include "editor/scene/hud_widgets.h"
#include "view/camera.h"
#include "view/light/light2d.h"
#include "view/shapes.h"
#include "view/ui/widget_painter.h"
#include "view/view.h"
#include "view/viewport2d.h"

namespace pinion::editor {
namespace {

constexpr Color kMarkerColor{0.8F, 0.83F, 0.9F, 0.6F};

Color WithAlpha(Color color, float alpha) { return {color.r, color.g, color.b, alpha}; }

void AddArrow(DrawList& list, Vec2 from, Vec2 to, Color color, float width) {
    const Vec2 head = Normalized(to - from) * (9 / (list.pixelsPerMetre * list.viewport.scale));
    if (Length(to - from) <= Length(head)) return;
    AddLine(list, kOverWorld, from, to - head, color, width);
    AddPolygon(list, kOverWorld,
               std::array{to, to - head + Perpendicular(head) / 2, to - head - Perpendicular(head) / 2}, color);
}

} // namespace

Vec2 GameScreenSize(const World& world) { return FitViewport(world.settings.window, world.settings.resolution).size; }

Vec2 KnockbackTip(const NodeShape& shape) {
    const Vec2 arrow = shape.knockback.value_or(Vec2{}) * kKnockbackArrowScale;
    return shape.space.origin + Normalized(shape.space.axisX) * arrow.x + Normalized(shape.space.axisY) * arrow.y;
}

void ScenePicture::EachShape(FunctionRef<void(const NodeShape&)> visit) {
    DrawContext context(editor_.preview.GetWorld(), list_, &editor_.preview.GetRenderer());
    EachNodeShape(context, [&](const NodeShape& shape) {
        if ((hud || shape.role != ShapeRole::Screen) && !IsHidden(shape.component->node)) visit(shape);
    });
}

bool ScenePicture::IsHidden(NodeId node) const {
    const OpenScene& scene = *editor_.Current();
    if (scene.marks.hidden.empty()) return false;
    const SceneNode* found = scene.document.Tree().Find(editor_.preview.KeyOf(node));
    return found != nullptr && scene.marks.Hides(scene.document.Tree(), *found);
}

void ScenePicture::DisableHidden() {
    World& world = editor_.preview.GetWorld();
    const OpenScene& scene = *editor_.Current();
    const auto enable = [&](NodeKey key, bool shown) {
        if (const NodeId node = editor_.preview.NodeOf(key))
            world.SetEnabled(node, shown && scene.document.Tree().At(key).data->enabled);
    };
    for (const NodeKey key : disabled_) enable(key, true);
    disabled_.assign(scene.marks.hidden.begin(), scene.marks.hidden.end());
    for (const NodeKey key : disabled_) enable(key, false);
}

// Over the HUD, which is over all of the world.
void ScenePicture::AddWidgetOutline(const NodeShape& shape, const SceneCamera& camera) {
    const auto inView = [&](Vec2 point) { return camera.ToWindow(point) - camera.box.min; };
    shape.Trace(camera.pixelsPerMetre, outline_);
    std::ranges::transform(outline_, outline_.begin(), inView);
    AddPolygonOutline(list_, kOverScreen, outline_, kSelectionColor);
    if (!shape.widget->anchor) return;
    const Vec2 tied = shape.space.Point(shape.size * (shape.widget->align - Vec2{0.5F, 0.5F}));
    AddLine(list_, kOverScreen, inView(*shape.widget->anchor), inView(tied), kAnchorColor);
}

void ScenePicture::AddGrid(const SceneCamera& camera) {
    float step = editor_.preferences.snapStep;
    while (step * camera.pixelsPerMetre < 12) step *= 4;
    const Bounds seen = camera.Visible();
    const float width = 1 / list_.viewport.scale;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const auto first = static_cast<int64_t>(std::ceil(seen.min.*axis / step));
        const auto count = static_cast<int64_t>(camera.box.Size().*axis / (step * camera.pixelsPerMetre));
        for (int64_t line = first; line <= first + count; line++) {
            Bounds ends = seen;
            ends.min.*axis = ends.max.*axis = static_cast<float>(line) * step;
            Color color{0.75F, 0.8F, 0.9F, line % 4 == 0 ? 0.1F : 0.04F};
            if (line == 0)
                color = axis == &Vec2::x ? Color{0.45F, 0.8F, 0.5F, 0.35F} : Color{0.95F, 0.45F, 0.45F, 0.35F};
            AddLine(list_, kOverWorld, ends.min, ends.max, color, width);
        }
    }
}

void ScenePicture::AddOutline(const NodeShape& shape, bool selected, const SceneCamera& camera) {
    const bool isBody = shape.role == ShapeRole::Collider || shape.role == ShapeRole::Area;
    if (!selected && !(isBody && editor_.preferences.allAreas)) return;
    if (shape.role == ShapeRole::Screen) return AddWidgetOutline(shape, camera);
    const Bounds box = shape.Box();
    // An outline would hide so small a thing.
    if (!selected && std::max(box.Size().x, box.Size().y) * camera.pixelsPerMetre < 6) return;
    const float pixel = 1 / list_.viewport.scale;
    const Color color = isBody ? WithAlpha(shape.color, selected ? 1 : 0.4F) : kSelectionColor;
    if (shape.knockback)
        AddArrow(list_, shape.space.origin, KnockbackTip(shape), WithAlpha(kKnockbackColor, color.a), 2 * pixel);
    if (!box.Overlaps(camera.Visible())) return;
    shape.Trace(camera.pixelsPerMetre, outline_);
    if (shape.role == ShapeRole::Area)
        AddPolygon(list_, kOverWorld, outline_, WithAlpha(color, selected ? 0.2F : 0.07F));
    (shape.form == ShapeForm::Chain ? AddPolyline : AddPolygonOutline)(list_, kOverWorld, outline_, color,
                                                                       (selected && isBody ? 2.F : 1.F) * pixel);
    if (!shape.oneWay) return;
    const Vec2 up = Normalized(-shape.space.axisY) * (22 / camera.pixelsPerMetre);
    for (const float along : {-0.25F, 0.25F}) {
        const Vec2 foot = shape.resizable ? shape.space.Point(shape.size * Vec2{along, -0.5F})
                                          : box.Center() + Normalized(shape.space.axisX) * (along * box.Size().x);
        AddArrow(list_, foot, foot + up, color, 2 * pixel);
    }
}

void ScenePicture::AddOutlines(const SceneCamera& camera) {
    const World& world = editor_.preview.GetWorld();
    struct Marks {
        bool selected = false;
        bool hasShape = false;
    };
    std::vector<Marks> marks(world.SlotCount());
    for (const NodeKey key : editor_.Selected().Keys()) marks[editor_.preview.NodeOf(key).index].selected = true;
    // A node's children go where it goes.
    for (const NodeId node : world.Nodes()) {
        const NodeId parent = world.Parent(node);
        if (parent && marks[parent.index].selected) marks[node.index].selected = true;
    }
    const NodeId primary = editor_.preview.NodeOf(editor_.Selected().Primary());
    EachShape([&](const NodeShape& shape) {
        const NodeId node = shape.component->node;
        marks[node.index].hasShape = true;
        if (node == primary) primaryShapes_.push_back(shape);
        if (marks[node.index].selected || world.Active(node)) AddOutline(shape, marks[node.index].selected, camera);
    });
    for (const Light2D& light : world.Each<Light2D>()) {
        if (marks[light.node.index].selected) AddLightReach(light);
    }
    const float arm = 5 / camera.pixelsPerMetre;
    const Bounds seen = camera.Visible();
    for (const NodeId node : world.Nodes()) {
        if (marks[node.index].hasShape || !world.Alive(node)) continue;
        const Vec2 at = world.WorldPosition(node);
        if (!seen.Contains(at) || IsHidden(node)) continue;
        for (const Vec2 half : {Vec2{arm, 0}, Vec2{0, arm}}) {
            AddLine(list_, kOverWorld, at - half, at + half,
                    marks[node.index].selected ? kSelectionColor : kMarkerColor, 1 / list_.viewport.scale);
        }
    }
}

void ScenePicture::AddLightReach(const Light2D& light) {
    constexpr int kSides = 48;
    const Transform space = editor_.preview.GetWorld().WorldTransform(light.node) * Transform{.origin = light.Offset};
    outline_.clear();
    if (light.Angle < 360) outline_.push_back(space.origin);
    for (int i = 0; i <= kSides; i++)
        outline_.push_back(
            space.Point(Direction(light.Angle * (static_cast<float>(i) / kSides - 0.5F)) * light.Radius));
    AddPolygonOutline(list_, kOverWorld, outline_, WithAlpha(light.Color, 0.6F), 1 / list_.viewport.scale);
}

void ScenePicture::AddCameraFrames() {
    World& world = editor_.preview.GetWorld();
    const Vec2 screen = GameScreenSize(world);
    if (hud && Camera::Leading(world) == nullptr)
        AddBoxOutline(list_, kOverWorld, GameScreen(world).Frame(), kAnchorColor);
    for (const VirtualCamera2D& camera : world.Each<VirtualCamera2D>()) {
        const Viewport2D* part = world.Get<Viewport2D>(camera.node);
        const Vec2 pixels = part == nullptr ? screen : part->Texture.Empty() ? screen * part->Size : part->TextureSize;
        const Vec2 size = pixels / (world.settings.pixelsPerUnit * camera.Zoom);
        // The only camera is the current one, and may follow a node.
        const Vec2 center = world.All<VirtualCamera2D>().size() == 1 && part == nullptr
                                ? world.Service<Camera>().Shown(world, screen).center
                                : camera.Limited(world.WorldPosition(camera.node) + camera.Offset, size);
        AddBoxOutline(list_, kOverWorld, Bounds::Around(center, size / 2), kAnchorColor, 1 / list_.viewport.scale);
    }
}

void ScenePicture::Prepare(const SceneCamera& camera) {
    shown_ = {};
    World& world = editor_.preview.GetWorld();
    DisableHidden();
    // So that touch controls can be seen and placed.
    world.input.lastDevice = InputDevice::Touch;
    const GameScreen screen(world);
    const Transform toView =
        Transform::From(camera.ToWindow({}) - camera.box.min, {1, 0}, Vec2{1, 1} * camera.pixelsPerMetre);
    ScreenInView placed{screen.size, toView * screen.toWorld, hud};
    world.Provide<ScreenInView>(&placed);
    BuildDrawList(world, {camera.box.Size(), camera.box.Size(), 1, {}}, list_, &editor_.preview.GetRenderer(),
                  CameraView{camera.center, camera.pixelsPerMetre / world.settings.pixelsPerUnit});
    world.Provide<ScreenInView>(nullptr);
}

const explore::SceneCoverage* ScenePicture::Coverage() {
    return explored_.Find(editor_.project.Files().Root(), editor_.Scene()->Path());
}

void ScenePicture::Show(const SceneCamera& camera) {
    const explore::SceneCoverage* coverage = explored ? Coverage() : nullptr;
    const Preferences& preferences = editor_.preferences;
    const Inputs inputs{camera,
                        editor_.preview.Version(),
                        editor_.Selected().Revision(),
                        preferences.snapStep,
                        preferences.grid,
                        preferences.allAreas,
                        hud,
                        coverage != nullptr ? explored_.Revision() : 0,
                        effects,
                        editor_.Current()->marks.revision};
    if (inputs == shown_) return view_.ShowAgain(camera.box.min);
    Prepare(camera);
    shown_ = inputs;
    if (!effects) {
        list_.lights.clear();
        list_.effects.clear();
        list_.ambient = {};
    }
    if (editor_.preferences.grid) AddGrid(camera);
    if (coverage != nullptr) {
        explore::AddCoverage(list_, *coverage);
        explore::AddCoverageLegend(list_, {8, camera.box.Size().y - 26});
    }
    primaryShapes_.clear();
    AddCameraFrames();
    AddOutlines(camera);
    view_.Show(editor_.preview.GetRenderer(), list_, camera.box.min);
}

} // namespace pinion::editor
