#include "script/vm/memory.h"

#include "core/diagnostics.h"
#include "core/footprint.h"
#include "os/memory.h"

#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <new>

namespace pinion::script {
namespace {

// Blocks come in steps of 16 bytes up to 256, then in powers of two. Larger ones are not pooled.
constexpr size_t kFineLimit = 256;
constexpr size_t kLargestPooled = size_t{64} << 10U;
constexpr size_t kChunkSize = size_t{1} << 20U;
constexpr size_t kSizeClasses = 25;
// These two have their size before their header.
constexpr uint32_t kLargeClass = kSizeClasses;
constexpr uint32_t kUnpooledClass = kSizeClasses + 1;

static_assert(sizeof(BlockHeader) == 8);

struct Pool {
    std::array<BlockHeader*, kSizeClasses> free;
    char* chunk;
    size_t chunkLeft;
    size_t used;
    size_t limit;
    int64_t* fuel;
    int unpooled;
    int64_t unpooledBytes;
};

thread_local constinit Pool pool{{}, nullptr, 0, 0, SIZE_MAX, nullptr, 0, 0};

size_t BlockSize(size_t size) { return size <= kFineLimit ? (size + 15) & ~size_t{15} : std::bit_ceil(size); }
size_t SizeClass(size_t blockSize) { return blockSize <= kFineLimit ? blockSize / 16 : std::bit_width(blockSize) + 7; }
uint64_t* StartOfUnpooled(BlockHeader* block) { return reinterpret_cast<uint64_t*>(block) - 1; }

size_t SizeOf(BlockHeader* block) {
    const size_t sizeClass = block->sizeClass;
    if (sizeClass >= kLargeClass) return static_cast<size_t>(*StartOfUnpooled(block));
    return sizeClass <= kFineLimit / 16 ? sizeClass * 16 : size_t{1} << (sizeClass - 8);
}

// In place of a free block's header.
BlockHeader* NextFree(const BlockHeader* block) {
    BlockHeader* next = nullptr;
    std::memcpy(static_cast<void*>(&next), block, sizeof(void*));
    return next;
}

BlockHeader* TakeBlock(size_t blockSize) {
    BlockHeader*& free = pool.free[SizeClass(blockSize)];
    if (BlockHeader* block = free) {
        free = NextFree(block);
        ASAN_UNPOISON_MEMORY_REGION(block, blockSize);
        return block;
    }
    if (pool.chunkLeft < blockSize) {
        auto* chunk = static_cast<char*>(os::MapPages(kChunkSize + kWatchedUnit, os::PageAccess::ReadWrite));
        if (chunk == nullptr) throw std::bad_alloc();
        chunk += -reinterpret_cast<uintptr_t>(chunk) % kWatchedUnit;
        WatchUnits(chunk, kChunkSize);
#ifdef PINION_SANITIZE
        // Pooled objects hold the only pointers to some large blocks, which are no leaks.
        __lsan_register_root_region(chunk, kChunkSize);
#endif
        pool.chunk = chunk;
        pool.chunkLeft = kChunkSize;
    }
    pool.chunk += blockSize;
    pool.chunkLeft -= blockSize;
    return reinterpret_cast<BlockHeader*>(pool.chunk - blockSize);
}

BlockHeader* TakeUnpooled(size_t size, uint32_t sizeClass) {
    auto* start = static_cast<uint64_t*>(sizeClass == kLargeClass ? AllocateWatched(size) : std::malloc(size));
    if (start == nullptr) throw std::bad_alloc();
    *start = size;
    return new (start + 1) BlockHeader{sizeClass & 127U, 0, 0, 0};
}

void GiveBack(BlockHeader* block, size_t size) {
    if (block->sizeClass == kUnpooledClass) return std::free(StartOfUnpooled(block));
    if (block->sizeClass == kLargeClass) return FreeWatched(StartOfUnpooled(block), size);
    BlockHeader*& free = pool.free[block->sizeClass];
    std::memcpy(static_cast<void*>(block), static_cast<const void*>(&free), sizeof(void*));
    free = block;
    ASAN_POISON_MEMORY_REGION(block + 1, size - sizeof(BlockHeader));
}

} // namespace

void* Allocate(size_t size) {
    size += sizeof(BlockHeader);
    if (pool.unpooled > 0) {
        size += sizeof(uint64_t);
        pool.unpooledBytes += static_cast<int64_t>(size);
        return TakeUnpooled(size, kUnpooledClass) + 1;
    }
    BlockHeader* block = nullptr;
    if (size <= kLargestPooled) {
        size = BlockSize(size);
        block = new (TakeBlock(size)) BlockHeader{static_cast<uint32_t>(SizeClass(size)) & 127U, 0, 0, 0};
    } else {
        size += sizeof(uint64_t);
        block = TakeUnpooled(size, kLargeClass);
    }
    pool.used += size;
    if (pool.used > pool.limit) *pool.fuel = -1;
    return block + 1;
}

void Release(void* memory) {
    if (memory == nullptr) return;
    BlockHeader* block = &HeaderOf(memory);
    const size_t size = SizeOf(block);
    if (block->sizeClass == kUnpooledClass) {
        pool.unpooledBytes -= static_cast<int64_t>(size);
    } else {
        pool.used -= std::min(size, pool.used);
    }
    if (block->number == 0) return GiveBack(block, size);
    block->dead = 1;
    if (block->sizeClass < kLargeClass) ASAN_POISON_MEMORY_REGION(memory, size - sizeof(BlockHeader));
}

void Reclaim(void* memory) { GiveBack(&HeaderOf(memory), SizeOf(&HeaderOf(memory))); }

size_t MemoryInUse() { return pool.used; }
int64_t UnpooledBytes() { return pool.unpooledBytes; }

void RequireMemory(size_t size) {
    if (size <= pool.limit - std::min(pool.used, pool.limit)) return;
    Fail("out of script memory: one call may take {} MB, and all scripts together {} MB", kMaxMemoryOfOneCall >> 20U,
         kMaxScriptMemory >> 20U);
}

MemoryLimit::MemoryLimit(int64_t& fuel) : used_(&pool.used), outerLimit_(pool.limit), outerFuel_(pool.fuel) {
    pool.fuel = &fuel;
    Start();
}

void MemoryLimit::Start() {
    // A little is always allowed, so that one script's hoard does not stop the others.
    pool.limit = std::max(std::min(pool.used + kMaxMemoryOfOneCall, kMaxScriptMemory), pool.used + 1024);
    usedAtStart_ = pool.used;
}

MemoryLimit::~MemoryLimit() {
    pool.limit = outerLimit_;
    pool.fuel = outerFuel_;
}

bool MemoryLimit::Passed() { return pool.used > pool.limit; }

UnpooledScope::UnpooledScope() { pool.unpooled++; }
UnpooledScope::~UnpooledScope() { pool.unpooled--; }

} // namespace pinion::script
