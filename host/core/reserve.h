#pragma once

#include <cstddef>
#include <vector>

namespace pinion {

/// Reserves at least this much, and with room to spare, so that a slowly rising need seldom allocates.
template <class T> void ReserveAmply(std::vector<T>& list, size_t count) {
    if (list.capacity() < count) list.reserve(count * 2);
}

template <class T> void ResizeAmply(std::vector<T>& list, size_t count) {
    ReserveAmply(list, count);
    list.resize(count);
}

} // namespace pinion
