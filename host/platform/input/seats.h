#pragma once

#include "world/frame_input.h"

#include <optional>
#include <vector>

namespace pinion {

/// Which device each player has: a pad, or one of the keyboard's sets of keys.
class Seats {
public:
    enum class Holder : uint8_t { Nobody, Keys, Gamepad, MissingGamepad };
    struct Seat {
        Holder holder = Holder::Nobody;
        /// Every seat has a set of its own, used or not, so that rebinding one player never changes another.
        size_t keySet = 0;
        size_t gamepad = 0;
        /// Of the pad that it has, or is waiting for.
        std::optional<uint64_t> identity = {};
    };

    /// Empties them all.
    void Reset(size_t players);
    const std::vector<Seat>& All() const { return seats_; }
    std::optional<size_t> OfKeys(size_t keySet) const;
    std::optional<size_t> OfGamepad(size_t gamepad) const;

    /// A device that has no seat takes a free one. With none free, or while not `joining`, it stands in for a
    /// missing pad.
    void PressKeys(size_t keySet);
    void PressGamepad(size_t gamepad, uint64_t identity);
    /// A pad that returns gets its seat back, with no press.
    void AddGamepad(size_t gamepad, uint64_t identity);
    void RemoveGamepad(size_t gamepad);
    void Free(size_t player) { seats_.at(player) = {.keySet = seats_.at(player).keySet}; }

    bool joining = true;

private:
    Seat* Vacant();

    std::vector<Seat> seats_;
};

} // namespace pinion
