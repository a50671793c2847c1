#include "world/child_index.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pinion {

void ChildIndex::Reset(size_t slots) {
    const size_t room = std::max(Room(), std::bit_ceil(slots));
    entries_.assign(room, {});
    chains_.assign(room, {});
}

void ChildIndex::Append(uint32_t slot, uint32_t parent, Name name) {
    entries_[slot].rank = ++lastRank_;
    Rename(slot, parent, name);
}

void ChildIndex::Rename(uint32_t slot, uint32_t parent, Name name) {
    Remove(slot);
    if (name.Empty()) return;
    Entry& entry = entries_[slot];
    entry.chain = ChainOf(parent, name.Hash());
    Chain& chain = chains_[entry.chain];
    entry.previous = entries_[chain.first].rank > entry.rank ? 0 : chain.last;
    while (entries_[entry.previous].rank > entry.rank) entry.previous = entries_[entry.previous].previous;
    entry.next = std::exchange(entry.previous != 0 ? entries_[entry.previous].next : chain.first, slot);
    (entry.next != 0 ? entries_[entry.next].previous : chain.last) = slot;
}

void ChildIndex::Remove(uint32_t slot) {
    Entry& entry = entries_[slot];
    if (entry.chain == kNoChain) return;
    Chain& chain = chains_[std::exchange(entry.chain, kNoChain)];
    (entry.previous != 0 ? entries_[entry.previous].next : chain.first) = entry.next;
    (entry.next != 0 ? entries_[entry.next].previous : chain.last) = entry.previous;
}

} // namespace pinion
