#pragma once

#include "core/function_ref.h"
#include "core/name.h"
#include "core/node_id.h"

#include <cstdint>
#include <optional>

namespace pinion {
class Timeline;
}

namespace pinion::debug {

/// A frame that is played again runs the same lines in the same order, so these two numbers name a point in a run.
struct Moment {
    int frame = 0;
    /// How many lines the frame has come to. 0 is just before the frame.
    int64_t line = 0;
};

/// Where a script stood, and for which node.
struct Whereabouts {
    Name file;
    int line = 0;
    NodeId node;
};

/// Finds where going back should end, by playing recorded frames again and watching their lines.
class TimeTravel {
public:
    enum class Goal { FrameBefore, LastBreakpoint };

    TimeTravel(Goal goal, Moment origin, Whereabouts whereabouts) : goal_(goal), origin_(origin), from_(whereabouts) {}

    /// Leaves the timeline just before the frame of the moment that it gives.
    Moment Search(Timeline& timeline, FunctionRef<bool()> worthGoingOn);
    /// For each line that runs during Search.
    void NoteLine(Name file, int line, FunctionRef<NodeId()> node, FunctionRef<bool()> hitsBreakpoint);
    bool FoundBreakpoint() const { return goal_ == Goal::LastBreakpoint && likeness_ > 1; }

private:
    void Watch(Timeline& timeline, int first, int end);

    Goal goal_;
    Moment origin_;
    Whereabouts from_;
    /// Set while frames are watched.
    std::optional<Moment> now_;
    Moment best_;
    /// 0 for nothing, 1 for any line, and more for a better match.
    int likeness_ = 0;
};

} // namespace pinion::debug
