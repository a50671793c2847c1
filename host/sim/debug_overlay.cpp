#include "sim/debug_overlay.h"

#include "contracts/physics_queries.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/hitbox2d.h"
#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/crowd/separation2d.h"
#include "gameplay/health.h"
#include "sim/shape_colors.h"
#include "view/shapes.h"

namespace pinion {
namespace {

void AddConvexOutline(DrawList& list, const Convex& shape, Color color) {
    constexpr int kCornerSegments = 12;
    std::vector<Vec2> outline;
    for (int i = 0; i < shape.count; i++) {
        const float from = shape.count == 1 ? 0 : AngleOf(shape.normals[(i + shape.count - 1) % shape.count]);
        const float turn = shape.count == 1 ? 360 : std::fmod(AngleOf(shape.normals[i]) - from + 720, 360.F);
        for (int k = 0; k <= (shape.radius > 0 ? kCornerSegments : 0); k++) {
            outline.push_back(shape.origin + shape.points[i] +
                              Direction(from + turn * static_cast<float>(k) / kCornerSegments) * shape.radius);
        }
    }
    AddPolygonOutline(list, kOverWorld, outline, color);
}

template <class T> void AddAreas(const World& world, DrawList& list, const Bounds& visible, Color color) {
    const Color fill{color.r, color.g, color.b, 0.2F};
    for (const T& area : world.Each<T>()) {
        const PlacedArea placed = area.Placed(world);
        if (!area.Active || !placed.Box().Overlaps(visible)) continue;
        if (placed.shape == AreaShape::Circle) {
            AddDisc(list, kOverWorld, placed.center, placed.radius, fill);
            AddCircleOutline(list, kOverWorld, placed.center, placed.radius, color);
        } else {
            AddPolygon(list, kOverWorld, placed.Corners(), fill);
            AddPolygonOutline(list, kOverWorld, placed.Corners(), color);
        }
    }
}

void AddHealthBars(const World& world, DrawList& list, const Bounds& visible) {
    constexpr Vec2 kBarSize{1, 0.12F};
    for (const Health& health : world.Each<Health>()) {
        const Vec2 position = world.WorldPosition(health.node);
        if (!visible.Contains(position)) continue;
        const Hurtbox2D* hurtbox = world.Get<Hurtbox2D>(health.node);
        const float top = hurtbox != nullptr ? hurtbox->Placed(world).Box().min.y : position.y - 1;
        const Vec2 corner{position.x - kBarSize.x / 2, top - 0.3F};
        AddBox(list, kOverWorld, {corner, corner + kBarSize}, {0, 0, 0, 0.7F});
        AddBox(list, kOverWorld, {corner, corner + kBarSize * Vec2{health.Hp / health.Max, 1}},
               health.Invulnerable ? Color{} : kSolidColor);
    }
}

} // namespace

void AddDebugOverlay(World& world, DrawList& list) {
    const Bounds visible = Bounds::Around(list.center, list.viewport.size / (2 * list.pixelsPerMetre));
    if (auto* physics = world.Provider<PhysicsQueries>()) {
        physics->EachShape(visible, {.sensors = true}, [&](const WorldShape& shape) {
            AddConvexOutline(list, shape.convex,
                             shape.sensor     ? kSensorColor
                             : shape.OneWay() ? kOneWayColor
                                              : kSolidColor);
        });
    }
    for (const Separation2D& member : world.Each<Separation2D>()) {
        const std::optional<Circle> circle = member.Placed(world);
        if (circle && visible.Grown(circle->radius).Contains(circle->center))
            AddCircleOutline(list, kOverWorld, circle->center, circle->radius, kSeparationColor);
    }
    AddAreas<KillZone2D>(world, list, visible, kKillZoneColor);
    AddAreas<Checkpoint2D>(world, list, visible, kCheckpointColor);
    AddAreas<Pickup2D>(world, list, visible, kPickupColor);
    AddAreas<Hurtbox2D>(world, list, visible, kHurtboxColor);
    AddAreas<Hitbox2D>(world, list, visible, kHitboxColor);
    AddHealthBars(world, list, visible);
}

void AddTrails(const LiveLoop& loop, DrawList& list) {
    for (const NodeTrail& trail : loop.PreviousTrails())
        AddPolyline(list, kOverWorld, trail.points, {1, 1, 1, 0.6F}, 1);
    for (const NodeTrail& trail : loop.Trails()) AddPolyline(list, kOverWorld, trail.points, {1, 0.75F, 0.15F, 1}, 2);
}

} // namespace pinion
