#pragma once

#include <cstdint>

namespace pinion {

/// A slot and the generation of its occupant, so the id of a removed node never names another.
struct NodeId {
    uint32_t index = 0;
    uint32_t generation = 0;

    /// Whether it names a node at all. `World::Alive` says whether that node still exists.
    explicit operator bool() const { return generation != 0; }
    bool operator==(const NodeId&) const = default;
};

} // namespace pinion
