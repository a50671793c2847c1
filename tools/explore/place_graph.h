#pragma once

#include "core/math.h"
#include "core/name.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace pinion::explore {

inline constexpr uint32_t kNoPlace = UINT32_MAX;

struct Waypoint {
    Name scene;
    Vec2 position;
};

/// Which places the player has gone between, in all scenes. What was once walked can be walked again with a key.
class PlaceGraph {
public:
    /// For each place, the fewest moves to one destination and the next place on the way. kNoPlace where there is none.
    struct Directions {
        std::vector<uint32_t> moves;
        std::vector<uint32_t> next;
    };

    /// Gives its number, which is new only if the key is.
    uint32_t Add(uint64_t key, const Waypoint& where);
    void Link(uint32_t from, uint32_t to);
    size_t Size() const { return places_.size(); }
    const Waypoint& At(uint32_t place) const { return places_[place].where; }
    Directions DirectionsTo(uint32_t destination) const;

private:
    struct Place {
        Waypoint where;
        std::vector<uint32_t> sources = {};
    };

    std::vector<Place> places_;
    std::unordered_map<uint64_t, uint32_t> byKey_;
};

} // namespace pinion::explore
