#pragma once

#include "contracts/physics_queries.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/motion/motion_system.h"
#include "world/world.h"

namespace pinion {

/// One character's body for the length of one move: where it has got to, and what it has met.
/// It knows surfaces and nothing of speeds, timers or signals. Its parts are in slide.cpp, step.cpp and recover.cpp.
class Mover {
public:
    /// A place to stand on top of an obstacle.
    struct Footing {
        /// How far it must rise, and then how far it can go sideways.
        float lift = 0;
        float over = 0;
        Vec2 position;
        /// What it then comes down on, and how far above its feet that is now.
        std::optional<BodyHit> floor;
        float height = 0;
    };

    /// What it stands on.
    struct Floor {
        NodeId node;
        Vec2 normal;
        bool oneWay = false;
        bool movesLate = false;
    };

    [[gnu::always_inline]] Mover(World& world, PhysicsQueries& physics, const Motion2D& motion)
        : body{.node = motion.node,
               .position = world.WorldPosition(motion.node),
               .up = motion.Up(),
               // Without floors, nothing faces up enough to be one.
               .floorCosine = motion.Mode == MotionMode::TopDown ? 2 : motion.state.floorCosine,
               .floor = motion.Floor,
               .ignoreOneWay = motion.IgnoreOneWay || motion.state.dropSteps > 0,
               .pushes = motion.PushBodies},
          right(Perpendicular(motion.Up())), grounded(motion.Grounded && IsFloor(motion.FloorNormal)),
          perched(motion.state.perched), floor{motion.Floor, motion.FloorNormal, motion.state.onOneWay,
                                               motion.state.riddenMovesLate},
          world_(world), physics_(physics), motion_(motion) {
        // Far from the origin the margin grows, to stay well above the spacing of floats.
        const float furthest = std::max(std::abs(body.position.x), std::abs(body.position.y));
        body.margin = std::max(std::max(motion.SafeMargin, kLeastMargin), 1.5e-6F * furthest);
    }

    /// Along the floor, up steps, and down again with the floor. Afterwards `grounded` says whether there still is one.
    void Walk(float distance);
    /// Through the air. A floor that it comes down on sets `grounded`. Its feet have been `fallen` higher than now.
    void Fly(Vec2 motion, float fallen = 0);
    /// Deflects along everything alike, as walls. Gives `velocity` without what they took from it.
    Vec2 Slide(Vec2 motion, Vec2 velocity);
    /// Goes with a platform, which is no obstacle meanwhile. What else it meets is not noted. False if it met any.
    bool Carry(NodeId platform, Vec2 motion);
    /// The first thing that such a move would meet, or no node.
    NodeId InTheWay(NodeId platform, Vec2 motion);
    /// Straight, as far as it can.
    [[gnu::always_inline]] std::optional<BodyHit> Advance(Vec2 motion) {
        std::optional<BodyHit> hit = Cast(body, motion);
        body.position += hit ? motion * hit->fraction : motion;
        return hit;
    }
    /// Stays with a floor this far down, or else is no longer grounded.
    void Snap(float reach);
    /// Stands on a floor that was under its feet until it sank in this step.
    void CatchSinkingFloor();
    /// Goes out of solids and restores its margin. Gives the solid that leaves it no way out, if there is one.
    std::optional<BodyContact> Recover(bool maySearch);

    /// Tries rising by up to `highest`, going `over` sideways but at least `least`, and coming down.
    std::optional<Footing> FindFooting(float over, float least, float highest);

    bool IsFloor(Vec2 normal) const { return Dot(normal, body.up) >= body.floorCosine; }
    bool IsCeiling(Vec2 normal) const { return -Dot(normal, body.up) >= body.floorCosine; }
    float Reach(Vec2 direction) const { return physics_.BodyReach(body.node, direction); }

    BodyQuery body;
    const Vec2 right;

    bool grounded;
    bool perched;
    /// Good while grounded.
    Floor floor;
    /// Zero for none.
    Vec2 wallNormal;
    Vec2 ceilingNormal;
    /// The way in which its sideways motion was stopped: -1, 1, or 0 if it was not.
    float stoppedSide = 0;

private:
    static constexpr int kMostSlides = 6;

    std::optional<BodyHit> Cast(const BodyQuery& from, Vec2 motion) {
        world_.stats.Casts++;
        return physics_.CastBody(from, motion);
    }
    /// Moves shorter than this are rounding, and are not made, so that a body at rest stays exactly where it is.
    float Negligible() const { return body.margin * 0.05F; }
    Vec2 AlongFloor(float distance, Vec2 normal) const;
    Vec2 AlongWall(Vec2 motion, Vec2 normal) const;
    bool IsWedge(Vec2 first, Vec2 second) const { return Dot(first, right) * Dot(second, right) < 0; }
    void Stand(const BodyHit& hit, Vec2 normal);
    void NoteBlock(Vec2 normal, float side);
    std::optional<BodyHit> PassOneWayCorner(Vec2 start, const BodyHit& hit, Vec2 motion, float fallen);
    void SlideToSupport(BodyHit wall, Vec2 motion);
    bool StepUp(float& distance);
    bool IsPerch(const BodyHit& hit) const;

    bool SearchWayOut(std::span<const BodyContact> contacts);
    bool PushOut(std::span<const BodyContact> contacts);

    World& world_;
    PhysicsQueries& physics_;
    const Motion2D& motion_;
};

} // namespace pinion
