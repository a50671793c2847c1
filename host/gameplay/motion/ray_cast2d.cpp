#include "gameplay/motion/ray_cast2d.h"

#include "contracts/physics_queries.h"
#include "gameplay/motion/foreign_shapes.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

void UpdateRayCasts(World& world) {
    for (RayCast2D& ray : world.Each<RayCast2D>()) ray.Update(world);
}

} // namespace

void RayCast2D::Update(World& world) {
    PhysicsQueries* physics = world.Provider<PhysicsQueries>();
    if (physics == nullptr) return;
    const Transform pose = world.WorldTransform(node);
    const Vec2 reach = pose.Vector(Target);
    const ForeignShapes foreign(world, node);
    const FunctionRef<bool(const WorldShape&)> accept = foreign;
    const QueryFilter filter{.mask = Mask, .accept = &accept};
    const std::optional<CastHit> hit = physics->CastShape(Convex::Point(pose.origin), reach, filter);
    Colliding = hit.has_value();
    Other = hit ? hit->node : NodeId{};
    Point = hit ? hit->point : pose.origin + reach;
    Normal = hit ? hit->normal : Vec2{};
}

void RayCast2D::Describe(Describer<RayCast2D>& d) {
    using R = RayCast2D;
    d.Named("RayCast2D", "One ray from the node, kept up to date.");
    d.AllowSeveral();
    d.Authored("Target", &R::Target, "Where the ray ends, in the node's space.").Range(-1e6F, 1e6F);
    d.Authored("Mask", &R::Mask, "The layers that it sees, as a bit set.");
    d.ReadOnly("Colliding", &R::Colliding, "Whether it hit a solid.");
    d.ReadOnly("Other", &R::Other, "The node that it hit, or null.");
    d.ReadOnly("Point", &R::Point, "Where it hit in the world, or else where it ends.");
    d.ReadOnly("Normal", &R::Normal, "Points out of the surface that it hit; zero without a hit.");
    d.Method<&R::Update>("Update", "", "Casts it now, without waiting for the next step.");
    d.System(Phase::Post, UpdateRayCasts);
}

} // namespace pinion
