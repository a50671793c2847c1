#include "editor/scene/node_shapes.h"

#include "editor/scene/hud_widgets.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/hitbox2d.h"
#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/crowd/separation2d.h"
#include "sim/shape_colors.h"
#include "view/figures/line2d.h"
#include "view/figures/polygon2d.h"
#include "view/light/occluder2d.h"
#include "view/sprite_renderer.h"
#include "view/tiles/tile_map.h"

namespace pinion::editor {
namespace {

using VisitShape = FunctionRef<void(const NodeShape&)>;

NodeShape ShapeOfBox(const Component& component, ShapeRole role, const Transform& space, const Bounds& box) {
    return {&component, role, ShapeForm::Box, {space.axisX, space.axisY, space.Point(box.Center())}, box.Size()};
}

template <class T> void VisitAreas(const World& world, Color color, VisitShape visit) {
    for (const T& area : world.All<T>()) {
        NodeShape shape =
            ShapeOfBox(area, ShapeRole::Area, world.WorldTransform(area.node), {area.Offset, area.Offset});
        shape.form = area.Shape == AreaShape::Circle ? ShapeForm::Circle : ShapeForm::Box;
        shape.size = area.Size;
        shape.color = color;
        shape.resizable = true;
        shape.offset = area.Offset;
        if (area.Skew != Vec2{} && area.Shape == AreaShape::Rect) {
            const PlacedArea placed = area.Placed(world);
            shape.space = {placed.halfX, placed.halfY, placed.center};
            shape.size = {2, 2};
            shape.resizable = false;
        }
        if constexpr (std::is_same_v<T, Hitbox2D>) shape.knockback = area.Knockback;
        visit(shape);
    }
}

void VisitColliders(const World& world, VisitShape visit) {
    for (const Collider2D& collider : world.All<Collider2D>()) {
        static_assert(static_cast<int>(ShapeForm::Chain) == static_cast<int>(ColliderShape::Chain));
        const auto form = static_cast<ShapeForm>(collider.Shape);
        const Color color = collider.Sensor ? kSensorColor : collider.OneWay ? kOneWayColor : kSolidColor;
        visit({&collider, ShapeRole::Collider, form, world.WorldTransform(collider.node) * collider.LocalTransform(),
               collider.Size, collider.Points, color, form < ShapeForm::Polygon, collider.Offset, collider.OneWay});
    }
}

void VisitCrowd(const World& world, VisitShape visit) {
    for (const Separation2D& member : world.All<Separation2D>()) {
        const std::optional<Circle> circle = member.Placed(world);
        if (!circle) continue;
        visit({&member,
               ShapeRole::Area,
               ShapeForm::Circle,
               Transform{.origin = circle->center},
               Vec2{2, 2} * circle->radius,
               {},
               kSeparationColor});
    }
}

void VisitSprites(DrawContext& context, VisitShape visit) {
    for (const SpriteRenderer& sprite : context.world.All<SpriteRenderer>()) {
        const Bounds box =
            SpriteBounds(sprite, context.TextureSize(sprite.Texture, sprite.node), context.world.settings.pixelsPerUnit,
                         context.FramesOf(sprite.Texture, sprite.node));
        NodeShape shape = ShapeOfBox(sprite, ShapeRole::Picture, context.Shown(sprite.node), box);
        shape.resizable = sprite.Pivot == Vec2{0.5F, 0.5F} && sprite.RegionSize == Vec2{};
        if (shape.resizable && sprite.Size.x > 0 && sprite.Size.y > 0) shape.size = sprite.Size;
        shape.offset = sprite.Offset;
        visit(shape);
    }
}

void VisitOutlines(DrawContext& context, VisitShape visit) {
    constexpr Color kOccluderColor{0.62F, 0.55F, 0.9F, 1};
    const auto formOf = [](bool closed) { return closed ? ShapeForm::Polygon : ShapeForm::Chain; };
    for (const Occluder2D& occluder : context.world.All<Occluder2D>()) {
        const bool plain = occluder.Points.empty();
        const ShapeForm form = !plain ? formOf(occluder.Closed) : occluder.Round ? ShapeForm::Capsule : ShapeForm::Box;
        visit({&occluder, ShapeRole::Collider, form,
               context.Shown(occluder.node) * Transform{.origin = occluder.Offset}, occluder.Size, occluder.Points,
               kOccluderColor, plain, occluder.Offset});
    }
    const auto visitFigure = [&](const Figure& figure, bool closed, std::span<const Vec2> points) {
        if (!points.empty())
            visit({&figure, ShapeRole::Picture, formOf(closed), context.Shown(figure.node), {}, points});
    };
    for (const Line2D& line : context.world.All<Line2D>()) visitFigure(line, line.Closed, line.Points);
    for (const Polygon2D& polygon : context.world.All<Polygon2D>()) visitFigure(polygon, true, polygon.Points);
}

void VisitMaps(DrawContext& context, VisitShape visit) {
    for (const TileMap& tiles : context.world.All<TileMap>()) {
        const TiledMap* map = tiles.Map(context.world);
        if (map == nullptr || map->cells.Empty()) continue;
        visit(ShapeOfBox(tiles, ShapeRole::Map, tiles.FromPixels(*map, context.Shown(tiles.node)),
                         map->BoundsOf(map->cells)));
    }
}

// Half of its width and height in the world. Round shapes stay round under any scale.
Vec2 HalfSizeInWorld(const NodeShape& shape) {
    const Vec2 half = shape.size * Vec2{Length(shape.space.axisX), Length(shape.space.axisY)} / 2;
    if (shape.form != ShapeForm::Circle) return half;
    const float radius = shape.role == ShapeRole::Collider ? half.x : std::min(half.x, half.y);
    return {radius, radius};
}

} // namespace

Bounds NodeShape::Box() const {
    if (form == ShapeForm::Circle) return Bounds::Around(space.origin, HalfSizeInWorld(*this));
    if (form < ShapeForm::Polygon)
        return QuadBounds({space.axisX * size.x, space.axisY * size.y, space.Point(-size / 2)});
    const Vec2 first = space.Point(points.empty() ? Vec2{} : points.front());
    Bounds box{first, first};
    for (const Vec2 point : points) box = box.Joined({space.Point(point), space.Point(point)});
    return box;
}

void NodeShape::Trace(float pixelsPerMetre, std::vector<Vec2>& outline) const {
    outline.clear();
    if (form >= ShapeForm::Polygon) {
        for (const Vec2 point : points) outline.push_back(space.Point(point));
        return;
    }
    const Vec2 half = HalfSizeInWorld(*this);
    const float radius = form == ShapeForm::Box ? 0 : std::min(half.x, half.y);
    const auto steps = static_cast<int>(std::min(std::ceil(std::sqrt(radius * pixelsPerMetre)), 16.F));
    const Transform upright{Normalized(space.axisX), Normalized(space.axisY), space.origin};
    float angle = 0;
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        const Vec2 center = corner * (half - Vec2{radius, radius});
        if (steps == 0) outline.push_back(upright.Point(center));
        for (int i = 0; steps > 0 && i <= steps; i++) {
            const float turn = 90.F * static_cast<float>(i) / static_cast<float>(steps);
            outline.push_back(upright.Point(center + Direction(angle + turn) * radius));
        }
        angle += 90;
    }
}

bool NodeShape::Contains(Vec2 point, float slack) const {
    if (!Box().Grown(slack).Contains(point)) return false;
    std::vector<Vec2> outline;
    Trace(1 / slack, outline);
    bool inside = false;
    for (size_t i = form == ShapeForm::Chain ? 1 : 0; i < outline.size(); i++) {
        const Vec2 a = outline[(i + outline.size() - 1) % outline.size()];
        const Vec2 b = outline[i];
        const float along = a == b ? 0 : std::clamp(Dot(point - a, b - a) / LengthSquared(b - a), 0.F, 1.F);
        if (Length(Lerp(a, b, along) - point) <= slack) return true;
        if ((a.y > point.y) != (b.y > point.y) && point.x < Lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside && form != ShapeForm::Chain;
}

void EachNodeShape(DrawContext& context, VisitShape visit) {
    const World& world = context.world;
    VisitColliders(world, visit);
    VisitCrowd(world, visit);
    VisitAreas<KillZone2D>(world, kKillZoneColor, visit);
    VisitAreas<Checkpoint2D>(world, kCheckpointColor, visit);
    VisitAreas<Pickup2D>(world, kPickupColor, visit);
    VisitAreas<Hurtbox2D>(world, kHurtboxColor, visit);
    VisitAreas<Hitbox2D>(world, kHitboxColor, visit);
    VisitSprites(context, visit);
    VisitOutlines(context, visit);
    VisitMaps(context, visit);
    EachWidgetShape(context, visit);
}

} // namespace pinion::editor
