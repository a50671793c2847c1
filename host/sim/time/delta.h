#pragma once

#include "core/snapshot.h"

#include <span>

namespace pinion {

struct BaseSection {
    uintptr_t key;
    size_t start;
    size_t size;
};

/// In the order of their keys.
std::vector<BaseSection> SortSections(const Snapshot& base);
/// The words in which a snapshot differs from another, its base, section by section.
void EncodeDelta(std::span<const char> base, std::span<const BaseSection> baseSections, const Snapshot& snapshot,
                 std::vector<char>& delta);
/// `bytes` must be of the snapshot's size.
void ApplyDelta(std::span<const char> base, std::span<const char> delta, std::span<char> bytes);

} // namespace pinion
