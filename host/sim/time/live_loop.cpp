#include "sim/time/live_loop.h"

#include "gameplay/motion/motion2d.h"

#include <utility>

namespace pinion {
namespace {

constexpr size_t kMostTrailedNodes = 16;

class TrailRecorder {
public:
    void Sample(const World& world) {
        chosen_.clear();
        for (const NodeId node : world.Nodes()) {
            if (world.Active(node) && !world.Info(node).groups.Empty() && world.IsInGroup(node, "trail"))
                chosen_.push_back(node);
        }
        if (chosen_.empty()) {
            for (const Motion2D& motion : world.Each<Motion2D>()) chosen_.push_back(motion.node);
        }
        chosen_.resize(std::min(chosen_.size(), kMostTrailedNodes));
        for (const NodeId node : chosen_) {
            Open& open = open_[node.index];
            if (open.node != node || open.teleports != world.Info(node).teleports) {
                open = {node, world.Info(node).teleports, trails.size()};
                trails.push_back({node});
            }
            std::vector<Vec2>& points = trails[open.trail].points;
            if (points.empty() || points.back() != world.WorldPosition(node))
                points.push_back(world.WorldPosition(node));
        }
    }

    std::vector<NodeTrail> trails;

private:
    struct Open {
        NodeId node;
        uint32_t teleports = 0;
        size_t trail = 0;
    };
    std::vector<NodeId> chosen_;
    std::map<uint32_t, Open> open_;
};

bool SamePaths(const std::vector<NodeTrail>& a, const std::vector<NodeTrail>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const NodeTrail& x, const NodeTrail& y) { return x.points == y.points; });
}

} // namespace

LiveLoop::LiveLoop(Game& game, Timeline& timeline, int start, int end)
    : game_(game), timeline_(timeline), start_(std::max(start, timeline.First())),
      end_(std::min(end, timeline.Last())) {
    if (start_ >= end_) Fail("a loop needs at least one recorded frame");
    Redo();
}

void LiveLoop::Redo() {
    start_ = timeline_.Seek(start_);
    game_.CatchUp();
    timeline_.NoteChange();
    TrailRecorder recorder;
    for (recorder.Sample(game_.world); timeline_.Frame() < end_; recorder.Sample(game_.world)) timeline_.Repeat();
    if (!SamePaths(recorder.trails, trails_)) previous_ = std::exchange(trails_, std::move(recorder.trails));
    timeline_.Seek(start_);
    owed_ = 0;
}

void LiveLoop::Edit(const LiveEdit& edit, bool atStart) {
    const int frame = timeline_.Frame();
    if (atStart) timeline_.Seek(start_);
    if (!edit.NodeExists(game_.world)) timeline_.Seek(frame);
    try {
        timeline_.Edit(edit);
    } catch (const Error&) {
        timeline_.Seek(frame);
        throw;
    }
    Redo();
    timeline_.Seek(frame);
}

void LiveLoop::Advance(float seconds) {
    for (owed_ = std::min(owed_ + seconds, Time::kLongestFrame); owed_ > 0;) {
        if (timeline_.Frame() >= end_ || timeline_.Frame() < start_) timeline_.Seek(start_);
        timeline_.Repeat();
        owed_ -= std::max(game_.world.time.RealDelta, 1e-4F);
    }
}

} // namespace pinion
