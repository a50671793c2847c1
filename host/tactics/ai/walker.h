#pragma once

#include "contracts/physics_queries.h"
#include "gameplay/motion/motion2d.h"
#include "tactics/ai_mover.h"

namespace pinion {

/// An AIMover's body, tried at other places. Its obstacles are the solids that would stop it, apart from characters.
/// It lasts for one turn of the mover, in which no component may be added.
class Walker {
public:
    /// The gap that planned places keep to obstacles, beyond the Motion2D's own margin.
    static constexpr float kGap = 0.01F;

    struct Room {
        /// To the nearest obstacle; negative inside it.
        float gap = 0;
        Vec2 wayOut;
        bool nearOneWay = false;
    };
    struct Neighbour {
        NodeId node;
        Vec2 center;
        float gap = 0;
    };

    /// The mover's node must have a Motion2D.
    Walker(World& theWorld, AIMover& theMover);

    std::optional<CastHit> Cast(Vec2 from, Vec2 move);
    bool CanWalk(Vec2 from, Vec2 to) { return !Cast(from, to - from); }
    /// Whether it gets there by sliding round what it brushes against. Gives `bend` each place where it turns.
    bool CanSlide(Vec2 from, Vec2 to, FunctionRef<void(Vec2)> bend);
    bool CanSlide(Vec2 from, Vec2 to) {
        return CanSlide(from, to, [](Vec2) {});
    }
    /// Looks no further than `limit`, which is the largest gap that it gives.
    Room RoomAt(Vec2 at, float limit);
    /// The nearest character within `limit` that it would bump into by heading that way.
    std::optional<Neighbour> CharacterAhead(Vec2 heading, float limit);

    bool SeesDestination(Vec2 from);
    /// Whether a straight walk from here ends within reach of the destination, and in view of it.
    bool CanHeadStraight(Vec2 from);
    /// Whether the target could see neither its middle nor its sides there.
    bool IsHiddenAt(Vec2 at);
    /// Whether another character is standing still there.
    bool IsTakenAt(Vec2 at);
    /// Hidden, free, and not the cover of another mover.
    bool IsCoverAt(Vec2 at);

    /// The share of MaxSpeed from which it can still stop within this distance.
    float Throttle(float distance) const;
    Vec2 HalfSize() const { return body_.extent.Size() / 2; }

    World& world;
    AIMover& mover;
    Motion2D& motion;
    const Vec2 position;
    /// Roughly what its queries have cost, counted in short ones.
    int work = 0;

private:
    bool Meets(const WorldShape& shape) const { return (shape.mask & layer_) != 0 && shape.node != mover.node; }
    bool IsObstacle(const WorldShape& shape) const;
    bool IsLineClear(Vec2 from, Vec2 to, NodeId seen);

    PhysicsQueries* physics_;
    Convex body_;
    uint32_t layer_ = 0;
    uint32_t mask_ = 0;
};

} // namespace pinion
