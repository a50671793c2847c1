#pragma once

#include "reflect/description.h"
#include "world/node_tree.h"

namespace pinion {

/// All components of one type, packed in the order in which they were added.
///
/// Adding may move them all, so a pointer is good only until something can add one: a spawn, or a script call.
/// An index is good until the next reclaim. A vacated place keeps its object, so its lists keep their memory.
class ComponentStore {
public:
    static constexpr uint32_t kNone = UINT32_MAX;

    ComponentStore(const Description& description, size_t order) : description_(description), order_(order) {}
    ~ComponentStore();
    ComponentStore(const ComponentStore&) = delete;
    ComponentStore& operator=(const ComponentStore&) = delete;

    const Description& Type() const { return description_; }
    /// Its place in the registry.
    size_t Order() const { return order_; }
    uint32_t Size() const { return size_; }
    void* Data() const { return data_; }
    void* At(uint32_t index) const { return data_ + index * description_.size; }
    NodeId NodeAt(uint32_t index) const { return static_cast<const Component*>(At(index))->node; }

    /// The index of the node's first component, or kNone. Does not check that the node is alive.
    uint32_t First(NodeId node) const { return node.index < first_.size() ? first_[node.index] : kNone; }
    uint32_t Next(uint32_t index) const { return next_[index]; }
    /// The node's component with this ordinal, or null.
    void* Find(NodeId node, uint32_t ordinal = 0) const {
        uint32_t index = First(node);
        for (; index != kNone && ordinal > 0; ordinal--) index = next_[index];
        return index == kNone ? nullptr : At(index);
    }

    /// A component with default values.
    uint32_t Add(NodeId node, size_t nodeSlots);
    /// Takes the component off its node. Its place is reclaimed later.
    void Remove(uint32_t index);
    /// The lowest index among the components of the nodes in these slots, or Size(). It may also be lower.
    uint32_t FirstOfAny(std::span<const uint32_t> slots) const;
    /// Closes the gaps that dead nodes and removed components left from `start` on, keeping the order.
    void Reclaim(const NodeTree& nodes, uint32_t start);

    void Save(SnapshotWriter& writer);
    bool Freeze(Freezing& freezing);
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

private:
    friend struct StateLayout;

    void Reserve(uint32_t count);
    void Link(uint32_t index);
    RowPieces::Rows Rows() const { return {data_, size_, description_.size}; }
    void WriteRows(SnapshotWriter& writer, size_t first, size_t end);
    void ReadRows(SnapshotReader& reader, size_t first, size_t end);
    /// The fields that own memory, in the order in which they lie.
    const std::vector<const Field*>& Lists();

    const Description& description_;
    size_t order_;
    char* data_ = nullptr;
    uint32_t size_ = 0;
    uint32_t capacity_ = 0;
    std::vector<uint32_t> first_;
    std::vector<uint32_t> next_;
    std::vector<const Field*> lists_;
    RowPieces pieces_;
};

} // namespace pinion
