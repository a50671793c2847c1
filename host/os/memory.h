#pragma once

#include <cstddef>

// Whole pages, straight from the system. Addresses and sizes are multiples of the page size.
namespace pinion::os {

enum class PageAccess { None, Read, ReadWrite, ReadExecute };

/// Zeroed. Null when the system refuses.
void* MapPages(size_t size, PageAccess access);
bool ProtectPages(void* pages, size_t size, PageAccess access);
/// Takes all that one MapPages gave.
void UnmapPages(void* pages, size_t size);

/// From now on an access that a page refuses calls `mend` on the same thread, and is tried again if that gives true.
/// `mend` may do only what a signal's handler may. Call this once. False on a system that protects no pages.
bool CatchPageFaults(bool (*mend)(void* address));

} // namespace pinion::os
