#include "editor/scene/hud_widgets.h"

#include "editor/model/scene/widget_presets.h"
#include "editor/scene/scene_picture.h"
#include "view/camera.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/widget_tree.h"

#include <algorithm>

namespace pinion::editor {
namespace {

// A label with no size is laid out as a point, and an image by a guess; each is then drawn about that.
Bounds DrawnBoxOf(DrawContext& context, const PlacedWidget& placed) {
    Vec2 size = placed.size;
    Vec2 align = placed.align;
    if (placed.kind == WidgetKind::Label) {
        const Label& label = placed.As<Label>();
        const Vec2 measured = Max(MeasureWidget(context.world, placed), Vec2{0.5F, 0.5F} * label.FontSize);
        size = {size.x > 0 ? size.x : measured.x, size.y > 0 ? size.y : measured.y};
        align = AlignmentOf(label.Align, label.VerticalAlign, align);
    } else if (placed.kind == WidgetKind::Image && placed.widget->Anchor != ScreenAnchor::Fill) {
        const Image& image = placed.As<Image>();
        const Vec2 picture = image.Texture.Empty() ? Vec2{} : context.TextureSize(image.Texture, image.node);
        const Vec2 frame = image.FrameSize.x > 0 && image.FrameSize.y > 0 ? image.FrameSize : picture;
        if (picture.x > 0)
            size = {image.Size.x > 0 ? image.Size.x : frame.x, image.Size.y > 0 ? image.Size.y : frame.y};
    }
    return Bounds{{}, size}.Shifted((placed.size - size) * align);
}

// An Offset is in the pixels of what holds the widget, before the widget turns with its own node.
Transform OffsetSpaceOf(const World& world, const Widget& widget, const Widget* holder, const Transform& drawn,
                        bool onScreen) {
    const NodePose& pose = world.Pose(widget.node);
    if (holder != nullptr ? holder->node == widget.node : !onScreen) return drawn;
    Transform turn = Transform::From({}, pose.direction, pose.scale);
    if (turn.Mirrored()) turn.axisX = -turn.axisX;
    return drawn * turn.Inverse();
}

float PixelStepOf(const Editor& editor, const DragState& state) {
    return std::max(std::round(state.snap * editor.project.Settings().pixelsPerUnit), 1.F);
}

Vec2 WholePixels(Vec2 value) { return Snapped(value, 1); }

} // namespace

GameScreen::GameScreen(World& world) : size(GameScreenSize(world)) {
    const CameraView view = world.Service<Camera>().Shown(world, size);
    const float pixel = 1 / (world.settings.pixelsPerUnit * view.zoom);
    toWorld = {{pixel, 0}, {0, pixel}, view.center - size * (pixel / 2)};
}

void EachWidgetShape(DrawContext& context, FunctionRef<void(const NodeShape&)> visit) {
    World& world = context.world;
    const GameScreen screen(world);
    const auto shown = [&](NodeId node) { return context.Shown(node); };
    for (const PlacedWidget& placed : LayOutWidgets(world, screen.size, shown)) {
        const Widget& widget = *placed.widget;
        const WidgetRef holder = HolderOf(world, widget);
        const bool onScreen = placed.order.space != Space::World;
        const Transform space = onScreen ? screen.toWorld * placed.transform : placed.transform;
        const Bounds box = DrawnBoxOf(context, placed);
        NodeShape shape{&widget,
                        onScreen ? ShapeRole::Screen : ShapeRole::Picture,
                        ShapeForm::Box,
                        {space.axisX, space.axisY, space.Point(box.Center())},
                        box.Size()};
        const bool anchored = widget.Anchor != ScreenAnchor::None;
        const bool fills = widget.Anchor == ScreenAnchor::Fill;
        shape.color = kSelectionColor;
        shape.resizable = !fills && (anchored || holder.widget == nullptr || holder.widget->node != widget.node);
        shape.offset = widget.Offset;
        shape.widget = WidgetPlace{.offsetSpace = OffsetSpaceOf(world, widget, holder.widget, space, onScreen),
                                   .slot = placed.size,
                                   .corner = box.min,
                                   .align = placed.align,
                                   .holder = holder.widget != nullptr ? holder.widget->node : NodeId{},
                                   .byOffset = onScreen || holder.widget != nullptr,
                                   .inFlow = holder.widget != nullptr && IsInFlow(holder, placed),
                                   .fills = fills};
        if (holder.widget == nullptr && anchored && !fills)
            shape.widget->anchor = screen.toWorld.Point(screen.size * placed.align);
        visit(shape);
    }
}

bool AllMoveByOffset(std::span<const NodeShape> shapes) {
    return !shapes.empty() && std::ranges::all_of(shapes, MovesByOffset);
}

Drag WidgetMoveDrag(Editor& editor, ScenePicture& picture, Vec2 axes, const Component* grabbed) {
    const World& world = editor.preview.GetWorld();
    const auto isSelected = [&](NodeId node) {
        while (node && !editor.Selected().Has(editor.preview.KeyOf(node))) node = world.Parent(node);
        return static_cast<bool>(node);
    };
    std::vector<NodeShape> shapes;
    picture.EachShape([&](const NodeShape& shape) {
        if (MovesByOffset(shape) && isSelected(shape.component->node) && !isSelected(shape.widget->holder))
            shapes.push_back(shape);
    });
    const auto own = std::ranges::find(shapes, grabbed, &NodeShape::component);
    if (own != shapes.end() && editor.Selected().Keys() == std::vector{editor.preview.KeyOf(grabbed->node)})
        shapes = {NodeShape(*own)};
    struct Moved {
        FieldRef field;
        Vec2 offset;
        Transform toOffset;
    };
    std::vector<Moved> moved;
    moved.reserve(shapes.size());
    for (const NodeShape& shape : shapes)
        moved.push_back({FieldOfShape(editor, shape, "Offset"), shape.offset, shape.widget->offsetSpace.Inverse()});
    return [&editor, moved, axes](const DragState& state) {
        Vec2 pointed = (state.now - state.start) * axes;
        if (state.shift) (std::abs(pointed.x) > std::abs(pointed.y) ? pointed.y : pointed.x) = 0;
        std::vector<DraggedField> edits;
        edits.reserve(moved.size());
        // The first lands on the grid, and the others keep their distance from it.
        Vec2 shift;
        for (const Moved& each : moved) {
            if (edits.empty()) {
                const Vec2 pixels = each.toOffset.Vector(pointed);
                const Vec2 snapped = Snapped(each.offset + pixels, PixelStepOf(editor, state)) - each.offset;
                shift = each.toOffset.Inverse().Vector({pixels.x != 0 ? snapped.x : 0, pixels.y != 0 ? snapped.y : 0});
            }
            edits.push_back({each.field, Snapped(each.offset + each.toOffset.Vector(shift), 0.01F)});
        }
        return edits;
    };
}

Drag WidgetResizeDrag(Editor& editor, const NodeShape& shape, Vec2 side) {
    const Vec2 written = static_cast<const Widget*>(shape.component)->Size;
    return [&editor, shape, side, written, field = FieldOfShape(editor, shape, "Size")](const DragState& state) {
        const WidgetPlace& place = *shape.widget;
        const Vec2 pointed = shape.space.Inverse().Vector(state.now - state.start) * side;
        const float step = PixelStepOf(editor, state);
        const Vec2 wanted = Max(Snapped(shape.size + pointed * (state.shift ? 2.F : 1.F), step), {1, 1});
        Vec2 size = written;
        Vec2 offset = shape.offset;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (side.*axis == 0 || state.now == state.start) continue;
            size.*axis = wanted.*axis;
            const float growth = size.*axis - shape.size.*axis;
            const float corner = place.corner.*axis - (state.shift ? growth / 2 : side.*axis < 0 ? growth : 0);
            // The layout moves a box back by its alignment's share of the growth, and a row or a column has its say.
            if (!place.inFlow) offset.*axis += corner + (size.*axis - place.slot.*axis) * place.align.*axis;
        }
        if (offset != shape.offset) offset = WholePixels(offset);
        return std::vector{DraggedField{field, size}, DraggedField{{field.node, field.component, "Offset"}, offset}};
    };
}

Drag WidgetAnchorDrag(Editor& editor, const NodeShape& shape) {
    const GameScreen screen(editor.preview.GetWorld());
    return [shape, screen, field = FieldOfShape(editor, shape, "Anchor")](const DragState& state) {
        const ScreenAnchor anchor = NearestAnchor(screen.toWorld.Inverse().Point(state.now), screen.size);
        const Vec2 shift = (screen.size - shape.size) * (shape.widget->align - AlignmentOf(anchor));
        return std::vector{DraggedField{field, anchor},
                           DraggedField{{field.node, field.component, "Offset"}, shape.offset + WholePixels(shift)}};
    };
}

} // namespace pinion::editor
