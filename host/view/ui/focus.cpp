#include "view/ui/focus.h"

#include "view/draw_context.h"
#include "view/shapes.h"

#include <tuple>

namespace pinion {
namespace {

Bounds CoveredBy(const PlacedWidget& placed) { return QuadBounds(placed.transform * BoxTransform({{}, placed.size})); }

} // namespace

const PlacedWidget* NextFocus(std::span<const PlacedWidget* const> controls, const PlacedWidget& from, Vec2 direction,
                              bool wrap) {
    const Vec2 alongAxis{std::abs(direction.x), std::abs(direction.y)};
    const Vec2 acrossAxis{alongAxis.y, alongAxis.x};
    const Bounds here = CoveredBy(from);
    const PlacedWidget* best = nullptr;
    std::tuple<bool, float, float> bestRank;
    for (const PlacedWidget* control : controls) {
        const Bounds there = CoveredBy(*control);
        const Vec2 apart = there.Center() - here.Center();
        const Vec2 reach = (there.Size() + here.Size()) / 2;
        const float along = Dot(apart, direction);
        const float across = std::abs(Dot(apart, acrossAxis));
        // Those that lie mostly beside it are neither ahead nor behind.
        if (control == &from || std::abs(along) < Dot(reach, alongAxis) * 0.75F) continue;
        const float gap = std::max(across - Dot(reach, acrossAxis) * 0.75F, 0.F);
        const bool behind = along < 0;
        if (behind && (!wrap || gap > 0)) continue;
        const std::tuple rank(behind, along + 4 * gap, across);
        if (best == nullptr || rank < bestRank) {
            best = control;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace pinion
