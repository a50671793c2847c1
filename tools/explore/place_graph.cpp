#include "explore/place_graph.h"

#include <algorithm>

namespace pinion::explore {

uint32_t PlaceGraph::Add(uint64_t key, const Waypoint& where) {
    const auto [found, isNew] = byKey_.try_emplace(key, static_cast<uint32_t>(places_.size()));
    if (isNew) places_.push_back({where});
    return found->second;
}

void PlaceGraph::Link(uint32_t from, uint32_t to) {
    std::vector<uint32_t>& sources = places_[to].sources;
    if (from != to && std::ranges::count(sources, from) == 0) sources.push_back(from);
}

PlaceGraph::Directions PlaceGraph::DirectionsTo(uint32_t destination) const {
    Directions directions{std::vector(places_.size(), kNoPlace), std::vector(places_.size(), kNoPlace)};
    directions.moves[destination] = 0;
    std::vector<uint32_t> queue = {destination};
    for (size_t i = 0; i < queue.size(); i++) {
        const uint32_t place = queue[i];
        for (const uint32_t source : places_[place].sources) {
            if (directions.moves[source] != kNoPlace) continue;
            directions.moves[source] = directions.moves[place] + 1;
            directions.next[source] = place;
            queue.push_back(source);
        }
    }
    return directions;
}

} // namespace pinion::explore
