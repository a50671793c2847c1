#include "debug/time_travel.h"

#include "sim/time/timeline.h"

namespace pinion::debug {
namespace {

// Each stretch costs a restore and the frames since its keyframe.
constexpr int kFramesSearchedAtOnce = 240;

} // namespace

void TimeTravel::Watch(Timeline& timeline, int first, int end) {
    timeline.Seek(first);
    for (int frame = first; frame < std::min(end, timeline.Last()); frame++) {
        now_ = Moment{frame, 0};
        timeline.Repeat();
    }
    now_.reset();
}

void TimeTravel::NoteLine(Name file, int line, FunctionRef<NodeId()> node, FunctionRef<bool()> hitsBreakpoint) {
    if (!now_) return;
    now_->line++;
    int likeness = 1;
    if (now_->frame == origin_.frame && now_->line >= origin_.line && now_->line > 1) return;
    if (goal_ == Goal::LastBreakpoint) {
        if ((now_->frame < origin_.frame || now_->line < origin_.line) && hitsBreakpoint()) likeness = 2;
    } else if (file == from_.file && line == from_.line && now_->frame < origin_.frame) {
        likeness = node() == from_.node ? 3 : 2;
    }
    // Frames are much alike, so the nearest count is the same turn of a loop.
    const bool nearer = std::abs(now_->line - origin_.line) < std::abs(best_.line - origin_.line);
    if (likeness < likeness_) return;
    if (likeness == likeness_ && (likeness == 1 || (goal_ == Goal::FrameBefore && !nearer))) return;
    likeness_ = likeness;
    best_ = *now_;
}

Moment TimeTravel::Search(Timeline& timeline, FunctionRef<bool()> worthGoingOn) {
    const int oldest = timeline.First();
    if (goal_ == Goal::LastBreakpoint) {
        for (int end = origin_.frame + 1; end > oldest && !FoundBreakpoint() && worthGoingOn();
             end -= kFramesSearchedAtOnce) {
            Watch(timeline, std::max(end - kFramesSearchedAtOnce, oldest), end);
        }
    }
    if (!FoundBreakpoint()) {
        best_ = {goal_ == Goal::FrameBefore ? std::max(origin_.frame - 1, oldest) : oldest, 0};
        likeness_ = 0;
        if (origin_.line > 0) Watch(timeline, best_.frame, best_.frame + 1);
    }
    timeline.Seek(best_.frame);
    return best_;
}

} // namespace pinion::debug
