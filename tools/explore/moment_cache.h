#pragma once

#include "explore/stage.h"

#include <list>
#include <unordered_map>

namespace pinion::explore {

/// Puts one stage at the end of any trail. A snapshot serves only the world that made it, so each worker has its own,
/// and plays on from the nearest one to where another worker has been. Those that were used longest ago make room.
class MomentCache {
public:
    /// The stage must be at its start.
    MomentCache(Stage& stage, size_t byteLimit);

    void GoTo(const Trail& trail);
    /// The stage must be at the end of this trail.
    void Keep(const Trail& trail);

private:
    struct Kept {
        Trail trail;
        Stage::Moment moment = {};
        size_t bytes = 0;
    };

    Stage& stage_;
    Stage::Moment start_;
    /// The one used last comes first.
    std::list<Kept> kept_;
    std::unordered_map<const Leg*, std::list<Kept>::iterator> byLeg_;
    size_t bytes_ = 0;
    size_t byteLimit_;
};

} // namespace pinion::explore
