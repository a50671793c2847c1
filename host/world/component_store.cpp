#include "world/component_store.h"

#include "core/float4.h"
#include "reflect/field_state.h"

#include <algorithm>

namespace pinion {
namespace {

// LowerLinks gets through about this many in the time that it takes to find and mend one.
constexpr size_t kLinksPassedForOneSought = 12;

// Takes `by` off each link from `from` up to `end`.
void LowerLinks(std::span<uint32_t> links, uint32_t from, uint32_t end, uint32_t by) {
    size_t i = 0;
    for (; i + 4 <= links.size(); i += 4) {
        const auto four = Load4<Int4>(&links[i]);
        const Int4 moved = (four >= static_cast<int32_t>(from)) & (four < static_cast<int32_t>(end));
        Store4(&links[i], four - (moved & static_cast<int32_t>(by)));
    }
    for (; i < links.size(); i++) links[i] -= links[i] >= from && links[i] < end ? by : 0;
}

} // namespace

ComponentStore::~ComponentStore() {
    for (uint32_t i = 0; i < capacity_; i++) description_.destroy(At(i));
    FreeWatched(data_, capacity_ * description_.size);
}

void ComponentStore::Reserve(uint32_t count) {
    if (count <= capacity_) return;
    const uint32_t capacity = std::max({count, capacity_ * 2, 8U});
    char* data = static_cast<char*>(AllocateWatched(capacity * description_.size));
    std::memset(data, 0, capacity * description_.size);
    for (uint32_t i = 0; i < capacity; i++) {
        void* place = data + i * description_.size;
        description_.construct(place);
        if (i >= capacity_) continue;
        description_.swap(place, At(i));
        description_.destroy(At(i));
    }
    FreeWatched(data_, capacity_ * description_.size);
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
    // No slot has been used again yet, and a removed component has that of the root, which is not alive.
    const auto endOfLiving = [&nodes, data = data_, stride = description_.size, size = size_](uint32_t i) {
        while (i < size && nodes.Pose(reinterpret_cast<const Component*>(data + i * stride)->node).alive) i++;
        return i;
    };
    const std::span<uint32_t> firsts(first_.data(), std::min(first_.size(), nodes.SlotCount()));
    uint32_t kept = endOfLiving(start);
    for (uint32_t i = kept; i < size_;) {
        for (; i < size_ && !nodes.Alive(NodeAt(i)); i++) {
            if (NodeAt(i)) first_[NodeAt(i).index] = kNone;
        }
        // Then a run of the living, which moves down as one.
        const uint32_t from = i;
        const uint32_t to = kept;
        i = endOfLiving(from);
        if (size_t{i - from} * kLinksPassedForOneSought > firsts.size() + size_) {
            std::copy(next_.begin() + from, next_.begin() + i, next_.begin() + to);
            for (const std::span<uint32_t> links : {firsts, std::span(next_).first(size_)})
                LowerLinks(links, from, i, from - to);
        } else {
            // Links only ever point up, so each is mended in turn.
            for (uint32_t moved = 0; moved < i - from; moved++) {
                uint32_t* link = &first_[NodeAt(from + moved).index];
                while (*link != from + moved) link = &next_[*link];
                *link = to + moved;
                next_[to + moved] = next_[from + moved];
            }
        }
        kept += i - from;
        if (description_.plain) {
            std::memmove(At(to), At(from), (i - from) * description_.size);
        } else {
            for (uint32_t moved = 0; moved < i - from; moved++) description_.swap(At(to + moved), At(from + moved));
        }
    }
    size_ = kept;
}

const std::vector<const Field*>& ComponentStore::Lists() {
    if (!lists_.empty()) return lists_;
    for (const Field& field : description_.fields) {
        if (field.list.bytes != nullptr)
            lists_.insert(std::ranges::lower_bound(lists_, field.offset, {}, &Field::offset), &field);
    }
    return lists_;
}

void ComponentStore::WriteRows(SnapshotWriter& writer, size_t first, size_t end) {
    const size_t size = description_.size;
    if (description_.plain) return writer.Bytes(data_ + first * size, (end - first) * size);
    for (const char* row = data_ + first * size; row != data_ + end * size; row += size) {
        size_t offset = 0;
        for (const Field* field : Lists()) {
            const std::string_view list = field->list.bytes(row + field->offset);
            writer.Bytes(row + offset, field->offset - offset);
            writer.Note(list.data(), list.size());
            writer.PutText(list);
            offset = field->offset + field->size;
        }
        writer.Bytes(row + offset, size - offset);
    }
}

void ComponentStore::ReadRows(SnapshotReader& reader, size_t first, size_t end) {
    const size_t size = description_.size;
    if (description_.plain) return reader.Bytes(data_ + first * size, (end - first) * size);
    for (char* row = data_ + first * size; row != data_ + end * size; row += size) {
        size_t offset = 0;
        for (const Field* field : Lists()) {
            reader.Bytes(row + offset, field->offset - offset);
            field->list.assign(row + field->offset, reader.GetText());
            offset = field->offset + field->size;
        }
        reader.Bytes(row + offset, size - offset);
    }
}

void ComponentStore::Save(SnapshotWriter& writer) {
    writer.Put(size_);
    pieces_.Save(writer, Rows(), [this](SnapshotWriter& to, size_t first, size_t end) { WriteRows(to, first, end); });
}

bool ComponentStore::Freeze(Freezing& freezing) {
    return pieces_.Freeze(freezing, Rows(),
                          [this](SnapshotWriter& to, size_t first, size_t end) { WriteRows(to, first, end); });
}

void ComponentStore::Load(SnapshotReader& reader) {
    if (size_ > 0) std::ranges::fill(first_, kNone);
    reader.Get(size_);
    Reserve(size_);
    pieces_.Load(reader, Rows(),
                 [this](SnapshotReader& from, size_t first, size_t end) { ReadRows(from, first, end); });
    for (uint32_t i = 0; i < size_; i++) Link(i);
}

void ComponentStore::Hash(Hasher& hasher) const {
    const auto [first, end] = hasher.Part(size_);
    for (auto i = static_cast<uint32_t>(first); i < end; i++) {
        hasher.Label(NodeAt(i), description_.name, {});
        hasher.Add(NodeAt(i));
        HashFields(description_, At(i), NodeAt(i), hasher);
    }
}

} // namespace pinion
