#pragma once

#include <cstddef>
#include <vector>

namespace pinion::test {

/// Bytes that the process and its scripts have allocated and not freed.
size_t HeapInUse();
size_t ResidentMemory();

/// Judges readings taken at even intervals. Use rises and falls with scenes and reloads, but a leak lifts its peak.
struct MemoryTrend {
    explicit MemoryTrend(const std::vector<size_t>& readings);

    bool Flat() const;

    /// The highest readings of the first half and of the second.
    size_t early;
    size_t late;
};

} // namespace pinion::test
