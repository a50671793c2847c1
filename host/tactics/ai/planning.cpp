#include "tactics/ai/mover_system.h"
#include "tactics/ai/path_search.h"
#include "tactics/ai/walker.h"
#include "world/world.h"

namespace pinion {
namespace {

// In Walker::work, for all searches together. It is about a third of a millisecond.
constexpr int kSearchWorkPerStep = 2000;
constexpr float kLeastReach = 0.05F;
constexpr float kRetrySeconds = 2;
// For this long after a long search, short ones go first, so that unreachable goals cannot hold everyone up.
constexpr float kThoroughRestSeconds = 1;

void AskForSearch(const World& world, AIMover& mover) {
    if (mover.state.search != AIMover::Search::None) return;
    mover.state.search = AIMover::Search::Waiting;
    mover.state.askedStep = world.time.Step;
}

float ReachOf(Walker& walker) {
    const AIMover& mover = walker.mover;
    if (mover.Goal == MoverGoal::Cover) return kLeastReach;
    const bool ownDistance = mover.Goal == MoverGoal::Point && mover.state.within >= 0;
    const float reach = std::max(ownDistance ? mover.state.within : mover.StopDistance, kLeastReach);
    if (walker.motion.Mode == MotionMode::Platformer) return reach;
    // A place too near a wall for the body is reached by getting as near as it can, in a corner too.
    return std::max(reach, kLeastReach - 1.5F * walker.RoomAt(mover.Destination, kLeastReach).gap);
}

bool IsRouteGood(Walker& walker) {
    const AIMover& mover = walker.mover;
    const AIMover::Route& route = mover.state.route;
    const float drift = std::max(1.F, Length(mover.Destination - walker.position) / 4);
    if (Length(mover.Destination - route.goal) > drift) return false;
    if (route.Done()) return mover.Blocked && walker.world.time.Step < mover.state.retryStep;
    // Pushed off its line and onto a wall, it would only creep along that toward a far corner.
    const Vec2 corner = route.points[route.next];
    return walker.motion.OnWall ? walker.CanWalk(walker.position, corner) : walker.CanSlide(walker.position, corner);
}

void PlanCover(Walker& walker) {
    AIMover& mover = walker.mover;
    if (mover.state.coverFound) {
        const bool onItsWay = mover.AtGoal || walker.motion.Mode == MotionMode::Platformer || IsRouteGood(walker) ||
                              walker.CanHeadStraight(walker.position);
        const bool taken = !mover.AtGoal && walker.IsTakenAt(mover.Destination);
        if (onItsWay && !taken && !mover.Blocked && walker.IsHiddenAt(mover.Destination)) return;
        mover.Replan();
    }
    AskForSearch(walker.world, mover);
}

void EndCoverSearch(World& world, AIMover& mover, std::optional<Vec2> cover) {
    mover.state.search = AIMover::Search::None;
    if (cover) {
        mover.Destination = mover.state.route.goal = *cover;
        mover.state.coverFound = true;
        return;
    }
    mover.LeaveCover();
    world.Emit(AIMover::CoverFailed, mover.node);
}

void EndSearch(PathSearch& search, Walker& walker, PathSearch::Outcome outcome) {
    World& world = walker.world;
    AIMover& mover = walker.mover;
    const bool found = outcome == PathSearch::Outcome::Found;
    const Vec2 end = search.cells[search.best].point;
    mover.state.search = AIMover::Search::None;
    if (mover.Goal == MoverGoal::Cover) {
        if (found) search.WriteRoute(walker);
        return EndCoverSearch(world, mover, found ? std::optional(end) : std::nullopt);
    }
    if (std::exchange(mover.state.thorough, false)) {
        search.thoroughStep = world.time.Step;
    } else if (outcome == PathSearch::Outcome::TooFar) {
        mover.state.thorough = true;
        return AskForSearch(world, mover);
    }
    search.WriteRoute(walker);
    // A goal too far for one search is not given up while the searches bring it nearer.
    const bool gains = outcome == PathSearch::Outcome::TooFar && Length(end - walker.position) > 2 * search.cellSize;
    SetMoverBlocked(world, mover, !found && !gains);
    mover.state.retryStep = mover.state.route.Full() ? 0 : world.time.Step + world.time.StepsIn(kRetrySeconds);
}

AIMover* NextSeeker(World& world, const PathSearch& search) {
    const int rest = world.time.StepsIn(kThoroughRestSeconds);
    const auto turnOf = [&](const AIMover& mover) {
        const AIMover::State& state = mover.state;
        return state.thorough ? std::max(state.askedStep, search.thoroughStep) + rest : state.askedStep;
    };
    const auto rankOf = [&](const AIMover& mover) { return std::pair(turnOf(mover), mover.state.askedStep); };
    AIMover* first = nullptr;
    for (AIMover& mover : world.Each<AIMover>()) {
        if (mover.state.search != AIMover::Search::Waiting) continue;
        if (first == nullptr || rankOf(mover) < rankOf(*first)) first = &mover;
    }
    return first;
}

// Gives the work that it took.
int Serve(World& world, PathSearch& search, AIMover& mover, int budget) {
    Walker walker(world, mover);
    if (walker.motion.Mode == MotionMode::Platformer) {
        mover.state.search = AIMover::Search::None;
        if (mover.Goal == MoverGoal::Cover) EndCoverSearch(world, mover, FindCoverOnPlatforms(walker));
    } else {
        if (std::exchange(mover.state.search, AIMover::Search::Running) == AIMover::Search::Waiting) {
            search.Begin(walker);
        }
        const PathSearch::Outcome outcome = search.Advance(walker, budget);
        if (outcome == PathSearch::Outcome::Running) return budget;
        EndSearch(search, walker, outcome);
    }
    search.End();
    return walker.work + 1;
}

} // namespace

void PlanMove(Walker& walker) {
    AIMover& mover = walker.mover;
    mover.state.reach = ReachOf(walker);
    // Those round a point stay there; but a target may have walked off.
    if (mover.Goal != MoverGoal::Point && mover.state.crowded) {
        mover.state.crowded = walker.CharacterAhead(Normalized(mover.Destination - walker.position), 0.2F).has_value();
    }
    if (mover.Goal == MoverGoal::Cover) return PlanCover(walker);
    if (mover.AtGoal || walker.motion.Mode == MotionMode::Platformer) return;
    if (walker.CanHeadStraight(walker.position)) {
        mover.state.route = {};
        mover.state.search = AIMover::Search::None;
        mover.state.thorough = mover.Blocked = false;
    } else if (!IsRouteGood(walker)) {
        AskForSearch(walker.world, mover);
    }
}

void ServeSearches(World& world) {
    PathSearch& search = world.Service<PathSearch>();
    for (int budget = kSearchWorkPerStep; budget > 0;) {
        AIMover* mover = world.Get<AIMover>(search.seeker);
        if (mover == nullptr || mover->state.search != AIMover::Search::Running) {
            search.End();
            mover = NextSeeker(world, search);
        }
        if (mover == nullptr) return;
        budget -= Serve(world, search, *mover, budget);
    }
}

} // namespace pinion
