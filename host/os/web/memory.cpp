#include "os/memory.h"

#include <cstdlib>
#include <cstring>

namespace pinion::os {

void* MapPages(size_t size, PageAccess access) {
    constexpr size_t kPageSize = 4096;
    void* pages = access == PageAccess::ReadWrite ? std::aligned_alloc(kPageSize, size) : nullptr;
    return pages != nullptr ? std::memset(pages, 0, size) : nullptr;
}

// All of WebAssembly's memory can be read and written, and none of it run.
bool ProtectPages(void*, size_t, PageAccess access) { return access == PageAccess::ReadWrite; }

void UnmapPages(void* pages, size_t) { std::free(pages); }

bool CatchPageFaults(bool (*)(void*)) { return false; }

} // namespace pinion::os
