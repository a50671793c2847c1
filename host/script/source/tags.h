#pragma once

#include <cstdint>

namespace pinion::script {

/// What a declaration has in brackets before it, as bits.
enum Tag : uint8_t { kExport = 1, kOutput = 2, kSave = 4, kTest = 8, kGoal = 16, kProgress = 32 };

} // namespace pinion::script
