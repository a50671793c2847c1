#include "explore/route.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pinion::explore {

FrameInput Controls::After(const Controls& before, const Input& state) const {
    FrameInput input;
    const size_t players = state.players.size();
    const auto hold = [&](const Controls& held) {
        for (size_t player = 0; player < std::max<size_t>(players, 1); player++) {
            for (size_t action = 0; action < kMaxActions; action++) {
                const size_t slot = Slot(action, player);
                if (before.values[slot] != 0 || values[slot] != 0)
                    input.Set(action, held.ValueOf(slot), players > 0 ? static_cast<int>(player) : kEveryone);
            }
        }
    };
    for (size_t player = 0; player < players; player++) input.players[player].present = state.players[player].present;
    hold(before);
    input.ClearEvents();
    hold(*this);
    input.mouse = pointer;
    return input;
}

void Controls::CopyPlayer(size_t to, const Controls& other, size_t from) {
    for (size_t action = 0; action < kMaxActions; action++) values[Slot(action, to)] = other.values[Slot(action, from)];
}

std::vector<size_t> SlotsOf(size_t actions, int players) {
    std::vector<size_t> slots(actions * static_cast<size_t>(players));
    for (size_t i = 0; i < slots.size(); i++) slots[i] = Controls::Slot(i % actions, i / actions);
    return slots;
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
