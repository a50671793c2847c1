#include "script/vm/memory.h"

#include "core/diagnostics.h"
#include "os/memory.h"

#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

#include <array>
#include <bit>
#include <cstdlib>

namespace pinion::script {
namespace {

// Blocks come in steps of 16 bytes up to 256, then in powers of two. Larger ones come from malloc.
constexpr size_t kFineLimit = 256;
constexpr size_t kLargestPooled = size_t{64} << 10U;
constexpr size_t kChunkSize = size_t{1} << 20U;
constexpr size_t kSizeClasses = 25;

struct BlockHeader {
    uint64_t size : 62;
    uint64_t pooled : 1;
    uint64_t counted : 1;
};
static_assert(sizeof(BlockHeader) == 8);

struct Pool {
    std::array<BlockHeader*, kSizeClasses> free;
    char* chunk;
    size_t chunkLeft;
    size_t used;
    size_t limit;
    int64_t* fuel;
    int unpooled;
};

thread_local constinit Pool pool{{}, nullptr, 0, 0, SIZE_MAX, nullptr, 0};

size_t BlockSize(size_t size) { return size <= kFineLimit ? (size + 15) & ~size_t{15} : std::bit_ceil(size); }
size_t SizeClass(size_t blockSize) { return blockSize <= kFineLimit ? blockSize / 16 : std::bit_width(blockSize) + 7; }
BlockHeader*& NextFree(BlockHeader* block) { return *reinterpret_cast<BlockHeader**>(block); }

BlockHeader* TakeBlock(size_t blockSize) {
    BlockHeader*& free = pool.free[SizeClass(blockSize)];
    if (BlockHeader* block = free) {
        free = NextFree(block);
        ASAN_UNPOISON_MEMORY_REGION(block, blockSize);
        return block;
    }
    if (pool.chunkLeft < blockSize) {
        void* chunk = os::MapPages(kChunkSize, os::PageAccess::ReadWrite);
        if (chunk == nullptr) return nullptr;
#ifdef PINION_SANITIZE
        // Pooled objects hold the only pointers to some large blocks, which are no leaks.
        __lsan_register_root_region(chunk, kChunkSize);
#endif
        pool.chunk = static_cast<char*>(chunk);
        pool.chunkLeft = kChunkSize;
    }
    pool.chunk += blockSize;
    pool.chunkLeft -= blockSize;
    return reinterpret_cast<BlockHeader*>(pool.chunk - blockSize);
}

} // namespace

void* Allocate(size_t size) {
    size += sizeof(BlockHeader);
    const bool counted = pool.unpooled == 0;
    const bool pooled = counted && size <= kLargestPooled;
    if (pooled) size = BlockSize(size);
    BlockHeader* block = pooled ? TakeBlock(size) : static_cast<BlockHeader*>(std::malloc(size));
    if (block == nullptr) throw std::bad_alloc();
    *block = {size, pooled, counted};
    if (counted) pool.used += size;
    if (pool.used > pool.limit) *pool.fuel = -1;
    return block + 1;
}

void Release(void* memory) {
    if (memory == nullptr) return;
    BlockHeader* block = static_cast<BlockHeader*>(memory) - 1;
    const BlockHeader header = *block;
    if (header.counted) pool.used -= std::min<size_t>(header.size, pool.used);
    if (!header.pooled) return std::free(block);
    BlockHeader*& free = pool.free[SizeClass(header.size)];
    NextFree(block) = free;
    free = block;
    ASAN_POISON_MEMORY_REGION(block + 1, header.size - sizeof header);
}

size_t MemoryInUse() { return pool.used; }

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
