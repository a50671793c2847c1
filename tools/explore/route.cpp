#include "explore/route.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pinion::explore {

FrameInput Controls::After(const Controls& before) const {
    FrameInput input;
    for (size_t action = 0; action < kMaxActions; action++) {
        if (before.values[action] == 0 && values[action] == 0) continue;
        input.values[action] = before.ValueOf(action);
        input.Set(action, ValueOf(action));
    }
    input.mouse = pointer;
    return input;
}

void Controls::Set(size_t action, float value) {
    values[action] = static_cast<int8_t>(std::lround(std::clamp(value, -1.F, 1.F) * kFull));
}

void Controls::Point(Vec2 pixel) {
    if (IsFinite(pixel)) pointer = {std::round(pixel.x) + 0.F, std::round(pixel.y) + 0.F};
}

Leg::Leg(Trail earlier, const Controls& held, int count)
    : before(std::move(earlier)), controls(held), steps(count), totalSteps(LengthOf(before) + count) {}

Leg::~Leg() {
    // A long trail would otherwise be freed by as long a recursion.
    for (Trail next = std::move(before); next.use_count() == 1;) next = std::exchange(next->before, nullptr);
}

Route RouteOf(const Trail& trail) {
    Route route(static_cast<size_t>(LengthOf(trail)));
    for (const Leg* leg = trail.get(); leg != nullptr; leg = leg->before.get())
        std::fill_n(route.begin() + (leg->totalSteps - leg->steps), leg->steps, leg->controls);
    return route;
}

} // namespace pinion::explore
