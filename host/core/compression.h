#pragma once

#include <span>
#include <vector>

namespace pinion {

/// Quickly rather than tightly, for memory and never for a file.
std::vector<char> CompressState(std::span<const char> bytes);
/// `bytes` must be of the size that was compressed.
void ExpandState(std::span<const char> compressed, std::span<char> bytes);

} // namespace pinion
