#pragma once

#include <cstddef>

// The memory of HarfBuzz and SheenBidi. Both allocate for a moment as they work, which a warm step must not do, so a
// small block that is freed is kept for the next request.
namespace pinion {

/// Null when there is no memory.
void* AllocateForText(size_t size);
void* ReallocateForText(void* block, size_t size);
void FreeForText(void* block);

} // namespace pinion
