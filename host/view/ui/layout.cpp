#include "view/ui/layout.h"

#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/ui/panel.h"
#include "view/ui/scrolling.h"
#include "view/ui/widget_tree.h"
#include "world/world.h"

namespace pinion {
namespace {

struct PlacedWidgets {
    PlacedWidgets() { all.reserve(64); }
    std::vector<PlacedWidget> all;
};

// Where a widget goes within whatever holds it.
struct WidgetSlot {
    Bounds box;
    Vec2 align;
    bool hasWidth = false;
};

// On whole pixels, so that at a small Resolution widgets line up with the art.
Bounds AlignedIn(const Bounds& room, Vec2 size, Vec2 align) {
    const Vec2 corner = room.min + (room.Size() - size) * align;
    const Vec2 whole{std::floor(corner.x), std::floor(corner.y)};
    return {whole, whole + size};
}

// A mirrored node must not mirror its text.
Transform Unmirrored(Transform transform) {
    if (transform.Mirrored()) transform.axisX = -transform.axisX;
    return transform;
}

class WidgetPlacer {
public:
    WidgetPlacer(World& world, std::vector<PlacedWidget>& placed) : world_(world), placed_(placed) {}

    void PlaceOnScreen(WidgetRef item, Vec2 screenSize) {
        Place(item, {.order = {Space::Screen}}, Anchored(item, {{}, screenSize}), true);
    }

    void PlaceInWorld(WidgetRef item, const Transform& node) {
        const float pixel = 1 / world_.settings.pixelsPerUnit;
        const Transform outer = Unmirrored(node) * Transform{{pixel, 0}, {0, pixel}};
        Place(item, {.transform = outer}, Anchored(item, {}), false);
    }

private:
    WidgetSlot Anchored(WidgetRef item, const Bounds& room) {
        const Widget& widget = *item.widget;
        const Vec2 align = AlignmentOf(widget.Anchor);
        if (widget.Anchor == ScreenAnchor::Fill) return {room, align, true};
        // A label with no size is a point, about which the renderer aligns its true width.
        const Vec2 size = item.kind == WidgetKind::Label ? widget.Size : MeasureWidget(world_, item);
        return {AlignedIn(room, size, align), align, widget.Size.x > 0};
    }

    // All but images, bars and touch controls take the whole of a side that they give no size for.
    static Vec2 Stretched(WidgetRef item, Vec2 measured, Vec2 room) {
        if (item.kind == WidgetKind::Image || item.kind == WidgetKind::Bar || item.IsTouchControl()) return measured;
        const Vec2 size = item.widget->Size;
        return {size.x > 0 ? size.x : room.x, size.y > 0 ? size.y : room.y};
    }

    void Place(WidgetRef item, const PlacedWidget& outer, const WidgetSlot& slot, bool turnsWithNode) {
        const Widget& widget = *item.widget;
        const Vec2 size = slot.box.Size();
        Transform local{.origin = slot.box.min + widget.Offset};
        const NodePose& pose = world_.Pose(widget.node);
        if (turnsWithNode && (pose.rotation != 0 || pose.scale != Vec2{1, 1})) {
            const Transform turn = Unmirrored(Transform::From(local.origin + size / 2, pose.direction, pose.scale));
            local = turn * Transform{.origin = -size / 2};
        }
        const DrawOrder order{outer.order.space, std::clamp(outer.order.order + widget.Order, -kMaxOrder, kMaxOrder),
                              false, 0, outer.widget != nullptr ? outer.order.serial : world_.Info(widget.node).serial};
        PlacedWidget self{item,  outer.transform * local,  size,         slot.align,
                          order, outer.tint * widget.Tint, slot.hasWidth};
        self.scroller = outer.scroller;
        // A widget that is turned within its panel is clipped to the upright box around that clip.
        if (outer.clip)
            self.clip =
                QuadBounds(local.Inverse() * BoxTransform({outer.clip->min, Max(outer.clip->min, outer.clip->max)}));
        placed_.push_back(self);
        if (item.kind == WidgetKind::Panel || item.kind == WidgetKind::Button) PlaceContent(self);
    }

    // The holder is a copy, which becomes what its content sees of it.
    void PlaceContent(PlacedWidget holder) {
        Bounds room{{}, holder.size};
        Vec2 align{0.5F, 0.5F};
        FlowSize flow;
        float wrapWidth = 0;
        if (holder.kind == WidgetKind::Panel) {
            const Panel& panel = holder.As<Panel>();
            room = RoomOf(panel, holder.size);
            align = AlignmentOf(panel.Align, panel.VerticalAlign, holder.align);
            wrapWidth = WrapWidthInFlow(panel, room.Size().x);
            flow = MeasureFlow(world_, holder, wrapWidth);
            if (panel.Clip || holder.Scrolls())
                holder.clip =
                    Intersection(holder.clip.value_or(ViewOf(panel, holder.size)), ViewOf(panel, holder.size));
        }
        // What has an anchor stays in its place, and the rest lies on a sheet that may scroll.
        PlacedWidget mover = holder;
        const Bounds sheet = holder.Scrolls() ? ScrollSheet(mover, room) : room;
        Flow cursor{sheet, AlignedIn(sheet, flow.total, align).min, flow.largest, align, wrapWidth};
        ForEachWidgetIn(world_, holder, [&](WidgetRef item) {
            const bool ownNode = item.widget->node != holder.widget->node;
            if (IsInFlow(holder, item)) return Place(item, mover, NextCell(holder.As<Panel>(), item, cursor), ownNode);
            if (item.widget->Anchor != ScreenAnchor::None) return Place(item, holder, Anchored(item, room), ownNode);
            const bool fills = item.kind == WidgetKind::Label || !ownNode;
            // A label takes all the room, or else its own Size, whatever it says.
            const Vec2 measured = item.kind == WidgetKind::Label ? item.widget->Size : MeasureWidget(world_, item);
            const Vec2 size = fills ? Stretched(item, measured, sheet.Size()) : measured;
            const bool hasWidth =
                (holder.hasWidth && sheet.Size().x <= room.Size().x + 0.5F) || item.widget->Size.x > 0;
            Place(item, mover, {AlignedIn(sheet, size, align), align, hasWidth}, ownNode);
        });
    }

    // For the panel that was placed last.
    Bounds ScrollSheet(PlacedWidget& mover, const Bounds& room) {
        const Panel& panel = mover.As<Panel>();
        const Vec2 content = MeasurePanelContent(world_, mover, room.Size().x);
        const Vec2 range = Max({}, content - room.Size()) * panel.Axes();
        mover.scroller = static_cast<int>(placed_.size()) - 1;
        placed_.back().scrollRange = range;
        return Bounds{room.min, room.max + range}.Shifted(-ShownOffset(panel, range));
    }

    struct Flow {
        Bounds room;
        Vec2 next;
        Vec2 largest;
        Vec2 align;
        float wrapWidth = 0;
        int index = 0;
    };

    WidgetSlot NextCell(const Panel& panel, WidgetRef item, Flow& flow) {
        const Vec2 measured = MeasureWidget(world_, item, flow.wrapWidth);
        Bounds cell;
        Vec2 align = flow.align;
        if (panel.Layout == PanelLayout::Row) {
            cell = {{flow.next.x, flow.room.min.y}, {flow.next.x + measured.x, flow.room.max.y}};
            flow.next.x = cell.max.x + panel.Spacing;
            align.y = AlignmentOf(panel.Align, panel.VerticalAlign, {0.5F, 0.5F}).y;
        } else if (panel.Layout == PanelLayout::Column) {
            cell = {{flow.room.min.x, flow.next.y}, {flow.room.max.x, flow.next.y + measured.y}};
            flow.next.y = cell.max.y + panel.Spacing;
        } else {
            const int row = flow.index / panel.Columns;
            const Vec2 place{static_cast<float>(flow.index++ % panel.Columns), static_cast<float>(row)};
            cell = Bounds{{}, flow.largest}.Shifted(flow.next +
                                                    place * (flow.largest + Vec2{panel.Spacing, panel.Spacing}));
            align = AlignmentOf(panel.Align, panel.VerticalAlign, {0.5F, 0.5F});
        }
        return {AlignedIn(cell, Stretched(item, measured, cell.Size()), align), align,
                item.widget->Size.x > 0 || (flow.wrapWidth > 0 && item.kind == WidgetKind::Label)};
    }

    World& world_;
    std::vector<PlacedWidget>& placed_;
};

} // namespace

bool WidgetRef::Scrolls() const { return kind == WidgetKind::Panel && As<Panel>().Scroll != PanelScroll::None; }

std::span<const PlacedWidget> LayOutWidgets(World& world, Vec2 screenSize, FunctionRef<Transform(NodeId)> nodeTransform,
                                            WidgetsWanted wanted) {
    std::vector<PlacedWidget>& placed = world.Resource<PlacedWidgets>().all;
    placed.clear();
    WidgetPlacer placer(world, placed);
    ForEachRootWidget(world, wanted, [&](WidgetRef root) {
        if (root.widget->Anchor != ScreenAnchor::None) return placer.PlaceOnScreen(root, screenSize);
        placer.PlaceInWorld(root, nodeTransform(root.widget->node));
    });
    return placed;
}

} // namespace pinion
