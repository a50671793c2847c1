#include "explore/shorten.h"

#include "explore/players.h"

#include <algorithm>
#include <map>

namespace pinion::explore {
namespace {

constexpr size_t kMostMomentsOfARoute = 32;
/// With more than this to go, a route that has left the old one for so many steps is given up.
constexpr size_t kStepsWorthFinishing = 400;
constexpr size_t kStepsAstray = 60;
constexpr float kMetresAstray = 2.5F;
constexpr float kMetresOfOneSpot = 0.2F;

class Shortener {
public:
    Shortener(Stage& stage, Catalogue& catalogue, const Purpose& purpose, const Effort& effort)
        : stage_(stage), catalogue_(catalogue), purpose_(purpose), effort_(effort) {
        stage_.Save(moments_[0]);
    }

    std::optional<Route> Run(Route route) {
        spacing_ = std::max<size_t>(route.size() / kMostMomentsOfARoute, 16);
        if (!Try(std::move(route), 0, 0)) return std::nullopt;
        spent_ = 0;
        for (bool gained = true; gained && !Tired();) {
            const size_t before = route_.size();
            CutLoops();
            DropActions();
            for (size_t size = route_.size() / 2; size > 0 && !Tired(); size /= 2) CutStretches(size);
            SmoothPresses();
            gained = route_.size() < before;
        }
        return route_;
    }

private:
    struct Spot {
        bool IsNear(const Spot& other, float metres) const {
            return scene == other.scene && LengthSquared(position - other.position) <= metres * metres;
        }

        Name scene;
        Vec2 position;
    };

    bool Tired() const { return spent_ >= effort_.steps || effort_.mustStop(); }

    // The candidate is the route up to `from`, and has lost `cut` steps there. It becomes the route if it works.
    bool Try(Route candidate, size_t from, size_t cut) {
        const auto start = std::prev(moments_.upper_bound(from));
        stage_.Load(start->second);
        std::vector<Spot> spots(spots_.begin(), spots_.begin() + static_cast<ptrdiff_t>(start->first));
        size_t astray = 0;
        for (size_t step = start->first; step < candidate.size() && !stage_.game.exitCode; step++) {
            // What precedes the change is as it will be for later tries too.
            if (step <= from && step % spacing_ == 0 && !moments_.contains(step)) stage_.Save(moments_[step]);
            stage_.Step(candidate[step]);
            spent_++;
            spots.push_back({stage_.Scene(), PlayerPosition(stage_, catalogue_).value_or(Vec2{})});
            if (purpose_.withoutErrors && stage_.GetWorld().diagnostics.HasErrors()) return false;
            if (purpose_.achieved(stage_)) {
                candidate.resize(step + 1);
                route_ = std::move(candidate);
                spots_ = std::move(spots);
                moments_.erase(moments_.upper_bound(from), moments_.end());
                return true;
            }
            if (step < from || step + cut >= spots_.size()) continue;
            astray = spots.back().IsNear(spots_[step + cut], kMetresAstray) ? 0 : astray + 1;
            if (astray > kStepsAstray && candidate.size() - step > kStepsWorthFinishing) return false;
        }
        return false;
    }

    bool Cut(size_t from, size_t to) {
        if (to > route_.size() || to - from >= route_.size()) return false;
        Route candidate = route_;
        candidate.erase(candidate.begin() + static_cast<ptrdiff_t>(from),
                        candidate.begin() + static_cast<ptrdiff_t>(to));
        return Try(std::move(candidate), from, to - from);
    }

    // Where the player comes back to a spot, or stays on one. Those that save the most for what they cost go first.
    void CutLoops() {
        struct Loop {
            size_t from;
            size_t to;
        };
        std::vector<Loop> loops;
        const size_t stride = std::max<size_t>(route_.size() / 1500, 2);
        for (size_t to = stride; to < route_.size(); to += stride) {
            for (size_t from = 1; from + 8 < to; from += stride) {
                if (!spots_[from - 1].IsNear(spots_[to - 1], kMetresOfOneSpot)) continue;
                loops.push_back({from, to});
                break;
            }
        }
        const size_t length = route_.size();
        std::ranges::stable_sort(loops, std::greater(), [&](const Loop& loop) {
            return static_cast<double>(loop.to - loop.from) / static_cast<double>(length - loop.to + 600);
        });
        std::vector<Loop> failed;
        const int64_t until = spent_ + (effort_.steps - spent_) * 3 / 4;
        for (size_t i = 0; i < loops.size() && spent_ < until && !Tired(); i++) {
            const Loop loop = loops[i];
            const auto resembles = [&](const Loop& other) {
                const size_t shared = std::min(loop.to, other.to) -
                                      std::min(std::max(loop.from, other.from), std::min(loop.to, other.to));
                return shared * 4 > std::max(loop.to - loop.from, other.to - other.from) * 3;
            };
            if (loop.from == loop.to || std::ranges::count_if(failed, resembles) >= 2) continue;
            if (!Cut(loop.from, loop.to)) {
                failed.push_back(loop);
                continue;
            }
            const auto shift = [&](Loop& other) {
                if (other.to <= loop.from) return;
                other = other.from < loop.to
                            ? Loop{0, 0}
                            : Loop{other.from - (loop.to - loop.from), other.to - (loop.to - loop.from)};
            };
            std::ranges::for_each(loops, shift);
            std::ranges::for_each(failed, shift);
        }
    }

    void CutStretches(size_t size) {
        for (size_t to = route_.size(); to >= size && !Tired(); to = std::min(to - size, route_.size()))
            Cut(to - size, to);
    }

    template <class Change> void TryChange(size_t from, size_t to, const Change& change) {
        Route candidate = route_;
        std::for_each(candidate.begin() + static_cast<ptrdiff_t>(from), candidate.begin() + static_cast<ptrdiff_t>(to),
                      change);
        const auto differs = std::ranges::mismatch(candidate, route_).in1;
        if (differs == candidate.end() || Tired()) return;
        const auto first = static_cast<size_t>(differs - candidate.begin());
        Try(std::move(candidate), first, 0);
    }

    std::vector<size_t> Slots() {
        const WorldSettings& settings = stage_.GetWorld().settings;
        return SlotsOf(settings.actions.size(), settings.players);
    }

    void DropActions() {
        TryChange(0, route_.size(), [](Controls& controls) { controls.pointer = {}; });
        for (const size_t action : Slots())
            TryChange(0, route_.size(), [&](Controls& controls) { controls.values[action] = 0; });
    }

    // Each stretch in which an action has one value is given the value from before it, or from after it.
    void SmoothPresses() {
        for (const size_t action : Slots()) {
            for (size_t to = route_.size(); to > 0 && !Tired();) {
                const int8_t own = route_[to - 1].values[action];
                size_t from = to - 1;
                while (from > 0 && route_[from - 1].values[action] == own) from--;
                const int8_t after = to < route_.size() ? route_[to].values[action] : int8_t{0};
                const int8_t before = from > 0 ? route_[from - 1].values[action] : int8_t{0};
                TryChange(from, to, [&](Controls& controls) { controls.values[action] = after; });
                if (before != after && to <= route_.size() && route_[from].values[action] == own)
                    TryChange(from, to, [&](Controls& controls) { controls.values[action] = before; });
                to = std::min(from, route_.size());
            }
        }
    }

    Stage& stage_;
    Catalogue& catalogue_;
    const Purpose& purpose_;
    const Effort& effort_;
    Route route_;
    /// After each step of the route.
    std::vector<Spot> spots_;
    /// By the number of its steps that have been played.
    std::map<size_t, Stage::Moment> moments_;
    size_t spacing_ = 1;
    int64_t spent_ = 0;
};

} // namespace

std::optional<Route> Shorten(Stage& stage, Catalogue& catalogue, Route route, const Purpose& purpose,
                             const Effort& effort) {
    return Shortener(stage, catalogue, purpose, effort).Run(std::move(route));
}

} // namespace pinion::explore
