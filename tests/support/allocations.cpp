#include "support/allocations.h"

#include <cstdlib>

namespace {

thread_local size_t allocationCount = 0;

} // namespace

extern "C" {
#ifdef PINION_SANITIZE
// AddressSanitizer owns malloc, and calls this for each allocation.
void __sanitizer_malloc_hook(const volatile void* /*memory*/, size_t /*size*/) { allocationCount++; }
#else
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);
void* __libc_memalign(size_t alignment, size_t size);

void* malloc(size_t size) noexcept {
    allocationCount++;
    return __libc_malloc(size);
}

void* calloc(size_t count, size_t size) noexcept {
    allocationCount++;
    return __libc_calloc(count, size);
}

void* realloc(void* memory, size_t size) noexcept {
    allocationCount++;
    return __libc_realloc(memory, size);
}

void* aligned_alloc(size_t alignment, size_t size) noexcept {
    allocationCount++;
    return __libc_memalign(alignment, size);
}
#endif
}

namespace pinion::test {

size_t CountAllocations(FunctionRef<void()> work) {
    const size_t before = allocationCount;
    work();
    return allocationCount - before;
}

} // namespace pinion::test
