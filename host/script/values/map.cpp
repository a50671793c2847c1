#include "script/values/map.h"

#include "script/values/dictionary.h"

#include <algorithm>
#include <cmath>

namespace pinion::script {
namespace {

constexpr size_t kFewestBuckets = 8;

bool HoldsNan(const ValueType& type, const void* key) {
    if (type.kind == Kind::Vec2) return std::isnan(Peek<Vec2>(key).x) || std::isnan(Peek<Vec2>(key).y);
    return IsReal(type) && std::isnan(ReadReal(type, key));
}

// A hash picks a bucket and nothing else, so it may differ between machines.
uint32_t HashOfText(std::string_view text) { return static_cast<uint32_t>(std::hash<std::string_view>()(text)); }

uint32_t HashOfBits(uint64_t bits) {
    constexpr uint64_t kSpread = 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 32U) * kSpread;
    return static_cast<uint32_t>((bits ^ bits >> 29U) * kSpread >> 32U);
}

} // namespace

bool MapKey::IsNan() const { return HoldsNan(type_, &cell_); }

Map* Map::Create(const ValueType& mapType) {
    auto* map = new (Allocate(sizeof(Map))) Map(mapType);
    map->RegisterWithCollector(map);
    return map;
}

Map::~Map() {
    for (Entry* entry : order_) Free(entry);
}

void Map::Release() {
    if (!DropReference()) return;
    this->~Map();
    script::Release(this);
}

void Map::Free(Entry* entry) const {
    if (entry == nullptr) return;
    KeyType().Destroy(&entry->key);
    Element().Destroy(CellOf(*entry));
    script::Release(entry);
}

uint64_t Map::BitsOf(const void* key) const {
    const ValueType& type = KeyType();
    uint64_t bits = 0;
    // Adding zero makes -0 into 0.
    if (type.kind == Kind::Vec2) {
        Poke(&bits, Peek<Vec2>(key) + Vec2{});
    } else if (IsReal(type)) {
        WriteReal(type, &bits, ReadReal(type, key) + 0.0);
    } else if (IsNumeric(type)) {
        WriteInteger(type, &bits, ReadInteger(type, key));
    } else {
        std::memcpy(&bits, key, type.cellSize);
    }
    return bits;
}

uint32_t Map::HashOf(const void* key) const {
    return KeyType().Boxed() ? HashOfText(*static_cast<const String*>(key)) : HashOfBits(BitsOf(key));
}

Map::Entry* Map::FindText(std::string_view key) const {
    const uint32_t hash = HashOfText(key);
    Entry* entry = size_ > 0 ? BucketOf(hash) : nullptr;
    while (entry != nullptr && (entry->hash != hash || *static_cast<const String*>(KeyOf(*entry)) != key))
        entry = entry->chain;
    return entry;
}

Map::Entry* Map::Find(const void* key) const {
    if (KeyType().Boxed()) return FindText(*static_cast<const String*>(key));
    const uint64_t bits = BitsOf(key);
    Entry* entry = size_ > 0 ? BucketOf(HashOfBits(bits)) : nullptr;
    while (entry != nullptr && entry->key != bits) entry = entry->chain;
    return entry;
}

void Map::Link(Entry& entry) const { entry.chain = std::exchange(BucketOf(entry.hash), &entry); }

// All that can be refused, so that adding an entry afterwards cannot fail.
void Map::MakeRoom() {
    RequireMemory(sizeof(Entry) + Element().cellSize);
    if (order_.size() == order_.capacity()) order_.reserve(std::max(kFewestBuckets, order_.size() * 2));
    if (size_ < buckets_.size()) return;
    Entries(std::max(kFewestBuckets, buckets_.size() * 2), nullptr).swap(buckets_);
    for (Entry* entry : order_) {
        if (entry != nullptr) Link(*entry);
    }
}

Map::Entry& Map::FindOrAdd(const void* key, bool constructed) {
    if (Entry* found = Find(key)) return *found;
    if (HoldsNan(KeyType(), key)) Fail("NaN cannot be a map's key");
    RequireUnlocked();
    MakeRoom();
    auto* entry = new (Allocate(sizeof(Entry) + Element().cellSize)) Entry{nullptr, HashOf(key), 0, 0};
    std::memset(CellOf(*entry), 0, Element().cellSize);
    try {
        if (KeyType().Boxed()) {
            KeyType().ConstructEmpty(&entry->key);
            KeyType().Assign(&entry->key, key);
        } else {
            entry->key = BitsOf(key);
        }
        const Lock lock(*this);
        constructed ? Element().Construct(CellOf(*entry)) : Element().ConstructEmpty(CellOf(*entry));
    } catch (...) {
        Free(entry);
        throw;
    }
    entry->place = static_cast<uint32_t>(Places());
    order_.push_back(entry);
    Link(*entry);
    size_++;
    return *entry;
}

void Map::Set(const void* key, const void* value) {
    Entry& entry = At(key);
    const Lock lock(*this);
    Element().Assign(CellOf(entry), value);
}

bool Map::Remove(const void* key) {
    Entry* entry = Find(key);
    if (entry == nullptr) return false;
    RequireUnlocked();
    Entry** link = &BucketOf(entry->hash);
    while (*link != entry) link = &(*link)->chain;
    *link = entry->chain;
    order_[entry->place] = nullptr;
    size_--;
    Free(entry);
    if (order_.size() > size_t{size_} * 2 + kFewestBuckets) Items();
    return true;
}

const Map::Entries& Map::Items() const {
    if (order_.size() == size_) return order_;
    uint32_t place = 0;
    for (Entry* entry : order_) {
        if (entry != nullptr) entry->place = place++;
    }
    for (Cursor* cursor = FirstCursor(); cursor != nullptr; cursor = cursor->Next()) {
        int32_t at = std::min(cursor->at, Places() - 1);
        while (at >= 0 && order_[static_cast<size_t>(at)] == nullptr) at--;
        cursor->at = at < 0 ? -1 : static_cast<int32_t>(order_[static_cast<size_t>(at)]->place);
    }
    std::erase(order_, nullptr);
    return order_;
}

bool Map::Advance(Cursor& cursor) const {
    do {
        cursor.at++;
    } while (cursor.at < Places() && order_[static_cast<size_t>(cursor.at)] == nullptr);
    return cursor.at < Places();
}

Map::Entry& Map::EntryAt(const Cursor& cursor) const {
    Entry* entry = cursor.at >= 0 && cursor.at < Places() ? order_[static_cast<size_t>(cursor.at)] : nullptr;
    if (entry == nullptr) Fail("this map's entry was removed while it was being copied");
    return *entry;
}

void Map::ClearToRefill() {
    RequireUnlocked();
    for (Entry* entry : Items()) Free(entry);
    order_.clear();
    Entries().swap(buckets_);
    size_ = 0;
}

void Map::Clear() {
    const uint32_t count = size_;
    ClearToRefill();
    NoteRemoved(0, count);
}

void Map::Assign(const Map& other) {
    if (&other == this) return;
    RequireUnlocked();
    const NestingGuard nesting;
    Type().runner->Charge(other.size_);
    // The other may be one of this map's own values.
    Map copy(Type());
    {
        const Lock source(other);
        const Lock target(*this);
        for (Entry* entry : other.Items()) copy.Set(other.KeyOf(*entry), other.ValueOf(*entry));
    }
    Items();
    order_.swap(copy.order_);
    buckets_.swap(copy.buckets_);
    std::swap(size_, copy.size_);
}

void Map::Rehash() {
    std::ranges::fill(buckets_, nullptr);
    for (Entry*& entry : order_) {
        if (entry == nullptr) continue;
        if (Find(KeyOf(*entry)) == nullptr) {
            entry->hash = HashOf(KeyOf(*entry));
            Link(*entry);
        } else {
            Free(std::exchange(entry, nullptr));
            size_--;
        }
    }
}

void Map::Discard() {
    Clear();
    Entries().swap(order_);
}

} // namespace pinion::script
