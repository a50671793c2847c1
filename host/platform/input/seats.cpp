#include "platform/input/seats.h"

#include <algorithm>
#include <utility>

namespace pinion {

void Seats::Reset(size_t players) {
    joining = true;
    seats_.assign(players, {});
    for (size_t i = 0; i < players; i++) seats_[i].keySet = i;
}

std::optional<size_t> Seats::OfKeys(size_t keySet) const {
    for (size_t i = 0; i < seats_.size(); i++) {
        if (seats_[i].holder == Holder::Keys && seats_[i].keySet == keySet) return i;
    }
    return {};
}

std::optional<size_t> Seats::OfGamepad(size_t gamepad) const {
    for (size_t i = 0; i < seats_.size(); i++) {
        if (seats_[i].holder == Holder::Gamepad && seats_[i].gamepad == gamepad) return i;
    }
    return {};
}

Seats::Seat* Seats::Vacant() {
    auto found = joining ? std::ranges::find(seats_, Holder::Nobody, &Seat::holder) : seats_.end();
    if (found == seats_.end()) found = std::ranges::find(seats_, Holder::MissingGamepad, &Seat::holder);
    return found != seats_.end() ? &*found : nullptr;
}

void Seats::PressKeys(size_t keySet) {
    const auto owner = std::ranges::find(seats_, keySet, &Seat::keySet);
    if (owner == seats_.end() || owner->holder == Holder::Keys) return;
    Seat* seat = joining && owner->holder == Holder::Nobody ? &*owner : Vacant();
    if (seat == nullptr) return;
    std::swap(seat->keySet, owner->keySet);
    seat->holder = Holder::Keys;
}

void Seats::PressGamepad(size_t gamepad, uint64_t identity) {
    if (Seat* seat = OfGamepad(gamepad) ? nullptr : Vacant())
        *seat = {Holder::Gamepad, seat->keySet, gamepad, identity};
}

void Seats::AddGamepad(size_t gamepad, uint64_t identity) {
    Seat* own = nullptr;
    for (Seat& seat : seats_) {
        if (seat.holder == Holder::Gamepad || seat.identity != identity) continue;
        // Pads of one model may have nothing else to tell them apart.
        if (own == nullptr || seat.gamepad == gamepad) own = &seat;
    }
    if (own != nullptr) *own = {Holder::Gamepad, own->keySet, gamepad, identity};
}

void Seats::RemoveGamepad(size_t gamepad) {
    if (const std::optional<size_t> seat = OfGamepad(gamepad)) seats_[*seat].holder = Holder::MissingGamepad;
}

} // namespace pinion
