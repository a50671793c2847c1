#pragma once

#include "world/component_store.h"

namespace pinion {

/// The components of one type on active nodes, in scene order and then spawn order.
///
/// The loop's body may spawn, destroy and call scripts: components added meanwhile are not visited, and those whose
/// node died or was disabled are skipped. The reference in hand is stale after any of those, so fetch it again.
template <class T> class ActiveComponents {
public:
    ActiveComponents(const NodeTree& nodes, const ComponentStore* store)
        : nodes_(&nodes), store_(store), end_(store != nullptr ? store->Size() : 0) {
        SkipInactive();
    }

    ActiveComponents begin() const { return *this; }
    std::nullptr_t end() const { return nullptr; }
    bool operator!=(std::nullptr_t) const { return index_ < end_; }
    T& operator*() const { return static_cast<T*>(store_->Data())[index_]; }
    void operator++() {
        index_++;
        SkipInactive();
    }

private:
    void SkipInactive() {
        while (index_ < end_ && !((**this).node && nodes_->Pose((**this).node).active)) index_++;
    }

    const NodeTree* nodes_;
    const ComponentStore* store_;
    uint32_t index_ = 0;
    uint32_t end_;
};

/// One node's components of one type, in the order in which they were added.
template <class T> class NodeComponents {
public:
    NodeComponents(const ComponentStore* store, uint32_t first) : store_(store), index_(first) {}

    NodeComponents begin() const { return *this; }
    std::nullptr_t end() const { return nullptr; }
    bool operator!=(std::nullptr_t) const { return index_ != ComponentStore::kNone; }
    T& operator*() const { return static_cast<T*>(store_->Data())[index_]; }
    void operator++() { index_ = store_->Next(index_); }

private:
    const ComponentStore* store_;
    uint32_t index_;
};

} // namespace pinion
