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

void ComponentStore::UnlinkFrom(uint32_t start) {
    for (uint32_t i = start; i < size_; i++) {
        if (!NodeAt(i)) continue;
        uint32_t* link = &first_[NodeAt(i).index];
        while (*link < start) link = &next_[*link];
        *link = kNone;
    }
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

void ComponentStore::Reclaim(const NodeTree& nodes) {
    uint32_t kept = 0;
    while (kept < size_ && nodes.Alive(NodeAt(kept))) kept++;
    UnlinkFrom(kept);
    for (uint32_t i = kept; i < size_; i++) {
        if (!nodes.Alive(NodeAt(i))) continue;
        if (description_.plain) {
            std::memcpy(At(kept), At(i), description_.size);
        } else {
            description_.swap(At(kept), At(i));
        }
        Link(kept++);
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
    UnlinkFrom(0);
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
