#include "editor/scene/drags.h"

#include "core/parse.h"
#include "editor/scene/scene_picture.h"

namespace pinion::editor {
namespace {

constexpr float kSmallestDraggedSize = 0.01F;

float SnappedNumber(float value, double step) {
    if (step > 0) value = static_cast<float>(std::round(value / step) * step);
    // Adding 0 turns -0 into 0.
    return static_cast<float>(std::round(static_cast<double>(value) * 1e5) / 1e5) + 0.F;
}

// Without the digits that only arithmetic put there.
Vec2 Tidied(Vec2 value) {
    const auto tidy = [](float part) {
        const float rounded = SnappedNumber(part, 0.001);
        return std::abs(rounded - part) < 2e-5F * std::max(std::abs(part), 1.F) ? rounded : SnappedNumber(part, 0);
    };
    return {tidy(value.x), tidy(value.y)};
}

struct DraggedNode {
    NodeKey key;
    NodePose pose;
    Vec2 world;
    /// From the world to its parent's space.
    Transform toParent;
};

std::vector<DraggedNode> DraggedNodes(Editor& editor) {
    const World& world = editor.preview.GetWorld();
    std::vector<DraggedNode> nodes;
    for (const NodeKey key : editor.Selected().Topmost(editor.Scene()->Tree())) {
        const NodeId node = editor.preview.NodeOf(key);
        if (!node) continue;
        const NodeId parent = world.Parent(node);
        nodes.push_back({key, world.Pose(node), world.WorldPosition(node),
                         parent ? world.WorldTransform(parent).Inverse() : Transform{}});
    }
    return nodes;
}

Vec2 PrimaryPosition(Editor& editor) {
    const NodeId node = editor.preview.NodeOf(editor.Selected().Primary());
    return node ? editor.preview.GetWorld().WorldPosition(node) : Vec2{};
}

// Where a handle that began at `from` is now.
Vec2 DraggedTo(Vec2 from, const DragState& state) { return Snapped(from + state.now - state.start, state.snap); }

} // namespace

FieldRef FieldOfShape(Editor& editor, const NodeShape& shape, std::string name) {
    const NodeKey key = editor.preview.KeyOf(shape.component->node);
    const auto count = static_cast<int>(editor.Scene()->Tree().At(key).data->components.size());
    for (int i = 0; i < count; i++) {
        if (editor.preview.ComponentOf(key, i) == shape.component) return {key, i, std::move(name)};
    }
    Fail("this shape only comes along with another component; add it to the node to change it");
}

Value DraggedField::AsValue() const {
    return std::visit([](const auto& value) { return Value(value); }, reached);
}

FieldEdit DraggedField::AsEdit() const {
    const Value value = AsValue();
    const bool isAnchor = std::holds_alternative<ScreenAnchor>(reached);
    return {field, FormatValue(isAnchor ? TypeOf<ScreenAnchor>() : Type{value.Holds()}, value)};
}

Vec2 Snapped(Vec2 point, float step) {
    if (step <= 0) step = 0.001F;
    return {SnappedNumber(point.x, step), SnappedNumber(point.y, step)};
}

Drag MoveDrag(Editor& editor, Vec2 axes) {
    return [nodes = DraggedNodes(editor), from = PrimaryPosition(editor), axes](const DragState& state) {
        const Vec2 pointed = state.now - state.start;
        Vec2 moved = (DraggedTo(from, state) - from) * axes;
        if (state.shift && axes == Vec2{1, 1}) (std::abs(pointed.x) > std::abs(pointed.y) ? moved.y : moved.x) = 0;
        std::vector<DraggedField> edits;
        edits.reserve(nodes.size());
        for (const DraggedNode& node : nodes)
            edits.push_back(
                {{node.key, kNodeItself, "Position"}, Tidied(node.pose.position + node.toParent.Vector(moved))});
        return edits;
    };
}

Drag RotateDrag(Editor& editor, std::optional<Vec2> inPlace) {
    return [nodes = DraggedNodes(editor), pivot = inPlace.value_or(PrimaryPosition(editor)),
            inPlace](const DragState& state) {
        const float swept = std::remainder(AngleOf(state.now - pivot) - AngleOf(state.start - pivot), 360.F);
        const float turn = SnappedNumber(swept, state.snap > 0 ? 15 : 0.1);
        std::vector<DraggedField> edits;
        for (const DraggedNode& node : nodes) {
            const float rotation =
                std::remainder(node.pose.rotation + (node.toParent.Mirrored() ? -turn : turn), 360.F);
            edits.push_back({{node.key, kNodeItself, "Rotation"}, SnappedNumber(rotation, 0.001)});
            if (inPlace || node.world == pivot) continue;
            const Vec2 place = pivot + Rotated(node.world - pivot, Direction(turn));
            edits.push_back({{node.key, kNodeItself, "Position"}, Tidied(node.toParent.Point(place))});
        }
        return edits;
    };
}

Drag ScaleDrag(Editor& editor, Vec2 axes, Vec2 direction, float reach) {
    return [nodes = DraggedNodes(editor), axes, direction, reach](const DragState& state) {
        const double step = state.snap > 0 ? 0.1 : 0.01;
        const float growth = SnappedNumber(Dot(state.now - state.start, direction) / reach, step);
        const Vec2 factor = Vec2{1, 1} + axes * std::max(growth, static_cast<float>(step) - 1);
        std::vector<DraggedField> edits;
        edits.reserve(nodes.size());
        for (const DraggedNode& node : nodes)
            edits.push_back({{node.key, kNodeItself, "Scale"}, Tidied(node.pose.scale * factor)});
        return edits;
    };
}

Vec2 HandleSize(const NodeShape& shape) {
    if (shape.form != ShapeForm::Circle) return shape.size;
    const float diameter = shape.Box().Size().x;
    return {diameter / std::max(Length(shape.space.axisX), 1e-6F),
            diameter / std::max(Length(shape.space.axisY), 1e-6F)};
}

bool Coincide(const NodeShape& a, const NodeShape& b) {
    return a.resizable && b.resizable && !a.widget && !b.widget && a.size == b.size && a.offset == b.offset &&
           a.space.axisX == b.space.axisX;
}

Drag ResizeDrag(Editor& editor, const NodeShape& shape, Vec2 side, std::span<const NodeShape> all) {
    std::vector<FieldRef> fields = {FieldOfShape(editor, shape, "Size")};
    for (const NodeShape& other : all) {
        if (other.component != shape.component && Coincide(shape, other))
            fields.push_back(FieldOfShape(editor, other, "Size"));
    }
    const Transform toNode = editor.preview.GetWorld().WorldTransform(shape.component->node).Inverse();
    return [fields, shape, side, toNode,
            handle = shape.space.Point(HandleSize(shape) * side / 2)](const DragState& state) {
        const Vec2 pointed = shape.space.Inverse().Point(DraggedTo(handle, state)) * side;
        const bool isRound = shape.form == ShapeForm::Circle;
        const bool centered = state.shift || isRound;
        Vec2 size = shape.size;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (side.*axis != 0)
                size.*axis =
                    std::max(pointed.*axis + (centered ? pointed.*axis : size.*axis / 2), kSmallestDraggedSize);
        }
        if (isRound) size = side.x != 0 ? Vec2{size.x, size.x} : Vec2{size.y, size.y};
        const Vec2 shift = centered ? Vec2{} : toNode.Vector(shape.space.Vector((size - shape.size) * side / 2));
        std::vector<DraggedField> edits;
        for (const FieldRef& field : std::span(fields).first(state.alt ? 1 : fields.size())) {
            edits.push_back({field, Tidied(size)});
            edits.push_back({{field.node, field.component, "Offset"}, Tidied(shape.offset + shift)});
        }
        return edits;
    };
}

Drag PointDrag(Editor& editor, const NodeShape& shape, size_t index, bool insert) {
    std::vector<Vec2> points(shape.points.begin(), shape.points.end());
    if (insert) {
        const Vec2 middle = (points[(index + points.size() - 1) % points.size()] + points[index]) / 2;
        points.insert(points.begin() + static_cast<ptrdiff_t>(index), middle);
    }
    return [field = FieldOfShape(editor, shape, "Points"), points, index, space = shape.space](const DragState& state) {
        std::vector<Vec2> moved = points;
        moved[index] = Snapped(space.Inverse().Point(DraggedTo(space.Point(points[index]), state)), 0);
        return std::vector{DraggedField{field, moved}};
    };
}

FieldEdit WithoutPoint(Editor& editor, const NodeShape& shape, size_t index) {
    std::vector<Vec2> points(shape.points.begin(), shape.points.end());
    points.erase(points.begin() + static_cast<ptrdiff_t>(index));
    return DraggedField{FieldOfShape(editor, shape, "Points"), points}.AsEdit();
}

Drag KnockbackDrag(Editor& editor, const NodeShape& shape) {
    const Transform arrow{Normalized(shape.space.axisX) * kKnockbackArrowScale,
                          Normalized(shape.space.axisY) * kKnockbackArrowScale, shape.space.origin};
    return
        [field = FieldOfShape(editor, shape, "Knockback"), arrow, tip = KnockbackTip(shape)](const DragState& state) {
            const Vec2 knockback = arrow.Inverse().Point(tip + state.now - state.start);
            return std::vector{DraggedField{field, Tidied(Snapped(knockback, state.snap > 0 ? 0.5F : 0.1F))}};
        };
}

} // namespace pinion::editor
