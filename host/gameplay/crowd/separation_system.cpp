#include "gameplay/crowd/separation_system.h"

#include "core/reserve.h"
#include "gameplay/crowd/disc_solver.h"
#include "gameplay/crowd/separation2d.h"
#include "gameplay/crowd/walls.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/motion/motion_system.h"
#include "world/world.h"

#include <algorithm>

namespace pinion {
namespace {

// The share of an overlap that one step undoes. From two thirds on, a packed crowd would shake.
constexpr float kUndoneInAStep = 0.5F;
// A little over the load of one among six equals. More than that would overshoot, so it softens the push.
constexpr float kFullLoad = 3.2F;
constexpr float kLoadKept = 0.98F;
// A shorter push is not made, so that a crowd comes to rest exactly.
constexpr float kLeastPush = 5e-5F;
// Below this many metres a second, it counts as only partly on its way.
constexpr float kStrollingSpeed = 0.5F;
constexpr float kHeadingFollowed = 0.25F;

struct CrowdMember {
    Separation2D* separation;
    /// Null without one.
    Motion2D* motion;
};

class CrowdStep {
public:
    void Run(World& world) {
        Gather(world);
        const std::span<const Shove> shoves = solver_.Solve(discs_);
        for (size_t i = 0; i < members_.size(); i++) pushes_[i] = TakeShove(members_[i], shoves[i]);
        if (Walls::AnyIn(world)) StopAtWalls(world);
        for (size_t i = 0; i < members_.size(); i++) {
            Separation2D& separation = *members_[i].separation;
            if (pushes_[i] != Vec2{}) {
                separation.settled = WithinWorld(world.WorldPosition(separation.node) + pushes_[i]);
                world.SetWorldPosition(separation.node, separation.settled);
            }
        }
    }

private:
    static void FollowHeading(Separation2D& separation, Vec2 move, float strolling) {
        const Vec2 way = move * (1 / std::max(Length(move), strolling));
        const Vec2 heading = Lerp(separation.heading, way, kHeadingFollowed);
        // Fading for ever, it would reach numbers so small that they are slow to work with.
        separation.heading = {std::abs(heading.x) > 1e-4F ? heading.x : 0, std::abs(heading.y) > 1e-4F ? heading.y : 0};
    }

    void Gather(const World& world) {
        const std::span<Separation2D> all = world.All<Separation2D>();
        ResizeAmply(members_, all.size());
        ResizeAmply(discs_, all.size());
        const float dt = world.time.FixedDelta;
        const bool anyCharacter = !world.All<Motion2D>().empty();
        size_t count = 0;
        for (Separation2D& separation : all) {
            if (!world.Active(separation.node)) continue;
            const std::optional<Circle> circle = separation.Placed(world);
            if (!circle) continue;
            Motion2D* motion = anyCharacter ? world.Get<Motion2D>(separation.node) : nullptr;
            const Vec2 position = world.WorldPosition(separation.node);
            const Vec2 move = motion != nullptr ? motion->Velocity * dt : position - separation.settled;
            if (separation.started) FollowHeading(separation, move, kStrollingSpeed * dt);
            separation.started = true;
            separation.settled = position;
            members_[count] = {&separation, motion};
            discs_[count++] = {circle->center,    separation.heading, circle->radius,
                               separation.Weight, separation.Layer,   separation.Mask};
        }
        members_.resize(count);
        discs_.resize(count);
        ResizeAmply(pushes_, count);
    }

    // Gives the push that is left to make. A character makes its own, in its next move.
    static Vec2 TakeShove(const CrowdMember& member, const Shove& shove) {
        Separation2D& separation = *member.separation;
        separation.load = std::min(std::max(separation.load * kLoadKept, shove.load), 1.5F * shove.load);
        Vec2 push =
            shove.overlap * (separation.Strength * (kUndoneInAStep * kFullLoad) / std::max(separation.load, kFullLoad));
        if (member.motion != nullptr && member.motion->Mode == MotionMode::Platformer) {
            const Vec2 right = Perpendicular(member.motion->Up());
            const float side = Dot(push, right);
            // Of two that are exactly one above the other, the upper goes right.
            push = right * (side != 0 ? side : Dot(push, member.motion->Up()) / 10);
        }
        if (LengthSquared(push) < kLeastPush * kLeastPush) push = {};
        separation.Push = push;
        separation.Contacts = shove.contacts;
        if (member.motion == nullptr) return push;
        member.motion->AddDisplacement(WithinWorld(push));
        return {};
    }

    // Neighbours share one look for walls, which in the open finds none.
    void StopAtWalls(World& world) {
        constexpr size_t kMostInAGroup = 32;
        constexpr float kWidestGroup = 24;
        constexpr float kHighestGroup = 4;
        std::array<std::pair<uint32_t, Box4>, kMostInAGroup> group;
        size_t count = 0;
        Box4 around = Box4::Nothing();
        uint32_t mask = 0;
        const auto finishGroup = [&] {
            if (count > 0 && walls_.Gather(world, around, mask)) {
                for (const auto& [i, way] : std::span(group).first(count)) {
                    if (walls_.AnyWithin(way)) pushes_[i] = walls_.Slide(world, *members_[i].separation, pushes_[i]);
                }
            }
            count = mask = 0;
        };
        for (const uint32_t i : solver_.ByPlace()) {
            if (pushes_[i] == Vec2{}) continue;
            const Separation2D& separation = *members_[i].separation;
            const Box4 way = Walls::ReachOf(world, separation.node, {discs_[i].center, discs_[i].radius}, pushes_[i]);
            const Box4 joined = around.Joined(way);
            const bool fits = count > 0 && count < kMostInAGroup && joined.sides[2] - joined.sides[0] <= kWidestGroup &&
                              joined.sides[3] - joined.sides[1] <= kHighestGroup;
            if (!fits) finishGroup();
            around = fits ? joined : way;
            mask |= separation.WallMask;
            group[count++] = {i, way};
        }
        finishGroup();
    }

    std::vector<CrowdMember> members_;
    std::vector<Disc> discs_;
    std::vector<Vec2> pushes_;
    DiscSolver solver_;
    Walls walls_;
};

} // namespace

void SeparateCrowd(World& world) {
    if (!world.All<Separation2D>().empty()) world.Resource<CrowdStep>().Run(world);
}

} // namespace pinion
