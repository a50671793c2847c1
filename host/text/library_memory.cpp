#include "text/library_memory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

namespace pinion {
namespace {

struct alignas(16) TextBlock {
    size_t capacity;
    TextBlock* nextFree;
};

constexpr size_t kSmallestTextBlock = 64;
constexpr size_t kLargestKeptTextBlock = size_t{1} << 17U;

std::mutex textBlockLock;
/// By the power of two.
std::array<TextBlock*, 18> freeTextBlocks{};
/// The first blocks are cut from this, so that a longer word than before seldom means a call of malloc.
std::array<TextBlock, 16384> textReserve;
size_t textReserveUsed = 0;

TextBlock*& FreeListFor(size_t capacity) { return freeTextBlocks[static_cast<size_t>(std::countr_zero(capacity))]; }

} // namespace

void* AllocateForText(size_t size) {
    if (size > SIZE_MAX / 2) return nullptr;
    if (size <= kLargestKeptTextBlock) {
        size = std::bit_ceil(std::max(size, kSmallestTextBlock));
        const std::lock_guard guard(textBlockLock);
        if (TextBlock* kept = FreeListFor(size)) {
            FreeListFor(size) = kept->nextFree;
            return kept + 1;
        }
        if (const size_t units = 1 + size / sizeof(TextBlock); units <= textReserve.size() - textReserveUsed) {
            TextBlock* cut = &textReserve[std::exchange(textReserveUsed, textReserveUsed + units)];
            cut->capacity = size;
            return cut + 1;
        }
    }
    auto* block = static_cast<TextBlock*>(std::malloc(sizeof(TextBlock) + size));
    if (block == nullptr) return nullptr;
    block->capacity = size;
    return block + 1;
}

void FreeForText(void* block) {
    if (block == nullptr) return;
    TextBlock* header = static_cast<TextBlock*>(block) - 1;
    if (header->capacity > kLargestKeptTextBlock) return std::free(header);
    const std::lock_guard guard(textBlockLock);
    header->nextFree = FreeListFor(header->capacity);
    FreeListFor(header->capacity) = header;
}

void* ReallocateForText(void* block, size_t size) {
    if (block == nullptr) return AllocateForText(size);
    const size_t capacity = (static_cast<TextBlock*>(block) - 1)->capacity;
    if (size <= capacity) return block;
    void* larger = AllocateForText(size);
    if (larger == nullptr) return nullptr;
    std::memcpy(larger, block, capacity);
    FreeForText(block);
    return larger;
}

} // namespace pinion

// NOLINTBEGIN(readability-identifier-naming): HarfBuzz calls them by these names
extern "C" {
void* hb_malloc_impl(size_t size) { return pinion::AllocateForText(size); }
void* hb_realloc_impl(void* block, size_t size) { return pinion::ReallocateForText(block, size); }
void hb_free_impl(void* block) { pinion::FreeForText(block); }
void* hb_calloc_impl(size_t count, size_t size) {
    void* block = size == 0 || count <= SIZE_MAX / size ? pinion::AllocateForText(count * size) : nullptr;
    return block != nullptr ? std::memset(block, 0, count * size) : nullptr;
}
}
// NOLINTEND(readability-identifier-naming)

// HarfBuzz 10.2 leaves this out when it is built to open no files, and yet refers to it.
extern "C" struct hb_blob_t* hb_blob_create_from_file_or_fail(const char* /*path*/) { return nullptr; }
