#include "script/work_count.h"

#include "support/allocations.h"

#include <dlfcn.h>

namespace {

thread_local size_t comparisonCount = 0;

} // namespace

extern "C" {
#ifdef PINION_SANITIZE
// AddressSanitizer owns memcmp, and calls this for each comparison.
void __sanitizer_weak_hook_memcmp(void* /*caller*/, const void* /*a*/, const void* /*b*/, size_t /*size*/,
                                  int /*result*/) {
    comparisonCount++;
}
#else
int memcmp(const void* a, const void* b, size_t size) noexcept {
    static const auto real = reinterpret_cast<int (*)(const void*, const void*, size_t)>(dlsym(RTLD_NEXT, "memcmp"));
    comparisonCount++;
    return real(a, b, size);
}

// Clang calls this where only equality matters.
int bcmp(const void* a, const void* b, size_t size) noexcept { return memcmp(a, b, size); }
#endif
}

namespace pinion::test {

size_t CountWork(FunctionRef<void()> work) {
    const size_t before = comparisonCount;
    const size_t allocations = CountAllocations(work);
    return allocations + comparisonCount - before;
}

testing::AssertionResult GrowsLinearly(int size, FunctionRef<size_t(int)> workFor) {
    // What is done once in a process must not count.
    workFor(size / 10);
    const auto small = static_cast<double>(workFor(size));
    const auto middle = static_cast<double>(workFor(size * 2));
    const auto large = static_cast<double>(workFor(size * 4));
    // Searching a sorted list adds a little, and what does not grow at all may waver.
    if (large - middle <= 2.5 * (middle - small) + size) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the work grew from " << small << " to " << middle << " to " << large;
}

} // namespace pinion::test
