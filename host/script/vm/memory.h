#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// All that scripts allocate comes from one pool for each thread, so that a step stays off malloc.
namespace pinion::script {

inline constexpr size_t kMaxScriptMemory = size_t{512} << 20U;
inline constexpr size_t kMaxMemoryOfOneCall = size_t{128} << 20U;

/// What lies before each block.
struct BlockHeader {
    static constexpr uint32_t kHighestNumber = (1U << 24U) - 1;

    uint32_t sizeClass : 7;
    /// It has been released, and waits for Reclaim.
    uint32_t dead : 1;
    /// Of an object, in a HeapTable; otherwise 0.
    uint32_t number : 24;
    /// Of an object, in a Collector; otherwise 0.
    uint32_t collectorSlot;
};

inline BlockHeader& HeaderOf(const void* memory) { return static_cast<BlockHeader*>(const_cast<void*>(memory))[-1]; }

void* Allocate(size_t size);
/// A block that has a number no longer counts as in use, but is kept until Reclaim.
void Release(void* memory);
void Reclaim(void* memory);
/// Bytes that scripts hold on this thread.
size_t MemoryInUse();
/// What this thread has allocated under an UnpooledScope, less what it has released of such memory.
int64_t UnpooledBytes();
/// Throws an Error if this much more would pass the running call's limit.
void RequireMemory(size_t size);

/// Limits what a call may add. AngelScript cannot take a refusal, so passing the limit empties `fuel` instead.
class MemoryLimit {
public:
    explicit MemoryLimit(int64_t& fuel);
    ~MemoryLimit();
    MemoryLimit(const MemoryLimit&) = delete;
    MemoryLimit& operator=(const MemoryLimit&) = delete;

    static bool Passed();
    /// For the next call of several: as if it had been made just now.
    void Renew() {
        if (*used_ != usedAtStart_) Start();
    }

private:
    void Start();

    const size_t* used_;
    size_t usedAtStart_ = 0;
    size_t outerLimit_;
    int64_t* outerFuel_;
};

/// While one exists, this thread's allocations go to malloc and count against no limit. For the compiler.
class UnpooledScope {
public:
    UnpooledScope();
    ~UnpooledScope();
    UnpooledScope(const UnpooledScope&) = delete;
    UnpooledScope& operator=(const UnpooledScope&) = delete;
};

template <class T> struct PoolAllocator {
    using value_type = T;

    PoolAllocator() = default;
    template <class U> PoolAllocator(const PoolAllocator<U>&) {} // NOLINT(google-explicit-constructor)
    T* allocate(size_t count) {
        RequireMemory(count * sizeof(T));
        return static_cast<T*>(Allocate(count * sizeof(T)));
    }
    void deallocate(T* memory, size_t /*count*/) { Release(memory); }
    bool operator==(const PoolAllocator&) const = default;
};

/// The scripts' `string`.
using String = std::basic_string<char, std::char_traits<char>, PoolAllocator<char>>;

} // namespace pinion::script
