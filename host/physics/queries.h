#pragma once

#include "physics/body_caster.h"

namespace pinion {

/// PhysicsQueries, answered from the shape index. Box2D has no part in them.
class Queries final : public PhysicsQueries {
public:
    Queries(World& world, ShapeIndex& index);

    std::optional<CastHit> CastShape(const Convex& shape, Vec2 motion, const QueryFilter& filter) override;
    std::span<const NodeId> Overlapping(const Convex& shape, const QueryFilter& filter) override;
    void EachShape(const Bounds& bounds, const QueryFilter& filter,
                   FunctionRef<void(const WorldShape&)> visit) override;

    MoveLog* Moves() override;

    void Expect(NodeId node) override { index_.Prefetch(node); }
    std::optional<BodyHit> CastBody(const BodyQuery& body, Vec2 motion) override;
    std::span<const BodyContact> Penetration(const BodyQuery& body) override;
    float BodyReach(NodeId node, Vec2 direction) override;
    Transform BodyPose(NodeId node) override { return world_.WorldTransform(node); }
    Vec2 BodyVelocity(NodeId node, Vec2 point) override;
    void MoveKinematic(NodeId node, Vec2 position, Vec2 velocity, NodeId floor) override;

    void Teleport(NodeId node, Vec2 position) override { world_.Teleport(node, position); }
    bool ApplyImpulse(NodeId node, Vec2 impulse) override;
    Vec2 Gravity() const override { return world_.settings.gravity; }

private:
    template <class Visit> void EachMatch(const Bounds& bounds, const QueryFilter& filter, const Visit& visit) const;

    World& world_;
    ShapeIndex& index_;
    BodyCaster caster_;
    std::vector<NodeId> found_;
};

} // namespace pinion
