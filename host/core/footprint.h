#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

// Finding out whether memory has changed, with no help from the code that writes it. Digests of its pages give the
// answer. Where the system can protect pages, those that nothing has written to since need not even be read.
namespace pinion {

/// Memory is watched, and protected, in units of this size and alignment.
inline constexpr size_t kWatchedUnit = size_t{64} << 10U;

/// For whole units that are never freed. The system must never be asked to write into them.
void WatchUnits(void* memory, size_t size);
/// As operator new and delete. A block of a unit or more is watched.
void* AllocateWatched(size_t size);
void FreeWatched(void* memory, size_t size);

template <class T> struct WatchedAllocator {
    using value_type = T;

    WatchedAllocator() = default;
    template <class U> WatchedAllocator(const WatchedAllocator<U>&) {} // NOLINT(google-explicit-constructor)
    T* allocate(size_t count) { return static_cast<T*>(AllocateWatched(count * sizeof(T))); }
    void deallocate(T* memory, size_t count) { FreeWatched(memory, count * sizeof(T)); }
    bool operator==(const WatchedAllocator&) const = default;
};
template <class T> using WatchedVector = std::vector<T, WatchedAllocator<T>>;

/// A stretch of time in which watched memory does not change, so that no page is read twice.
struct MemoryLook {
    MemoryLook();

    /// No other has it.
    uint64_t number;
    size_t bytesRead = 0;
};

struct WatchedUnit;

/// The memory that something was worked out from.
class MemoryFootprint {
public:
    /// Memory that is not watched is read at every check. Add it after whatever points to it, since it may be freed.
    void Add(const void* memory, size_t size);
    /// Notes what all of it holds now, and protects it.
    void Seal(MemoryLook& look);
    bool Intact(MemoryLook& look) const;
    /// Protects it again, after Intact has said yes in the same look.
    void Guard(MemoryLook& look) const;

private:
    struct Pages {
        WatchedUnit* unit;
        const char* start;
        uint32_t mask;
        uint64_t digest;
    };
    struct Loose {
        const void* start;
        size_t size;
        uint64_t digest;
    };

    std::vector<Pages> pages_;
    std::vector<Loose> loose_;
};

} // namespace pinion
