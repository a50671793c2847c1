#include "world/component_store.h"

#include "reflect/field_state.h"

namespace pinion {

ComponentStore::~ComponentStore() {
    for (uint32_t i = 0; i < capacity_; i++) description_.destroy(At(i));
    delete[] data_;
}

void ComponentStore::Reserve(uint32_t count) {
    if (count <= capacity_) return;
    const uint32_t capacity = std::max({count, capacity_ * 2, 8U});
    char* data = new char[capacity * description_.size]();
    for (uint32_t i = 0; i < capacity; i++) {
        void* place = data + i * description_.size;
        description_.construct(place);
        if (i >= capacity_) continue;
        description_.swap(place, At(i));
        description_.destroy(At(i));
    }
    delete[] data_;
    data_ = data;
    capacity_ = capacity;
    next_.resize(capacity);
}

void ComponentStore::Link(uint32_t index) {
    const NodeId node = NodeAt(index);
    next_[index] = kNone;
    if (!node) return;
    uint32_t* link = &first_[node.index];
    while (*link != kNone) link = &next_[*link];
    *link = index;
}

uint32_t ComponentStore::Add(NodeId node, size_t nodeSlots) {
    if (first_.size() < nodeSlots) first_.resize(nodeSlots * 2, kNone);
    Reserve(size_ + 1);
    description_.reset(At(size_));
    static_cast<Component*>(At(size_))->node = node;
    Link(size_);
    return size_++;
}

void ComponentStore::Remove(uint32_t index) {
    uint32_t* link = &first_[NodeAt(index).index];
    while (*link != index) link = &next_[*link];
    *link = next_[index];
    static_cast<Component*>(At(index))->node = {};
}

uint32_t ComponentStore::FirstOfAny(std::span<const uint32_t> slots) const {
    if (slots.size() >= size_) return 0;
    uint32_t first = size_;
    for (const uint32_t slot : slots) first = std::min(first, First({.index = slot}));
    return first;
}

void ComponentStore::Reclaim(const NodeTree& nodes, uint32_t start) {
    uint32_t kept = start;
    while (kept < size_ && nodes.Alive(NodeAt(kept))) kept++;
    for (uint32_t i = kept; i < size_;) {
        for (; i < size_ && !nodes.Alive(NodeAt(i)); i++) {
            if (NodeAt(i)) first_[NodeAt(i).index] = kNone;
        }
        // Then a run of the living, which moves down as one. Links only ever point up, so each is mended in turn.
        const uint32_t from = i;
        const uint32_t to = kept;
        for (; i < size_ && nodes.Alive(NodeAt(i)); i++, kept++) {
            uint32_t* link = &first_[NodeAt(i).index];
            while (*link != i) link = &next_[*link];
            *link = kept;
            next_[kept] = next_[i];
        }
        if (description_.plain) {
            std::memmove(At(to), At(from), (i - from) * description_.size);
        } else {
            for (uint32_t moved = 0; moved < i - from; moved++) description_.swap(At(to + moved), At(from + moved));
        }
    }
    size_ = kept;
}

void ComponentStore::Save(SnapshotWriter& writer) const {
    writer.Put(size_);
    if (description_.plain) return writer.Bytes(data_, size_ * description_.size);
    for (uint32_t i = 0; i < size_; i++) {
        writer.Put(NodeAt(i));
        SaveFields(description_, At(i), writer);
    }
}

void ComponentStore::Load(SnapshotReader& reader) {
    std::ranges::fill(first_, kNone);
    reader.Get(size_);
    Reserve(size_);
    if (description_.plain) reader.Bytes(data_, size_ * description_.size);
    for (uint32_t i = 0; i < size_; i++) {
        if (!description_.plain) {
            reader.Get(static_cast<Component*>(At(i))->node);
            LoadFields(description_, At(i), reader);
        }
        Link(i);
    }
}

void ComponentStore::Hash(Hasher& hasher) const {
    for (uint32_t i = 0; i < size_; i++) {
        hasher.Label(NodeAt(i), description_.name, {});
        hasher.Add(NodeAt(i));
        HashFields(description_, At(i), NodeAt(i), hasher);
    }
}

} // namespace pinion
