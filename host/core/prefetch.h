#pragma once

#include <cstddef>
#include <cstdint>

namespace pinion {

/// Starts to bring an object into the processor's cache.
template <class T> void PrefetchWhole(const T& object) {
    constexpr size_t kCacheLine = 64;
    const char* bytes = reinterpret_cast<const char*>(&object);
    for (size_t offset = 0; offset < sizeof(T); offset += kCacheLine) __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + sizeof(T) - 1);
}

/// Likewise for what lies this far on, where there need be nothing.
inline void PrefetchBeyond(const void* address, size_t bytes) {
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(address) + bytes));
}

} // namespace pinion
