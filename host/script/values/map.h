#pragma once

#include "script/values/container.h"

#include <memory>

namespace pinion::script {

/// The scripts' `map<K, V>`. Its entries are in the order in which they were added, and stay at one address, since a
/// script may hold a reference to one value while it adds another. A key is passed as what a script's `K&` points at.
class Map : public Container {
public:
    struct Entry {
        /// The next in its bucket.
        Entry* chain;
        uint32_t hash;
        /// In the order of the map, counting the gaps that removed entries have left.
        uint32_t place;
        /// Its cell. That of the value follows the entry.
        uint64_t key;
    };
    using Entries = std::vector<Entry*, PoolAllocator<Entry*>>;

    /// Empty, with one reference.
    static Map* Create(const ValueType& mapType);
    void Release();

    const ValueType& KeyType() const { return *Type().key; }
    const ValueType& Element() const { return *Type().element; }
    uint32_t Size() const { return size_; }
    void* KeyOf(Entry& entry) const { return KeyType().SlotOf(&entry.key); }
    static void* CellOf(Entry& entry) { return &entry + 1; }
    void* SlotOf(Entry& entry) const { return Element().SlotOf(CellOf(entry)); }
    /// What a script's `m[key]` refers to.
    void* ValueOf(Entry& entry) const { return Element().AddressOf(CellOf(entry)); }

    /// In order. It closes the gaps first, which no script can tell.
    const Entries& Items() const;
    /// As they lie, with null for an entry that was removed.
    const Entries& ItemsWithGaps() const { return order_; }
    /// Moves a loop to the next entry. False when there is none.
    bool Advance(Cursor& cursor) const;
    Entry& EntryAt(const Cursor& cursor) const;

    /// Both give null when there is none. The second is for a map whose keys are text.
    Entry* Find(const void* key) const;
    Entry* FindText(std::string_view key) const;
    /// When the key is new, adds a value constructed as a script would.
    Entry& At(const void* key) { return FindOrAdd(key, true); }
    /// When the key is new, adds a value that is null or empty, for the caller to fill.
    Entry& AtEmpty(const void* key) { return FindOrAdd(key, false); }
    void Set(const void* key, const void* value);
    bool Remove(const void* key);
    void Clear();
    /// As Clear, for filling it again: loops keep their places.
    void ClearToRefill();
    /// As Clear, and frees its memory.
    void Discard();
    void Assign(const Map& other);
    /// After keys have been changed in place. Of two that are now equal, the first stays.
    void Rehash();

private:
    using Container::Container;
    ~Map();

    int32_t Places() const { return static_cast<int32_t>(order_.size()); }
    /// Of a key that is not text. Equal keys have equal bits.
    uint64_t BitsOf(const void* key) const;
    uint32_t HashOf(const void* key) const;
    Entry*& BucketOf(uint32_t hash) const { return buckets_[hash & (buckets_.size() - 1)]; }
    Entry& FindOrAdd(const void* key, bool constructed);
    void MakeRoom();
    void Link(Entry& entry) const;
    void Free(Entry* entry) const;

    /// With null for an entry that was removed.
    mutable Entries order_;
    mutable Entries buckets_;
    uint32_t size_ = 0;
};

struct MapReleaser {
    void operator()(Map* map) const { map->Release(); }
};
using OwnedMap = std::unique_ptr<Map, MapReleaser>;

/// A key that is being made, to look up or to add.
class MapKey {
public:
    explicit MapKey(const Map& map) : type_(map.KeyType()) { type_.ConstructEmpty(&cell_); }
    ~MapKey() { type_.Destroy(&cell_); }
    MapKey(const MapKey&) = delete;
    MapKey& operator=(const MapKey&) = delete;

    void* Slot() { return type_.SlotOf(&cell_); }
    /// NaN equals nothing, so no map can have it.
    bool IsNan() const;

private:
    const ValueType& type_;
    uint64_t cell_ = 0;
};

} // namespace pinion::script
