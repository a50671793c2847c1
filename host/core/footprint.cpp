#include "core/footprint.h"

#include "core/hasher.h"
#include "os/memory.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <mutex>
#include <new>

namespace pinion {

/// Only the thread that owns its memory uses it, and so only that thread's faults.
struct WatchedUnit {
    static constexpr size_t kPageSize = 4096;
    static constexpr uint32_t kPages = kWatchedUnit / kPageSize;
    enum class State : uint8_t { Unwatched, Open, Protected };

    std::atomic<State> state;
    /// The next unit is of the same block.
    bool continues;
    /// The pages whose digests are good: for as long as it is protected, or else during `look`.
    uint32_t known;
    uint64_t look;
    std::array<uint64_t, kPages> digests;
};

namespace {

using UnitState = WatchedUnit::State;

// The units of 64 MB of addresses. A table of these is read by the handler of faults, so none is ever moved or freed.
struct UnitGroup {
    static constexpr size_t kUnits = 1024;

    uintptr_t number;
    std::array<WatchedUnit, kUnits> units;
};

std::array<std::atomic<UnitGroup*>, 4096> unitGroups;
std::atomic<uint64_t> lastLook;
std::atomic<int> faultsSinceLook;

// The place of this group, or the empty one that it would take. Null when the table is full.
std::atomic<UnitGroup*>* PlaceOfGroup(uintptr_t number) {
    for (size_t i = 0; i < unitGroups.size(); i++) {
        std::atomic<UnitGroup*>& place = unitGroups[(number + i) % unitGroups.size()];
        const UnitGroup* group = place;
        if (group == nullptr || group->number == number) return &place;
    }
    return nullptr;
}

WatchedUnit* UnitAt(const void* address) {
    const uintptr_t index = reinterpret_cast<uintptr_t>(address) / kWatchedUnit;
    const std::atomic<UnitGroup*>* place = PlaceOfGroup(index / UnitGroup::kUnits);
    UnitGroup* group = place != nullptr ? place->load() : nullptr;
    // Another thread may just have taken the empty place.
    const bool found = group != nullptr && group->number == index / UnitGroup::kUnits;
    return found ? &group->units[index % UnitGroup::kUnits] : nullptr;
}

WatchedUnit* MakeUnitAt(const void* address) {
    if (WatchedUnit* unit = UnitAt(address)) return unit;
    static std::mutex adding;
    const std::lock_guard lock(adding);
    const uintptr_t number = reinterpret_cast<uintptr_t>(address) / kWatchedUnit / UnitGroup::kUnits;
    if (std::atomic<UnitGroup*>* place = PlaceOfGroup(number); place != nullptr && *place == nullptr) {
        // Fresh pages are zero, which is a group of unwatched units.
        auto* group = static_cast<UnitGroup*>(
            os::MapPages((sizeof(UnitGroup) | (kWatchedUnit - 1)) + 1, os::PageAccess::ReadWrite));
        if (group != nullptr) group->number = number;
        *place = group;
    }
    return UnitAt(address);
}

const char* StartOfUnit(const void* address) {
    return static_cast<const char*>(address) - reinterpret_cast<uintptr_t>(address) % kWatchedUnit;
}

size_t WholeUnits(size_t size) { return (size + kWatchedUnit - 1) / kWatchedUnit * kWatchedUnit; }

// A fault costs some microseconds, so a loop over a large heap is soon given a megabyte at a time.
bool OpenAfterFault(void* address) {
    constexpr int kFaultsOfAFewWrites = 64;
    const size_t most = ++faultsSinceLook > kFaultsOfAFewWrites ? 16 * kWatchedUnit : kWatchedUnit;
    char* start = const_cast<char*>(StartOfUnit(address));
    size_t size = 0;
    for (WatchedUnit* unit = UnitAt(start); unit != nullptr && unit->state == UnitState::Protected && size < most;) {
        unit->state = UnitState::Open;
        unit->look = 0;
        size += kWatchedUnit;
        unit = unit->continues ? UnitAt(start + size) : nullptr;
    }
    return size > 0 && os::ProtectPages(start, size, os::PageAccess::ReadWrite);
}

uint64_t DigestOfPages(WatchedUnit& unit, const char* start, uint32_t mask, MemoryLook& look) {
    if (unit.state == UnitState::Open && unit.look != look.number) {
        unit.look = look.number;
        unit.known = 0;
    }
    uint64_t digest = 0;
    for (; mask != 0; mask &= mask - 1) {
        const auto page = static_cast<size_t>(std::countr_zero(mask));
        if ((unit.known >> page & 1U) == 0) {
            unit.digests[page] = HashBytes(start + page * WatchedUnit::kPageSize, WatchedUnit::kPageSize);
            unit.known |= 1U << page;
            look.bytesRead += WatchedUnit::kPageSize;
        }
        digest = std::rotl(digest, 3) + unit.digests[page];
    }
    return digest;
}

} // namespace

void WatchUnits(void* memory, size_t size) {
    for (size_t offset = 0; offset < size; offset += kWatchedUnit) {
        WatchedUnit* unit = MakeUnitAt(static_cast<char*>(memory) + offset);
        if (unit == nullptr) continue;
        unit->continues = offset + kWatchedUnit < size;
        unit->look = 0;
        unit->state = UnitState::Open;
    }
}

void* AllocateWatched(size_t size) {
    if (size < kWatchedUnit) return operator new(size);
    void* memory = operator new(WholeUnits(size), std::align_val_t(kWatchedUnit));
    WatchUnits(memory, WholeUnits(size));
    return memory;
}

void FreeWatched(void* memory, size_t size) {
    if (size < kWatchedUnit) return operator delete(memory);
    bool wasProtected = false;
    for (size_t offset = 0; offset < size; offset += kWatchedUnit) {
        WatchedUnit* unit = UnitAt(static_cast<char*>(memory) + offset);
        if (unit != nullptr && unit->state.exchange(UnitState::Unwatched) == UnitState::Protected) wasProtected = true;
    }
    if (wasProtected) os::ProtectPages(memory, WholeUnits(size), os::PageAccess::ReadWrite);
    operator delete(memory, std::align_val_t(kWatchedUnit));
}

MemoryLook::MemoryLook() : number(++lastLook) { faultsSinceLook = 0; }

void MemoryFootprint::Add(const void* memory, size_t size) {
    for (const char* at = static_cast<const char*>(memory); size > 0;) {
        const char* start = StartOfUnit(at);
        const auto offset = static_cast<size_t>(at - start);
        const size_t length = std::min(size, kWatchedUnit - offset);
        if (pages_.empty() || pages_.back().start != start) {
            WatchedUnit* unit = UnitAt(start);
            if (unit == nullptr || unit->state == UnitState::Unwatched) return loose_.push_back({at, size, 0});
            pages_.push_back({unit, start, 0, 0});
        }
        pages_.back().mask |=
            (2U << (offset + length - 1) / WatchedUnit::kPageSize) - (1U << offset / WatchedUnit::kPageSize);
        at += length;
        size -= length;
    }
}

void MemoryFootprint::Seal(MemoryLook& look) {
    std::ranges::sort(pages_, {}, &Pages::start);
    std::vector<Pages> merged;
    for (const Pages& each : pages_) {
        if (merged.empty() || merged.back().start != each.start) merged.push_back(each);
        merged.back().mask |= each.mask;
    }
    pages_ = std::move(merged);
    for (Pages& each : pages_) each.digest = DigestOfPages(*each.unit, each.start, each.mask, look);
    for (Loose& each : loose_) each.digest = HashBytes(each.start, each.size);
    Guard(look);
}

bool MemoryFootprint::Intact(MemoryLook& look) const {
    for (const Pages& each : pages_) {
        if (each.unit->state == UnitState::Unwatched) return false;
        if (DigestOfPages(*each.unit, each.start, each.mask, look) != each.digest) return false;
    }
    for (const Loose& each : loose_) {
        look.bytesRead += each.size;
        if (HashBytes(each.start, each.size) != each.digest) return false;
    }
    return true;
}

void MemoryFootprint::Guard(MemoryLook& look) const {
    static const bool canProtect = os::CatchPageFaults(OpenAfterFault);
    for (const Pages& each : pages_) {
        if (!canProtect || each.unit->state != UnitState::Open) continue;
        DigestOfPages(*each.unit, each.start, (1U << WatchedUnit::kPages) - 1, look);
        if (os::ProtectPages(const_cast<char*>(each.start), kWatchedUnit, os::PageAccess::Read))
            each.unit->state = UnitState::Protected;
    }
}

} // namespace pinion
