#pragma once

#include "contracts/collider2d.h"

#include <array>

namespace pinion {

enum class MoverGoal { Target, Point, Cover, Hold };
const EnumInfo& DescribeEnum(MoverGoal);

/// Steers a Motion2D to a point, a target or cover. Describe, in ai_mover.cpp, says what each member means.
struct AIMover : Component {
    static void Describe(Describer<AIMover>& d);
    static constexpr Signal<> Arrived{{"Arrived"}};
    static constexpr Signal<NodeId> TargetChanged{{"TargetChanged"}};
    static constexpr Signal<> PathFailed{{"PathFailed"}};
    static constexpr Signal<> CoverFailed{{"CoverFailed"}};

    void MoveTo(Vec2 point, float within = -1);
    void Follow(World& world, NodeId target);
    void Stop() { SetGoal(MoverGoal::Hold); }
    void Resume() { SetGoal(MoverGoal::Target); }
    bool RequestCover(World& world);
    void LeaveCover();
    bool InCover() const { return Goal == MoverGoal::Cover && AtGoal; }

    /// False when it is dead, or its ControlSource names another driver.
    bool IsDriving(const World& world) const;
    /// Clears its steering and its plans, and leaves cover.
    void LetGo(World& world);
    /// Drops its route and any search for one, and thinks in the next step.
    void Replan();

    NodeId Target;
    float StopDistance = 0.5F;
    int Team = -1;
    float SightRange = 12;
    uint32_t SightMask = kAllLayers;
    float CoverRange = 8;
    float CellSize = 0.5F;
    float ThinkTime = 0.25F;
    bool PickEnemies = true;
    bool NeedsSight = true;

    bool AtGoal = false;
    bool Blocked = false;
    bool SeesTarget = false;
    MoverGoal Goal = MoverGoal::Target;
    Vec2 Destination;

    /// The corners still to be passed, before it heads straight for Destination.
    struct Route {
        bool Done() const { return next == count; }
        bool Full() const { return count == static_cast<int>(points.size()); }

        std::array<Vec2, 16> points{};
        int count = 0;
        int next = 0;
        /// Where Destination was when it was planned.
        Vec2 goal;
    };
    enum class Search : uint8_t { None, Waiting, Running };
    /// Hashed as bytes, so it has no padding.
    struct State {
        Route route;
        /// The target that it was given, as opposed to one that it picked.
        NodeId given;
        /// The arguments of MoveTo.
        Vec2 point;
        float within = -1;
        /// How near Destination counts as being there.
        float reach = 0;
        /// It is making room for another mover, by going this way until that step.
        Vec2 giveWay;
        int giveWayUntil = 0;
        int askedStep = 0;
        int retryStep = 0;
        uint32_t teleports = 0;
        MoverGoal beforeCover = MoverGoal::Target;
        Search search = Search::None;
        /// A short search has failed, so the next may be a long one.
        bool thorough = false;
        bool thinkNow = true;
        bool steering = false;
        /// Destination is a place of cover.
        bool coverFound = false;
        /// It stopped short because others stand in the way.
        bool crowded = false;
        /// One way round a character was walled off, so it keeps to the other for this many steps: right if positive.
        int16_t detourSteps = 0;
    };
    State state;

private:
    void SetGoal(MoverGoal goal);
    void SetTarget(World& world, NodeId target);
    void Added() { state.given = Target; }
    void Changed() { state.thinkNow = true; }
};

} // namespace pinion
