#include "tactics/ai_mover.h"

#include "gameplay/motion/motion2d.h"
#include "reflect/describer.h"
#include "tactics/ai/mover_system.h"
#include "tactics/control_source.h"
#include "tactics/enemies.h"
#include "world/world.h"

namespace pinion {

static_assert(sizeof(AIMover::State) == sizeof(AIMover::Route) + 60, "State must have no padding");

const EnumInfo& DescribeEnum(MoverGoal) {
    static const EnumInfo info{"MoverGoal", {"Target", "Point", "Cover", "Hold"}};
    return info;
}

void AIMover::Replan() {
    state.route = {};
    state.search = Search::None;
    state.thorough = state.coverFound = state.crowded = Blocked = AtGoal = false;
    state.thinkNow = true;
}

void AIMover::SetGoal(MoverGoal goal) {
    if (std::exchange(Goal, goal) != goal) Replan();
}

void AIMover::MoveTo(Vec2 point, float within) {
    if (!(Length(point) <= kLargestNumber) || !std::isfinite(within)) {
        Fail("AIMover.MoveTo needs finite numbers of at most {}, not {} {}", kLargestNumber, point.x, point.y);
    }
    SetGoal(MoverGoal::Point);
    // A point that a script moves a little in every step keeps its route, as a moving target does.
    if (Length(point - state.point) > 1) Replan();
    if (point != state.point || within != state.within) {
        state.thinkNow = state.thinkNow || AtGoal;
        AtGoal = state.crowded = false;
    }
    Destination = state.point = point;
    state.within = within;
}

void AIMover::SetTarget(World& world, NodeId target) {
    if (target == node) Fail("AIMover.Target cannot be its own node");
    if (std::exchange(state.given, target) != target) ChangeMoverTarget(world, *this, target);
}

void AIMover::Follow(World& world, NodeId target) {
    SetTarget(world, target);
    Resume();
}

bool AIMover::RequestCover(World& world) {
    if (!IsDriving(world)) return false;
    if (!IsPresentAndAlive(world, Target)) ChooseMoverTarget(world, *this, true);
    if (!Target) return false;
    if (Goal != MoverGoal::Cover) state.beforeCover = Goal;
    SetGoal(MoverGoal::Cover);
    return true;
}

void AIMover::LeaveCover() {
    if (Goal == MoverGoal::Cover) SetGoal(state.beforeCover);
}

bool AIMover::IsDriving(const World& world) const {
    const ControlSource* control = world.Get<ControlSource>(node);
    return (control == nullptr || control->Driver == Driver::AI) && IsPresentAndAlive(world, node) &&
           world.Get<Motion2D>(node) != nullptr;
}

void AIMover::LetGo(World& world) {
    Motion2D* motion = world.Get<Motion2D>(node);
    if (std::exchange(state.steering, false) && motion != nullptr) motion->MoveDir({});
    LeaveCover();
    Replan();
}

void AIMover::Describe(Describer<AIMover>& d) {
    using A = AIMover;
    d.Named("AIMover", "Steers a Motion2D to a point, a target or cover, along a path round obstacles.");
    d.Requires<Motion2D>();
    d.Authored("Target", &A::Target, "Whom it goes for: a node that it is given, or else the enemy that it picks.")
        .SetBy<&A::SetTarget>();
    d.Authored("StopDistance", &A::StopDistance, "It stops this many metres from its goal, once that is in view.")
        .AtLeast(0);
    d.Authored("PickEnemies", &A::PickEnemies, "With no living Target given, it picks the nearest enemy.");
    d.Authored("Team", &A::Team, "Its side; -1 borrows that of the closest Health up the tree.").AtLeast(-1);
    d.Authored("SightRange", &A::SightRange, "It picks and keeps enemies within this many metres.").AtLeast(0);
    d.Authored("NeedsSight", &A::NeedsSight, "Picks only enemies that it can see.");
    d.Authored("SightMask", &A::SightMask, "The layers whose colliders and tiles block its sight and give it cover.");
    d.Authored("CoverRange", &A::CoverRange, "The longest walk to cover, in metres.").Range(0, 100);
    d.Authored("CellSize", &A::CellSize, "The spacing of the places that a search tries, in metres.").Range(0.1F, 16);
    d.Authored("ThinkTime", &A::ThinkTime, "Seconds between its checks of its target, route and cover.").Range(0, 60);
    d.ReadOnly("Goal", &A::Goal, "What it is doing: going for its target, a point or cover, or holding still.");
    d.ReadOnly("Destination", &A::Destination, "Where that goal is, in the world.");
    d.ReadOnly("AtGoal", &A::AtGoal, "Whether it has got there.");
    d.ReadOnly("Blocked", &A::Blocked,
               "Whether it has found no way there; it goes as near as it can, and tries again.");
    d.ReadOnly("SeesTarget", &A::SeesTarget, "Whether its target was in view when it last looked.");
    d.Computed<&A::InCover>("InCover", "Whether it has reached the cover that it was sent to.");
    d.Hidden("state", &A::state);
    d.Method<&A::MoveTo>("MoveTo", "point, within = -1",
                         "Goes to a world point and stays; a `within` of 0 or more replaces StopDistance.");
    d.Method<&A::Follow>("Follow", "target", "Sets Target and goes for it; null leaves it to pick enemies.");
    d.Method<&A::Stop>("Stop", "", "Holds still until it is given another goal.");
    d.Method<&A::Resume>("Resume", "", "Goes for its target again.");
    d.Method<&A::RequestCover>("RequestCover", "",
                               "Sends it to a reachable place hidden from its target; false if it has no target or is "
                               "not the driver.");
    d.Method<&A::LeaveCover>("LeaveCover", "", "Goes back to what it was doing before RequestCover.");
    d.Emits(Arrived, "", "It has reached its goal.");
    d.Emits(TargetChanged, "target", "It has another target, which may be null.");
    d.Emits(PathFailed, "", "It has become Blocked.");
    d.Emits(CoverFailed, "", "It found no cover, and has gone back to what it was doing.");
    d.OnAdded<&A::Added>();
    d.OnChanged<&A::Changed>();
    d.OnActiveChanged<&A::LetGo>();
    d.OnRemoved<&A::LetGo>();
    d.System(Phase::Tactics, RunMovers);
}

} // namespace pinion
