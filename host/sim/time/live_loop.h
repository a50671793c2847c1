#pragma once

#include "sim/time/timeline.h"

namespace pinion {

/// A stretch of one node's path, between teleports.
struct NodeTrail {
    NodeId node;
    std::vector<Vec2> points;
};

/// A marked stretch of play that repeats with its recorded input while the author edits.
/// Trails follow the nodes in the group `trail`; when there are none, the characters.
class LiveLoop {
public:
    /// Simulates the stretch once for its trails, and stops at its start.
    LiveLoop(Game& game, Timeline& timeline, int start, int end);

    int Start() const { return start_; }
    int End() const { return end_; }
    /// Plays this many real seconds of it.
    void Advance(float seconds);
    /// After a reload: restores the start into the new code and values, and simulates the stretch again at once.
    void Redo();
    /// Sets a field and shows the effect as Redo does, but stays at its frame. The edit is made at this frame, or if
    /// asked, at the start when its node is there by then.
    void Edit(const LiveEdit& edit, bool atStart);

    const std::vector<NodeTrail>& Trails() const { return trails_; }
    /// From before the last edit that changed them.
    const std::vector<NodeTrail>& PreviousTrails() const { return previous_; }

private:
    Game& game_;
    Timeline& timeline_;
    int start_;
    int end_;
    float owed_ = 0;
    std::vector<NodeTrail> trails_;
    std::vector<NodeTrail> previous_;
};

} // namespace pinion
