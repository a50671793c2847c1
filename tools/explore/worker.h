#pragma once

#include "explore/hazards.h"
#include "explore/improviser.h"
#include "explore/moment_cache.h"
#include "explore/observer.h"
#include "explore/route_file.h"

#include <atomic>

namespace pinion::explore {

/// What the workers of one search share. They call its functions from their own threads.
class Search {
public:
    Search(float placeSide, size_t archiveBytes, bool hasGoal)
        : grid(placeSide), archive(placeSide, archiveBytes, hasGoal) {}
    virtual ~Search() = default;
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// `mostNodes` is the most that the worker has seen in a scene.
    virtual void Won(const Arrival& arrival, size_t mostNodes) = 0;
    virtual void Found(const Finding& finding, OpenProject& project) = 0;
    virtual bool Interrupted() = 0;

    const float grid;
    Catalogue catalogue;
    Archive archive;
    /// Routes that once reached the goal.
    std::vector<RouteFile> known;
    /// Of new input. Playing a way again to get back to its end does not count.
    std::atomic<int64_t> steps = 0;
};

/// One game, which goes back to cells of the archive and plays on from them.
class Worker {
public:
    Worker(Search& search, OpenProject& project, const Setup& setup, uint64_t seed, size_t cacheBytes);

    void RunRollout();
    /// Plays it from the start, and gives the archive all that it passes. True if it reaches the goal.
    bool Follow(const RouteFile& file);

    Stage stage;

private:
    void Begin(const Choice& choice);
    /// These two give false once the rollout cannot go on.
    bool Play(const Beat& beat);
    bool Look(int steps);
    bool PlayRoute(const Route& route, size_t from, size_t to, bool throughDeaths);
    void TryKnownWayThrough(Name scene);
    void ReportErrors();
    void Finish();
    int ChooseLength();

    Search& search_;
    Random random_;
    MomentCache moments_;
    Observer observer_;
    Improviser improviser_;
    HazardWatch hazards_;
    std::vector<Diagnostic> errors_;
    std::unordered_set<Name, NameHash> scenesTried_;
    size_t mostNodes_ = 0;

    // Of the rollout.
    Choice choice_;
    Arrival at_;
    std::vector<Vec2> places_;
    Novelty novelty_ = Novelty::None;
    int length_ = 0;
    int played_ = 0;
    int unseen_ = 0;
    size_t problemsSeen_ = 0;
    bool entered_ = false;
    bool reloadedUnasked_ = false;
    bool died_ = false;
    bool won_ = false;
};

} // namespace pinion::explore
