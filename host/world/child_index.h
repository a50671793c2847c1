#pragma once

#include "core/name.h"

#include <vector>

namespace pinion {

/// Finds a node's slot by its parent and its name, however many siblings it has. Only Reset allocates.
class ChildIndex {
public:
    /// Empties it, with room for slots below `slots` at least.
    void Reset(size_t slots);
    size_t Room() const { return entries_.size(); }

    /// The slot has just become its parent's last child.
    void Append(uint32_t slot, uint32_t parent, Name name);
    /// It keeps its place among its siblings.
    void Rename(uint32_t slot, uint32_t parent, Name name);
    void Remove(uint32_t slot);

    /// The slots that may have this parent and name, with siblings in their order. 0 ends them.
    uint32_t First(uint32_t parent, uint64_t nameHash) const { return chains_[ChainOf(parent, nameHash)].first; }
    uint32_t Next(uint32_t slot) const { return entries_[slot].next; }

private:
    static constexpr uint32_t kNoChain = UINT32_MAX;

    struct Entry {
        /// Rises from each sibling to the next. Chains are sorted by it.
        uint64_t rank = 0;
        uint32_t chain = kNoChain;
        uint32_t previous = 0;
        uint32_t next = 0;
    };
    struct Chain {
        uint32_t first = 0;
        uint32_t last = 0;
    };

    uint32_t ChainOf(uint32_t parent, uint64_t nameHash) const {
        return static_cast<uint32_t>((nameHash + parent) & (chains_.size() - 1));
    }

    std::vector<Entry> entries_;
    std::vector<Chain> chains_;
    uint64_t lastRank_ = 0;
};

} // namespace pinion
