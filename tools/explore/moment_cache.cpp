#include "explore/moment_cache.h"

namespace pinion::explore {
namespace {

constexpr int kStepsBetweenKeptMoments = 120;

} // namespace

MomentCache::MomentCache(Stage& stage, size_t byteLimit) : stage_(stage), byteLimit_(byteLimit) { stage.Save(start_); }

void MomentCache::GoTo(const Trail& trail) {
    std::vector<const Trail*> missing;
    const Trail* at = &trail;
    for (; *at != nullptr && !byLeg_.contains(at->get()); at = &(*at)->before) missing.push_back(at);
    if (*at != nullptr) kept_.splice(kept_.begin(), kept_, byLeg_.at(at->get()));
    stage_.Load(*at != nullptr ? kept_.front().moment : start_);
    int sinceKept = 0;
    for (; !missing.empty(); missing.pop_back()) {
        const Trail& leg = *missing.back();
        for (int step = 0; step < leg->steps; step++) {
            stage_.Step(leg->controls);
            // A goal may keep count in a global, so it is asked as it was the first time.
            stage_.AtGoal();
        }
        sinceKept += leg->steps;
        if (sinceKept < kStepsBetweenKeptMoments && missing.size() > 1) continue;
        Keep(leg);
        sinceKept = 0;
    }
    stage_.GetWorld().diagnostics.Clear();
}

void MomentCache::Keep(const Trail& trail) {
    if (byLeg_.contains(trail.get())) return;
    Kept& kept = kept_.emplace_front(Kept{trail});
    byLeg_[trail.get()] = kept_.begin();
    stage_.Save(kept.moment);
    const Snapshot& snapshot = kept.moment.snapshot;
    kept.bytes = sizeof kept + snapshot.bytes.size() + snapshot.pinned.size() * sizeof snapshot.pinned[0];
    // Saved games are shared, and are counted for every moment, since the one that made them may go first.
    for (const auto& [slot, text] : kept.moment.files->slots) kept.bytes += text.size();
    for (bytes_ += kept.bytes; bytes_ > byteLimit_ && kept_.size() > 1; kept_.pop_back()) {
        bytes_ -= kept_.back().bytes;
        byLeg_.erase(kept_.back().trail.get());
    }
}

} // namespace pinion::explore
