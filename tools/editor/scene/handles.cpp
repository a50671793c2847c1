#include "editor/scene/handles.h"

#include "editor/scene/hud_widgets.h"
#include "editor/scene/scene_picture.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

// Dear ImGui's lists hold 65,536 vertices.
constexpr size_t kMostHandles = 500;
constexpr uint32_t kHandleRed = Rgb(0xf2665f);
constexpr uint32_t kHandleGreen = Rgb(0x7bd660);

uint32_t HandleColor(Color color) { return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}); }
uint32_t HandleColor(const NodeShape& shape) {
    return HandleColor(shape.role == ShapeRole::Picture ? kSelectionColor : shape.color);
}

void AddSizeHandles(Editor& editor, const NodeShape& shape, std::span<const NodeShape> all, const SceneCamera& camera,
                    std::vector<Handle>& handles) {
    // clang-format off
    constexpr std::array<std::pair<const char*, Vec2>, 8> kSides = {{
        {"Top left", {-1, -1}}, {"Top right", {1, -1}}, {"Bottom left", {-1, 1}}, {"Bottom right", {1, 1}},
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Top", {0, -1}}, {"Bottom", {0, 1}}}};
    // clang-format on
    const Vec2 size = HandleSize(shape);
    const Vec2 pixels = size * Vec2{Length(shape.space.axisX), Length(shape.space.axisY)} * camera.pixelsPerMetre;
    if (std::max(pixels.x, pixels.y) < Em(0.8F)) return;
    // Those of a thin shape stand off from it, which leaves its body to move it by.
    const Vec2 reach = Max(pixels / 2, {Em(0.7F), Em(0.7F)});
    for (const auto& entry : kSides) {
        const Vec2 side = entry.second;
        const bool isCorner = side.x != 0 && side.y != 0;
        if (shape.form == ShapeForm::Circle && isCorner) continue;
        const Vec2 at = camera.ToWindow(shape.space.origin) + Normalized(shape.space.axisX) * (side.x * reach.x) +
                        Normalized(shape.space.axisY) * (side.y * reach.y);
        handles.push_back({fmt::format("{} handle", entry.first),
                           Handle::Look::Square,
                           at,
                           {},
                           HandleColor(shape),
                           [&editor, &shape, side, all] {
                               return shape.widget ? WidgetResizeDrag(editor, shape, side)
                                                   : ResizeDrag(editor, shape, side, all);
                           }});
    }
}

void AddPointHandles(Editor& editor, const NodeShape& shape, const SceneCamera& camera, std::vector<Handle>& handles) {
    const size_t count = shape.points.size();
    for (size_t i = 0; i < count && handles.size() < kMostHandles; i++) {
        const Vec2 at = camera.ToWindow(shape.space.Point(shape.points[i]));
        const Vec2 before = camera.ToWindow(shape.space.Point(shape.points[(i + count - 1) % count]));
        if (camera.box.Contains(at)) {
            handles.push_back({fmt::format("Point {}", i),
                               Handle::Look::Square,
                               at,
                               {},
                               HandleColor(shape),
                               [&editor, &shape, i] { return PointDrag(editor, shape, i, false); },
                               [&editor, &shape, i] { return WithoutPoint(editor, shape, i); }});
        }
        const bool hasEdge = i > 0 || shape.form == ShapeForm::Polygon;
        if (!hasEdge || Length(at - before) < Em(2) || !camera.box.Contains((at + before) / 2)) continue;
        handles.push_back({fmt::format("New point {}", i),
                           Handle::Look::Dot,
                           (at + before) / 2,
                           {},
                           HandleColor(shape),
                           [&editor, &shape, i] { return PointDrag(editor, shape, i, true); }});
    }
}

void AddShapeHandles(Editor& editor, std::span<const NodeShape> shapes, const SceneCamera& camera,
                     std::vector<Handle>& handles) {
    for (const NodeShape& shape : shapes) {
        const bool isRepeat =
            std::any_of(shapes.data(), &shape, [&](const NodeShape& each) { return Coincide(each, shape); });
        if (shape.resizable && !isRepeat) AddSizeHandles(editor, shape, shapes, camera, handles);
        if (shape.form >= ShapeForm::Polygon) AddPointHandles(editor, shape, camera, handles);
        if (shape.widget && shape.widget->anchor) {
            handles.push_back({"Anchor handle",
                               Handle::Look::Dot,
                               camera.ToWindow(*shape.widget->anchor),
                               {},
                               HandleColor(kAnchorColor),
                               [&editor, &shape] { return WidgetAnchorDrag(editor, shape); }});
        }
        if (shape.knockback.value_or(Vec2{}) == Vec2{}) continue;
        handles.push_back({"Knockback handle",
                           Handle::Look::Dot,
                           camera.ToWindow(KnockbackTip(shape)),
                           {},
                           HandleColor(kKnockbackColor),
                           [&editor, &shape] { return KnockbackDrag(editor, shape); }});
    }
}

float DistanceToHandle(const Handle& handle, Vec2 pixel) {
    const Vec2 line = handle.at - handle.from;
    if (handle.look == Handle::Look::Ring) return std::abs(Length(pixel - handle.from) - Length(line));
    if (handle.look == Handle::Look::Square || handle.look == Handle::Look::Dot) return Length(pixel - handle.at);
    // The foot of an arrow is left to the node's body.
    const float along = std::clamp(Dot(pixel - handle.from, line) / std::max(LengthSquared(line), 1.F), 0.4F, 1.F);
    return Length(handle.from + line * along - pixel) + 2;
}

} // namespace

std::vector<Handle> ListHandles(Editor& editor, SceneTool tool, std::span<const NodeShape> shapes,
                                const SceneCamera& camera) {
    std::vector<Handle> handles;
    const NodeId node = editor.preview.NodeOf(editor.Selected().Primary());
    if (!node || editor.Scene()->Tree().At(editor.Selected().Primary()).mapObject) return handles;
    const Transform pose = editor.preview.GetWorld().WorldTransform(node);
    // A widget is where its layout puts it, and turns about its middle.
    const std::optional<Vec2> middle =
        AllMoveByOffset(shapes) ? std::optional(shapes.front().space.origin) : std::nullopt;
    const Vec2 origin = camera.ToWindow(middle.value_or(pose.origin));
    const float reach = Em(4.4F);
    if (tool == SceneTool::Move) {
        if (editor.Selected().Keys().size() == 1) AddShapeHandles(editor, shapes, camera, handles);
        if (middle) return handles;
        handles.push_back({"Move x", Handle::Look::Arrow, origin + Vec2{reach, 0}, origin, kHandleRed, [&editor] {
                               return MoveDrag(editor, {1, 0});
                           }});
        handles.push_back({"Move y", Handle::Look::Arrow, origin + Vec2{0, -reach}, origin, kHandleGreen, [&editor] {
                               return MoveDrag(editor, {0, 1});
                           }});
    } else if (tool == SceneTool::Rotate) {
        handles.push_back({"Rotate ring", Handle::Look::Ring, origin + Direction(pose.Rotation()) * reach, origin,
                           theme::kAccent, [&editor, middle] { return RotateDrag(editor, middle); }});
    } else {
        const Vec2 x = Direction(pose.Rotation());
        const Vec2 y = -Perpendicular(x);
        const auto add = [&](const char* name, Vec2 axes, Vec2 direction, uint32_t color) {
            handles.push_back({name, Handle::Look::Bar, origin + direction * reach, origin, color,
                               [=, &editor, metres = reach / camera.pixelsPerMetre] {
                                   return ScaleDrag(editor, axes, direction, metres);
                               }});
        };
        add("Scale x", {1, 0}, x, kHandleRed);
        add("Scale y", {0, 1}, y, kHandleGreen);
        add("Scale both", {1, 1}, Normalized(x + y), theme::kText);
    }
    return handles;
}

const Handle* HandleAt(std::span<const Handle> handles, Vec2 pixel) {
    const Handle* nearest = nullptr;
    float least = Em(0.5F);
    for (const Handle& handle : handles) {
        // A small handle wins over the arrow that runs through it.
        if (nearest != nullptr && handle.look == Handle::Look::Arrow) break;
        const float distance = DistanceToHandle(handle, pixel);
        if (distance >= least) continue;
        least = distance;
        nearest = &handle;
    }
    return nearest;
}

void PaintHandle(const Handle& handle, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const uint32_t color = lit ? Rgb(0xffffff) : handle.color;
    const Vec2 at{std::round(handle.at.x), std::round(handle.at.y)};
    const Bounds square = Bounds::Around(at, {Em(0.2F), Em(0.2F)});
    const Vec2 head = Normalized(handle.at - handle.from) * Em(0.8F);
    LandmarkAt(handle.name, square);
    switch (handle.look) {
    case Handle::Look::Ring:
        list.AddCircle(ToGui(handle.from), Length(handle.at - handle.from), color, 64, 2);
        list.AddLine(ToGui(handle.from), ToGui(at), color);
        [[fallthrough]];
    case Handle::Look::Dot:
        list.AddCircleFilled(ToGui(at), Em(0.2F) + 1.5F, theme::kWindow, 12);
        return list.AddCircleFilled(ToGui(at), Em(0.2F) + 0.5F, color, 12);
    case Handle::Look::Arrow:
        list.AddLine(ToGui(handle.from), ToGui(handle.at - head), color, 2);
        return list.AddTriangleFilled(ToGui(handle.at), ToGui(handle.at - head + Perpendicular(head) * 0.45F),
                                      ToGui(handle.at - head - Perpendicular(head) * 0.45F), color);
    case Handle::Look::Bar: list.AddLine(ToGui(handle.from), ToGui(at), color, 2); [[fallthrough]];
    case Handle::Look::Square:
        list.AddRectFilled(ToGui(square.Grown(1).min), ToGui(square.Grown(1).max), theme::kWindow);
        list.AddRectFilled(ToGui(square.min), ToGui(square.max), color);
    }
}

} // namespace pinion::editor
